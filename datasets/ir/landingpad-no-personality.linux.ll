; description: A landing pad in a function that has no personality
; study: landingpad
; valid: no
; INVALID ON PURPOSE: the personality is declared but never attached to the function.
target triple = "x86_64-unknown-linux-gnu"
declare i32 @__gxx_personality_v0(...)
declare void @work()
define i32 @run() {
entry:
  invoke void @work() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } catch ptr null
  ret i32 1
}
