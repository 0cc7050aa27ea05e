target triple = "x86_64-pc-linux-gnu"
@g = internal global i32 0
define ptr @f() {
  ret ptr @g
}
