target triple = "x86_64-pc-linux-gnu"
@g = external global i32
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 101, ptr @a, ptr null }]
define internal void @a() {
  store i32 5, ptr @g, align 4
  ret void
}
define i32 @f() {
  %v = load i32, ptr @g, align 4
  ret i32 %v
}
