target triple = "x86_64-pc-linux-gnu"
@g = external global i32
define i32 @f() {
  %v = load i32, ptr @g, align 4
  ret i32 %v
}
