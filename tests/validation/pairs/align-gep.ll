target triple = "x86_64-pc-linux-gnu"
define <4 x i32> @f(ptr %p) {
  %a = load <4 x i32>, ptr %p, align 16
  %q = getelementptr i8, ptr %p, i64 20
  %v = load <4 x i32>, ptr %q, align 4
  %s = add <4 x i32> %a, %v
  ret <4 x i32> %s
}
