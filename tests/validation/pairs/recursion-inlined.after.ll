target triple = "x86_64-pc-linux-gnu"
declare i32 @__gxx_personality_v0(...)
declare void @ext()
declare void @use(i32)
declare void @clean() #0
define linkonce_odr void @rec(i32 %n) {
  %c = icmp eq i32 %n, 0
  br i1 %c, label %o, label %t
t:
  call void @use(i32 %n)
  %m = lshr i32 %n, 1
  call void @rec(i32 %m)
  ret void
o:
  ret void
}
define linkonce_odr void @nop(ptr %p) {
  store i32 0, ptr %p, align 4
  ret void
}
define void @f(i32 %n) personality ptr @__gxx_personality_v0 {
  %a = alloca i32, align 4
  %c = icmp eq i32 %n, 0
  br i1 %c, label %o, label %t
t:
  call void @use(i32 %n)
  %m = lshr i32 %n, 1
  call void @rec(i32 %m)
  br label %o
o:
  call void @nop(ptr %a)
  %v = load i32, ptr %a, align 4
  %k = icmp eq i32 %v, 0
  br i1 %k, label %b, label %i
i:
  invoke void @ext()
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
