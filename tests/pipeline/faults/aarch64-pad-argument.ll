; Reduced from the sample retry-loop. With `llc -O0`, the pad does not reload %sent into w1, which
; still holds the exception's selector.
target triple = "aarch64-unknown-linux-gnu"
declare i32 @__gxx_personality_v0(...)
declare i32 @send()
declare void @close_channel(i32, i32)
define void @send_until_failure() personality ptr @__gxx_personality_v0 {
entry:
  br label %loop
loop:
  %sent = phi i32 [ 5, %entry ], [ %more, %next ]
  %count = invoke i32 @send() to label %next unwind label %pad
next:
  %more = add i32 %count, %sent
  br label %loop
pad:
  %caught = landingpad { ptr, i32 } cleanup
  call void @close_channel(i32 0, i32 %sent)
  resume { ptr, i32 } %caught
}
