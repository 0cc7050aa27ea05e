// clang: -stdlib=libc++
#include <thread>
#include <vector>
static void check(int n) { if (n > 0) throw 1; }
static void run(int n) {
  std::vector<std::thread> pool;
  pool.emplace_back([] {});
  check(n);
  for (auto &each : pool) each.join();
}
int main(int argc, char **) { try { run(argc); } catch (...) {} }
