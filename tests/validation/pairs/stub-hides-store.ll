target triple = "x86_64-pc-linux-gnu"
@n = internal global i32 0
declare i32 @__gxx_personality_v0(...)
declare void @ext()
define internal void @chk(i32 %k) {
  store i32 %k, ptr @n, align 4
  %d = sitofp i32 %k to double
  %s = fmul double %d, %d
  %c = fcmp oeq double %s, 0x41373C4400000000
  br i1 %c, label %t, label %o
t:
  call void @ext()
  ret void
o:
  ret void
}
define i32 @f(i32 %k) personality ptr @__gxx_personality_v0 {
  invoke void @chk(i32 %k)
          to label %b unwind label %p
b:
  ret i32 0
p:
  %e = landingpad { ptr, i32 }
          catch ptr null
  %old = load i32, ptr @n, align 4
  ret i32 %old
}
