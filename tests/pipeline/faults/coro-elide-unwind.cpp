// clang: -std=c++20 -O2
// After llvm-project 59723: a frame that is moved to the stack is gone once its caller unwinds.
#include <coroutine>
void check();
void note(int) noexcept;
struct Job {
  struct promise_type {
    Job get_return_object() noexcept { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() noexcept {}
    void unhandled_exception() noexcept {}
  };
  std::coroutine_handle<> handle;
};
struct Trace { ~Trace() { note(0); } };
static std::coroutine_handle<> pending;
static Job report(int n) { note(n); co_return; }
[[gnu::noinline]] static void submit(int n) {
#ifndef NO_CLEANUP
  Trace trace;
#endif
  Job job = report(n);
  pending = job.handle;
  check();
  job.handle.destroy();
}
void drive(int n) {
  try {
    submit(n);
  } catch (...) {
    pending.resume();
    pending.destroy();
  }
}
