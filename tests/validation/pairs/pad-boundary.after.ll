target triple = "x86_64-pc-linux-gnu"
declare i32 @__gxx_personality_v0(...)
declare void @ext()
declare void @clean() #0
define void @f(i32 %n) personality ptr @__gxx_personality_v0 {
  invoke void @ext()
          to label %a unwind label %p
a:
  ret void
p:
  %e = landingpad { ptr, i32 }
          cleanup
  %c = icmp sgt i32 %n, 1000
  br i1 %c, label %t, label %o
t:
  call void @clean()
  br label %o
o:
  resume { ptr, i32 } %e
}
attributes #0 = { nounwind }
