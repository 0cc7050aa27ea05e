target triple = "x86_64-pc-linux-gnu"
define <4 x i32> @f(ptr align 16 %p) {
  %a = load <4 x i32>, ptr %p, align 1
  ret <4 x i32> %a
}
