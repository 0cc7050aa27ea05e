struct Lock { Lock(); ~Lock(); };
void release(void *) noexcept;
struct Buffer { char *data; char small[16]; Buffer(); ~Buffer() { if (data != small) release(data); } };
struct Oops { int code; };
int step(int);
void note(int) noexcept;
template <class T> __attribute__((noinline)) int shared(T n) { Lock lock; return step(n); }
int work(int n) {
  Lock lock;
  step(1);
  Buffer name;
  try { step(2); } catch (Oops &e) { note(e.code); }
  return step(3) + shared(n) + shared('c');
}
int quiet(int n) noexcept { return step(n) + 1; }
int leaf(int n) { return n * 3; }
