; The functions differ only in `cleanup`, and `mergefunc` makes one of them.
target triple = "x86_64-unknown-linux-gnu"
@_ZTIi = external constant i8*
declare i32 @__gxx_personality_v0(...)
declare void @work()
declare void @tidy() nounwind
define void @for_int() unnamed_addr personality i32 (...)* @__gxx_personality_v0 {
  invoke void @work() to label %done unwind label %pad
done:
  ret void
pad:
  %caught = landingpad { i8*, i32 } catch i8** @_ZTIi
  call void @tidy()
  resume { i8*, i32 } %caught
}
define void @for_whatever() unnamed_addr personality i32 (...)* @__gxx_personality_v0 {
  invoke void @work() to label %done unwind label %pad
done:
  ret void
pad:
  %caught = landingpad { i8*, i32 } cleanup catch i8** @_ZTIi
  call void @tidy()
  resume { i8*, i32 } %caught
}
