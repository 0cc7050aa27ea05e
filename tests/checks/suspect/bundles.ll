target triple = "x86_64-pc-windows-msvc"
declare i32 @__CxxFrameHandler3(...)
declare void @work()
declare void @quiet() nounwind
declare void @in_handler()
declare void @after_handler()
declare void @joined()

define void @missing() personality ptr @__CxxFrameHandler3 {
  invoke void @work() to label %done unwind label %dispatch
dispatch:
  %cs = catchswitch within none [label %handler] unwind to caller
handler:
  %p = catchpad within %cs [ptr null, i32 64, ptr null]
  call void @llvm.donothing()
  call void asm sideeffect "nop", ""()
  call void @quiet() ; expect: missing-bundle
  call void @in_handler() [ "funclet"(token %p) ]
  catchret from %p to label %recovered
recovered:
  call void @after_handler()
  br label %done
done:
  call void @joined()
  ret void
}

define void @stale() personality ptr @__CxxFrameHandler3 {
  invoke void @work() to label %done unwind label %dispatch
dispatch:
  %cs = catchswitch within none [label %handler] unwind to caller
handler:
  %p = catchpad within %cs [ptr null, i32 64, ptr null]
  catchret from %p to label %recovered
recovered:
  call void @work() [ "funclet"(token %p) ] ; expect: wrong-bundle
  br label %done
done:
  ret void
}

define void @falls_out() personality ptr @__CxxFrameHandler3 {
  invoke void @work() to label %done unwind label %pad
pad:
  %p = cleanuppad within none []
  br label %done
done:
  ret void ; expect: wrong-funclet-exit
}
