// clang: -O2
// The two stores are joined below the call, so the first is lost when the call throws.
void check();
void scale(double *__restrict out, const double *__restrict in) {
  out[0] = in[0] * 2;
  check();
  out[1] = in[1] * 2;
}
