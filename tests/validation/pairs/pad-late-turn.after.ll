target triple = "x86_64-pc-linux-gnu"
declare i32 @__gxx_personality_v0(...)
declare void @ext()
declare void @use(i32)
define void @f(i32 %n) personality ptr @__gxx_personality_v0 {
e:
  br label %l
l:
  %i = phi i32 [ 0, %e ], [ %j, %m ]
  invoke void @ext()
          to label %m unwind label %p
m:
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %l, label %o
o:
  ret void
p:
  %x = landingpad { ptr, i32 }
          cleanup
  %k = and i32 %i, 3
  call void @use(i32 %k) #0
  resume { ptr, i32 } %x
}
attributes #0 = { nounwind }
