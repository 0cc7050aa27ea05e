declare i32 @__CxxFrameHandler3(...)
declare void @g()

define void @through_nested_cleanups() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %outer
outer:
  %p = cleanuppad within none []
  invoke void @g() [ "funclet"(token %p) ] to label %leave unwind label %middle
leave:
  cleanupret from %p unwind to caller
middle:
  %q = cleanuppad within %p []
  invoke void @g() [ "funclet"(token %q) ] to label %never unwind label %inner
inner:
  %r = cleanuppad within %q []
  cleanupret from %r unwind label %other ; expect: unwind-disagreement
other:
  %s = cleanuppad within none []
  unreachable
never:
  unreachable
done:
  ret void
}

define void @catch_and_its_switch() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %dispatch
dispatch:
  %cs = catchswitch within none [label %handler] unwind to caller
handler:
  %p = catchpad within %cs []
  invoke void @g() [ "funclet"(token %p) ] to label %leave unwind label %other ; expect: catch-disagreement
leave:
  catchret from %p to label %done
other:
  %q = cleanuppad within none []
  cleanupret from %q unwind to caller
done:
  ret void
}

define void @a_nested_catchswitch_may_say_caller() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %outer
outer:
  %p = cleanuppad within none []
  invoke void @g() [ "funclet"(token %p) ] to label %leave unwind label %dispatch
dispatch:
  %cs = catchswitch within %p [label %handler] unwind to caller
handler:
  %h = catchpad within %cs []
  catchret from %h to label %leave
leave:
  cleanupret from %p unwind label %last
last:
  %q = cleanuppad within none []
  unreachable
done:
  ret void
}

define void @siblings() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %done unwind label %left
left:
  %p = cleanuppad within none []
  cleanupret from %p unwind label %right ; expect: unwind-cycle
right:
  %cs = catchswitch within none [label %handler] unwind label %left
handler:
  %h = catchpad within %cs []
  unreachable
done:
  ret void
}

define void @parents() personality ptr @__CxxFrameHandler3 {
  ret void
a:
  %p = cleanuppad within %q [] ; expect: parent-cycle
  unreachable
b:
  %q = cleanuppad within %p []
  unreachable
c:
  %cs = catchswitch within none [label %d, label %e] unwind to caller ; expect: catchswitch-handler
d:
  %h = catchpad within %cs []
  cleanupret from %h unwind to caller ; expect: return-pad
e:
  %r = cleanuppad within %cs [] ; expect: pad-parent
  %t = freeze token %r ; expect: pad-use
  unreachable
}

define void @nesting() personality ptr @__CxxFrameHandler3 {
  invoke void @g() to label %next unwind label %outer
next:
  ret void
outer:
  %p = cleanuppad within none []
  invoke void @g() to label %leave unwind label %inner ; expect: unwind-nesting
leave:
  cleanupret from %p unwind label %inner ; expect: unwind-nesting
inner:
  %q = cleanuppad within %p []
  unreachable
}

define void @bundles() personality ptr @__CxxFrameHandler3 {
  %slot = alloca i32
  call void (...) @llvm.localescape(ptr %slot)
  call ptr @llvm.localrecover(ptr @bundles, ptr null, i32 1) ; expect: frame-escape
  invoke void @g() to label %done unwind label %pad
pad:
  %p = cleanuppad within none []
  call void @g() [ "funclet"(token none) ] ; expect: funclet-bundle
  call void @g() [ "funclet"(token %p), "funclet"(token %p) ] ; expect: funclet-bundle
  call ptr @llvm.objc.retain(ptr null) ; expect: funclet-bundle
  call i32 @llvm.eh.exceptioncode(token %p) ; expect: exception-intrinsic
  cleanupret from %p unwind to caller
done:
  ret void
}
