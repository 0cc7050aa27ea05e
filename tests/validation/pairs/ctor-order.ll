target triple = "x86_64-pc-linux-gnu"
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 101, ptr @a, ptr null }, { i32, ptr, ptr } { i32 200, ptr @b, ptr null }]
declare void @use(i32)
define internal void @a() {
  call void @use(i32 1)
  ret void
}
define internal void @b() {
  call void @use(i32 2)
  ret void
}
