target triple = "x86_64-pc-linux-gnu"
@str = private constant [7 x i8] c"--help\00"
declare i32 @__gxx_personality_v0(...)
declare void @ext()
declare void @use(i32)
declare void @clean() #0
define void @f(ptr %s) personality ptr @__gxx_personality_v0 {
  invoke void @ext()
          to label %a unwind label %p
a:
  %k = call i32 @strcmp(ptr %s, ptr @str)
  %c = icmp eq i32 %k, 0
  br i1 %c, label %t, label %b
t:
  invoke void @use(i32 1)
          to label %b unwind label %p
b:
  ret void
p:
  %e = landingpad { ptr, i32 }
          cleanup
  call void @clean()
  resume { ptr, i32 } %e
}
declare i32 @strcmp(ptr, ptr) #0
attributes #0 = { nounwind }
