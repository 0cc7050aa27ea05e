target triple = "x86_64-pc-linux-gnu"
declare i32 @__gxx_personality_v0(...)
declare void @ext()
declare void @clean() #0
define void @chk(i32 %k) {
  %d = sitofp i32 %k to double
  %s = fmul double %d, %d
  %c = fcmp oeq double %s, 0x41373C4400000000
  br i1 %c, label %t, label %o
t:
  call void @ext()
  ret void
o:
  ret void
}
define void @f(i32 %n) personality ptr @__gxx_personality_v0 {
  invoke void @ext()
          to label %a unwind label %p
a:
  call void @chk(i32 %n)
  br label %b
b:
  ret void
p:
  %e = landingpad { ptr, i32 }
          cleanup
  call void @clean()
  resume { ptr, i32 } %e
}
attributes #0 = { nounwind }
