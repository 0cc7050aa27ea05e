declare i32 @__gxx_personality_v0(...)
declare void @g()
declare i32 @h(i32)

define void @resume_alone({ ptr, i32 } %e) {
  resume { ptr, i32 } %e ; expect: no-personality
}

define void @clauses() personality ptr @__gxx_personality_v0 {
  invoke void @g() to label %a unwind label %none
a:
  invoke void @g() to label %b unwind label %number
b:
  invoke void @g() to label %c unwind label %packed
c:
  ret void
none:
  %x = landingpad { ptr, i32 } ; expect: landingpad-clause
  ret void
number:
  %y = landingpad { ptr, i32 } catch i32 0 ; expect: landingpad-clause
  ret void
packed:
  %z = landingpad { ptr, i32 } filter [1 x i32] [i32 7] ; expect: landingpad-clause
  resume i32 0 ; expect: exception-type
}

define void @edges(i1 %c) personality ptr @__gxx_personality_v0 {
  invoke void @g() to label %a unwind label %plain ; expect: unwind-target
a:
  invoke void @g() to label %pad unwind label %pad ; expect: block-entry
plain:
  br label %pad ; expect: block-entry
pad:
  %e = landingpad { ptr, i32 } cleanup
  %f = landingpad { ptr, i32 } cleanup ; expect: pad-position
  ret void
}

define void @back_to_entry() personality ptr @__gxx_personality_v0 {
entry:
  invoke void @g() to label %entry unwind label %pad ; expect: block-entry
pad:
  %e = landingpad { ptr, i32 } cleanup
  ret void
}

define void @in_entry() personality ptr @__gxx_personality_v0 {
  %e = landingpad { ptr, i32 } cleanup ; expect: pad-position
  ret void
}

define i32 @result_on_the_unwind_path() personality ptr @__gxx_personality_v0 {
  %v = invoke i32 @h(i32 0) to label %ok unwind label %pad
ok:
  invoke void @llvm.trap() to label %done unwind label %pad ; expect: invoked-intrinsic
done:
  ret i32 %v
pad:
  %e = landingpad { ptr, i32 } cleanup
  ret i32 %v ; expect: dominance
}
