target triple = "x86_64-pc-linux-gnu"
declare extern_weak void @w()
define void @f() {
  %c = icmp ne ptr @w, null
  br i1 true, label %a, label %b
a:
  call void @w()
  ret void
b:
  ret void
}
