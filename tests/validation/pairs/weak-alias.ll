target triple = "x86_64-pc-linux-gnu"
@w = weak alias i32 (), ptr @d
define internal i32 @d() {
  ret i32 1
}
define i32 @f() {
  %r = call i32 @w()
  ret i32 %r
}
