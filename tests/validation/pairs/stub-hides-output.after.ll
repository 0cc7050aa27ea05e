target triple = "x86_64-pc-linux-gnu"
@_ZTIi = external constant ptr
declare i32 @__gxx_personality_v0(...)
declare void @ext()
define internal void @chk(i32 %k, ptr %out) {
  %d = sitofp i32 %k to double
  %s = fmul double %d, %d
  %c = fcmp oeq double %s, 0x41373C4400000000
  br i1 %c, label %t, label %o
t:
  store i32 9, ptr %out, align 4
  call void @ext()
  ret void
o:
  ret void
}
define i32 @f(i32 %k) personality ptr @__gxx_personality_v0 {
  %a = alloca i32, align 4
  store i32 0, ptr %a, align 4
  invoke void @chk(i32 %k, ptr %a)
          to label %b unwind label %p
b:
  ret i32 0
p:
  %e = landingpad { ptr, i32 }
          catch ptr null
  %v = load i32, ptr %a, align 4
  ret i32 0
}
