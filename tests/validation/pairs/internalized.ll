target triple = "x86_64-pc-linux-gnu"
declare i32 @__gxx_personality_v0(...)
declare void @ext()
declare void @clean() #0
define linkonce_odr i32 @g() {
  call void @ext()
  ret i32 1
}
define i32 @f() personality ptr @__gxx_personality_v0 {
  %r = call i32 @g()
  %k = icmp eq i32 %r, 1
  br i1 %k, label %b, label %c
b:
  ret i32 0
c:
  invoke void @ext()
          to label %b unwind label %q
q:
  %e2 = landingpad { ptr, i32 }
          cleanup
  call void @clean()
  resume { ptr, i32 } %e2
}
attributes #0 = { nounwind }
