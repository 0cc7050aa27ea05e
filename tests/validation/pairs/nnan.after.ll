target triple = "x86_64-pc-linux-gnu"
define double @f(double %x) {
  %r = fadd nnan double %x, 1.000000e+00
  ret double %r
}
