target triple = "wasm32-unknown-unknown"
declare i32 @__gxx_wasm_personality_v0(...)
declare void @work()
declare void @probe()

define void @run() personality ptr @__gxx_wasm_personality_v0 {
  invoke void @work() to label %done unwind label %pad
pad:
  %p = cleanuppad within none []
  call void @probe() ; expect: missing-bundle
  call void @work() ; expect: missing-bundle
  cleanupret from %p unwind to caller
done:
  ret void
}
