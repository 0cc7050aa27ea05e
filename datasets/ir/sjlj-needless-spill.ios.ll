; description: A value that is live at no landing pad, and that LLVM spills all the same
; study: sjlj
; %v is defined after the handler rejoins, so it is live at no landing pad. LLVM 22 spills it.
target triple = "armv7-apple-ios"
declare void @f()
declare i32 @g()
declare void @use(i32)
declare i32 @__gxx_personality_sj0(...)
define void @t() personality ptr @__gxx_personality_sj0 {
e:
  invoke void @f() to label %d unwind label %p
p:
  %l = landingpad {ptr,i32} catch ptr null
  br label %d
d:
  %v = call i32 @g()
  br label %u
u:
  call void @use(i32 %v)
  ret void
}
