target triple = "x86_64-pc-linux-gnu"
declare i32 @__gxx_personality_v0(...)
declare void @ext()
define internal i32 @g() {
  call void @ext()
  ret i32 poison
}
define i32 @f() personality ptr @__gxx_personality_v0 {
  %r = call i32 @g()
  br label %b
b:
  ret i32 0
}
