target triple = "x86_64-pc-linux-gnu"
@n = linkonce_odr global i32 0
define ptr @f() {
  ret ptr @n
}
