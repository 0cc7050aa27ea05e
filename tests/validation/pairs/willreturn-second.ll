target triple = "x86_64-pc-linux-gnu"
declare i32 @p(i32) #1
define i32 @f(i32 %x, i32 %y, i1 %c) {
  %z = call i32 @p(i32 %y)
  %r = call i32 @p(i32 %x)
  br i1 %c, label %a, label %b
a:
  ret i32 %r
b:
  ret i32 %z
}
attributes #1 = { nounwind memory(none) }
