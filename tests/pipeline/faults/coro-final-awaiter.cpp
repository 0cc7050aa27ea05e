// clang: -std=c++20 -O2
// After llvm-project 57339: destroy() ends a final awaiter that an exception kept from being made.
#include <coroutine>
void step();
struct Last {
  Last() noexcept;
  ~Last();
  bool await_ready() noexcept { return false; }
  void await_suspend(std::coroutine_handle<>) noexcept {}
  void await_resume() noexcept {}
};
struct Task {
  struct promise_type {
    Task get_return_object() noexcept { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() noexcept { return {}; }
    Last final_suspend() noexcept { return {}; }
    void return_void() noexcept {}
    void unhandled_exception() { throw; }
  };
  std::coroutine_handle<> handle;
};
static Task work() { step(); co_return; }
void drive() {
  Task task = work();
  try {
    task.handle.resume();
  } catch (...) {
  }
  task.handle.destroy();
}
