target triple = "x86_64-pc-linux-gnu"
@n = internal global i32 0
define ptr @f() {
  ret ptr @n
}
