; description: A nounwind _Unwind_Resume gets no row in the call-site table
; study: landingpad
; The module declares _Unwind_Resume nounwind; its call still needs a call-site row.
target triple = "aarch64-unknown-linux-gnu"
declare i32 @__gxx_personality_v0(...)
declare void @_Unwind_Resume(ptr) nounwind
declare void @work()
declare void @tidy() nounwind
define void @run() personality ptr @__gxx_personality_v0 {
entry:
  invoke void @work() to label %ok unwind label %pad
ok:
  call void @tidy()
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup
  call void @tidy()
  resume { ptr, i32 } %e
}
