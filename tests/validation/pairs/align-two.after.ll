target triple = "x86_64-pc-linux-gnu"
define void @f(ptr %p, ptr %q, i32 %c) {
  %k = icmp eq i32 %c, 77
  store <4 x i32> zeroinitializer, ptr %p, align 16
  br i1 %k, label %a, label %b
a:
  store <4 x i32> zeroinitializer, ptr %q, align 16
  ret void
b:
  ret void
}
