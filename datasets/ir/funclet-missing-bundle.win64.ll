; description: A call in a handler lacks its funclet bundle: it verifies, and the handler is deleted
; study: wineh
; A tool added @probe to a handler and forgot the funclet bundle.
target triple = "x86_64-pc-windows-msvc"
declare i32 @__CxxFrameHandler3(...)
declare void @work()
declare void @probe()
declare void @recover()
define void @run() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work() to label %done unwind label %dispatch
dispatch:
  %cs = catchswitch within none [label %handler] unwind to caller
handler:
  %pad = catchpad within %cs [ptr null, i32 64, ptr null]
  call void @probe()
  call void @recover() [ "funclet"(token %pad) ]
  catchret from %pad to label %done
done:
  ret void
}
