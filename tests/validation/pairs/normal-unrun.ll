target triple = "x86_64-pc-linux-gnu"
@done = internal global i1 false
declare void @use(i32)
define void @f() {
  %c = load i1, ptr @done, align 1
  store i1 true, ptr @done, align 1
  br i1 %c, label %t, label %b
t:
  call void @use(i32 1)
  ret void
b:
  ret void
}
