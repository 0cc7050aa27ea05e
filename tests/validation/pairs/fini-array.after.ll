target triple = "x86_64-pc-linux-gnu"
declare void @use(i32)
define void @a() {
  call void @use(i32 1)
  ret void
}
