target triple = "x86_64-pc-linux-gnu"
@g = global i32 0
define i32 @f(ptr noalias %p) {
  store i32 1, ptr %p, align 4
  store i32 2, ptr @g, align 4
  %v = load i32, ptr %p, align 4
  ret i32 %v
}
