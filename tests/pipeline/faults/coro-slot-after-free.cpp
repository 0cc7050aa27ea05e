// clang: -std=c++20 -O0
// The handler makes `coro-split` keep the exception's address in the frame. When `initial_suspend`
// throws, the frame is freed, and the address is then read from it.
#include <coroutine>
void check();
struct Task {
  struct promise_type {
    Task get_return_object() noexcept { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { check(); return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() noexcept {}
    void unhandled_exception() noexcept {}
  };
  std::coroutine_handle<> handle;
};
static Task start() {
  try { check(); } catch (int) {}
  co_await std::suspend_always{};
  check();
}
void drive() { start().handle.destroy(); }
