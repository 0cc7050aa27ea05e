; After llvm-project 70578: `memcpyopt` has the call read %code itself and leaves it its alias scope,
; so `dse` drops the store that tells the handler's callee what went wrong.
target triple = "x86_64-unknown-linux-gnu"
declare i32 @__gxx_personality_v0(...)
declare void @work()
declare void @report(i32) nounwind
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
define void @log(ptr byval(i32) align 4 %code) noinline nounwind {
  %value = load i32, ptr %code
  call void @report(i32 %value)
  ret void
}
define void @attempt() personality ptr @__gxx_personality_v0 {
  %code = alloca i32, align 4
  %copy = alloca i32, align 4
  invoke void @work() to label %done unwind label %pad
done:
  ret void
pad:
  %caught = landingpad { ptr, i32 } cleanup
  store i32 42, ptr %code, !noalias !2
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %copy, ptr align 4 %code, i64 4, i1 false)
  call void @log(ptr byval(i32) align 4 %copy), !alias.scope !2
  resume { ptr, i32 } %caught
}
!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = !{!1}
