; description: Two unwind edges out of one cleanup disagree
; study: wineh
; valid: no
; INVALID ON PURPOSE. A call inside one cleanup unwinds to a second cleanup that rejoins the first one's exit.
target triple = "x86_64-pc-windows-msvc"
declare i32 @__CxxFrameHandler3(...)
declare void @work()
declare void @drop()
declare void @last()
define internal void @inner() alwaysinline personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work() to label %out unwind label %first
first:
  %p = cleanuppad within none []
  invoke void @drop() [ "funclet"(token %p) ] to label %leave unwind label %second
second:
  %q = cleanuppad within none []
  br label %leave
leave:
  cleanupret from %p unwind to caller
out:
  ret void
}
define void @outer() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @inner() to label %out unwind label %pad
pad:
  %r = cleanuppad within none []
  call void @last() [ "funclet"(token %r) ]
  cleanupret from %r unwind to caller
out:
  ret void
}
