; `postra-machine-sink` moves a copy of %b into %abandon, where it overwrites the register in which
; the exception arrives. The other values only use up registers, so that %offset is spilled.
target triple = "x86_64-unknown-linux-gnu"
declare i32 @__gxx_personality_v0(...)
declare void @check()
declare void @recover()
declare void @note(i32)
define i32 @tally(i32 %a, i32 %b, ptr %bytes) personality ptr @__gxx_personality_v0 {
entry:
  %product = mul i32 %b, 5
  %mixed = xor i32 %b, %a
  invoke void @check() to label %join unwind label %retry
retry:
  %first = landingpad { ptr, i32 } catch ptr null
  invoke void @recover() to label %join unwind label %abandon
abandon:
  %second = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %second
join:
  %offset = phi i32 [ %b, %retry ], [ 5, %entry ]
  call void @check()
  %early = load i8, ptr %bytes
  call void @check()
  %wide.early = zext i8 %early to i32
  %once = or i32 %mixed, %wide.early
  %late = load i8, ptr %bytes
  %wide.late = zext i8 %late to i32
  %twice = or i32 %once, %wide.late
  call void @note(i32 %product)
  %sum = add i32 %a, %b
  %shifted = add i32 %twice, %offset
  %result = add i32 %shifted, %sum
  ret i32 %result
}
