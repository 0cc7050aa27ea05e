target triple = "x86_64-pc-windows-msvc"
declare i32 @__C_specific_handler(...)
declare i32 @__CxxFrameHandler3(...)
declare void @work()

define void @seh() personality ptr @__C_specific_handler {
  invoke void @work() to label %done unwind label %outer
outer:
  %p = cleanuppad within none []
  invoke void @work() [ "funclet"(token %p) ] to label %out unwind label %inner
unused:
  %u = cleanuppad within %p []
  cleanupret from %u unwind to caller
inner:
  %q = cleanuppad within %p [] ; expect: personality-pad
  cleanupret from %q unwind to caller
out:
  cleanupret from %p unwind to caller
done:
  ret void
}

; Preparation removes a pad that nothing reaches.
define void @unreached() personality ptr @__C_specific_handler {
  invoke void @work() to label %done unwind label %outer
outer:
  %p = cleanuppad within none []
  cleanupret from %p unwind to caller
inner:
  %q = cleanuppad within %p []
  cleanupret from %q unwind to caller
done:
  ret void
}

; A C++ cleanup that throws ends the program, so preparation removes this edge.
define void @cxx() personality ptr @__CxxFrameHandler3 {
  invoke void @work() to label %done unwind label %outer
outer:
  %p = cleanuppad within none []
  invoke void @work() [ "funclet"(token %p) ] to label %out unwind label %inner
inner:
  %q = cleanuppad within %p []
  cleanupret from %q unwind to caller
out:
  cleanupret from %p unwind to caller
done:
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 2, !"eh-asynch", i32 1}
