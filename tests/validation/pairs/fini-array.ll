target triple = "x86_64-pc-linux-gnu"
@p = internal global ptr @a, section ".fini_array"
@llvm.used = appending global [1 x ptr] [ptr @p], section "llvm.metadata"
declare void @use(i32)
define void @a() {
  call void @use(i32 1)
  ret void
}
