// The usual way to test exception safety, as a peer for `ehlab inject`: an `operator new` that
// fails its nth call. Link it with -fsanitize=address -no-pie -Wl,--wrap=main. With FAIL_AT unset,
// it writes the call stack of each allocation to the file that STACKS names.
#include <execinfo.h>

#include <cstdio>
#include <cstdlib>
#include <new>

static long countdown = -1;
static FILE *stacks;

void *operator new(size_t size) {
  if (stacks) {
    void *frames[256];
    for (int i = 1, count = backtrace(frames, 256); i < count; i++) fprintf(stacks, "%p ", frames[i]);
    fputc('\n', stacks);
  }
  if (countdown >= 0 && countdown-- == 0) throw std::bad_alloc();
  return malloc(size);
}
void *operator new[](size_t size) { return operator new(size); }
void operator delete(void *block) noexcept { free(block); }
void operator delete[](void *block) noexcept { free(block); }
void operator delete(void *block, size_t) noexcept { free(block); }
void operator delete[](void *block, size_t) noexcept { free(block); }

extern "C" int __real_main(int, char **);
extern "C" int __wrap_main(int count, char **words) {
  if (const char *nth = getenv("FAIL_AT")) countdown = atol(nth);
  else stacks = fopen(getenv("STACKS"), "w");
  try { __real_main(count, words); } catch (...) {}
  countdown = -1;
  if (stacks) fclose(stacks), stacks = nullptr;
  return 0;
}
