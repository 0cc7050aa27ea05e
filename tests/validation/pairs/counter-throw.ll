target triple = "x86_64-pc-linux-gnu"
@n = internal global i32 0
declare i32 @__gxx_personality_v0(...)
declare void @ext()
declare void @clean() #0
define internal void @chk() {
  %v = load i32, ptr @n, align 4
  %w = add i32 %v, 1
  store i32 %w, ptr @n, align 4
  %c = icmp eq i32 %v, 3
  br i1 %c, label %t, label %o
t:
  call void @ext()
  ret void
o:
  ret void
}
define void @f() personality ptr @__gxx_personality_v0 {
  invoke void @ext()
          to label %a unwind label %p
a:
  invoke void @chk()
          to label %b unwind label %p
b:
  ret void
p:
  %e = landingpad { ptr, i32 }
          cleanup
  call void @clean()
  resume { ptr, i32 } %e
}
attributes #0 = { nounwind }
