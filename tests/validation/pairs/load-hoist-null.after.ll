target triple = "x86_64-pc-linux-gnu"
define i32 @f(ptr %p, i1 %c) {
  %r = load i32, ptr %p, align 4
  br i1 %c, label %a, label %b
a:
  ret i32 %r
b:
  ret i32 0
}
