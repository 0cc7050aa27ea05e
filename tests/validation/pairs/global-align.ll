target triple = "x86_64-pc-linux-gnu"
@g = global [4 x i32] zeroinitializer, align 64
define ptr @f() {
  ret ptr @g
}
