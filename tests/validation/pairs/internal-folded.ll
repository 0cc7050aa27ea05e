target triple = "x86_64-pc-linux-gnu"
@g = internal global i32 0
define void @set(i32 %x) {
  store i32 %x, ptr @g, align 4
  ret void
}
define i32 @get() {
  %v = load i32, ptr @g, align 4
  ret i32 %v
}
