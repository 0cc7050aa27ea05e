// Each line that needs mending says `expect:` with its rule, and everything else is safe.
// A rule with `forced` shows only where guards are forced.
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#define APART __attribute__((noinline))
struct Refused { int code; };
const void *volatile sink;
APART void keep(const void *pointer) noexcept { sink = pointer, sink = nullptr; }
volatile int level = 1;
APART void check(int value) { if (value < 0) throw Refused{value}; }
APART void work() { char *text = new char[64]; keep(text); delete[] text; }
APART long *make() { long *made = new long(1); keep(made); return made; }
template <class T> struct Owner { T *held; ~Owner() { delete held; } };

APART void raw_pointer() {
  long *row = new long[8];  // expect: leak
  keep(row), work(), work();
  delete[] row;
}
APART void owned_pointer() { Owner<long> owner{make()}; work(); }
APART void guarded_only() {
  long *one = make();  // expect: leak forced
  check(level);
  delete one;
}
APART void later_turn() {
  long *rows[3];
  for (int i = 0; i < level + 2; i++) rows[i] = make();  // expect: leak
  for (long *row : rows) delete row;
}
struct Cell {
  long *value = make();
  APART void replace() {
    long *old = value;
    value = nullptr;
    value = make();
    keep(old); delete old; keep(this);  // expect: leak
  }
  ~Cell() { delete value; }
};
APART void skipped_release() { Cell cell; cell.replace(); }
APART void always_leaks() { keep(malloc(7)); work(); }
APART void leaks_in_handler() {
  try { work(); } catch (...) {
    keep(malloc(9));  // expect: leak
  }
}

APART void descriptor() {
  int file = open("/dev/null", O_RDONLY);  // expect: leak
  work();
  close(file);
}
APART void mapping() {
  void *page = mmap(nullptr, 4096, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);  // expect: leak
  work();
  munmap(page, 4096);
}
APART void opened_once() { static FILE *log = fopen("/dev/null", "w"); work(); keep(log); }
APART void checked_stream() { FILE *f = fopen("/dev/null", "r"); if (!f) throw Refused{}; fclose(f); }
APART void checked_by_helper() { int file = dup(0); check(file); close(file); }
struct Stream {
  FILE *file = fopen("/dev/null", "r");
  bool is_open() const { return file; }
  Stream() { if (!is_open()) throw Refused{}; }
  ~Stream() { fclose(file); }
};
APART void checked_by_predicate() { Stream stream; }
APART void failed_read() {
  char letter;
  int file = dup(0);  // expect: leak forced
  if (read(file, &letter, 0) < 0) throw Refused{};
  close(file);
}
struct Row { void *items = malloc(8); ~Row() { free(items); } };
APART void checked_growth() {
  Row row;
  void *larger = realloc(row.items, 1 << 14);
  if (!larger) throw Refused{};
  row.items = larger;
}
struct Link { void *buffer; bool is_up; APART void open() { is_up = (buffer = malloc(8)); } };
APART void checked_flag() { Link link; link.open(); if (!link.is_up) throw Refused{}; free(link.buffer); }
void **pool = (void **)mmap(nullptr, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
APART void kept_in_pool() { *pool = malloc(8); work(); free(*pool); }
APART void require_zero(int status) { if (status != 0) throw Refused{status}; }
APART void checked_status() {
  void *block;
  require_zero(posix_memalign(&block, 64, 64));
  keep(block), free(block);
}

APART bool adopt(long *&slot, long *given) { return !slot && (slot = given); }
APART void checked_adoption() {
  Owner<long> owner{nullptr};
  long *made = make();
  if (!adopt(owner.held, made)) { delete made; throw Refused{}; }
}

pthread_mutex_t first = PTHREAD_MUTEX_INITIALIZER, second = PTHREAD_MUTEX_INITIALIZER;
pthread_rwlock_t table = PTHREAD_RWLOCK_INITIALIZER;
APART void manual_lock() {
  pthread_mutex_lock(&first);  // expect: lock-held
  work();
  pthread_mutex_unlock(&first), keep(&first);
}
APART void lock_again() { pthread_mutex_lock(&first), pthread_mutex_unlock(&first); }
APART void read_lock() {
  pthread_rwlock_rdlock(&table);  // expect: lock-held
  work();
  pthread_rwlock_unlock(&table), keep(&table);
}
APART void checked_lock() {
  if (pthread_mutex_trylock(&second)) throw Refused{};
  pthread_mutex_unlock(&second);
}

struct Buffer {
  long *data = make();
  APART void reset() {
    delete data;  // expect: double-free
    data = make();
  }
  ~Buffer() { delete data; }
};
APART void assignment() { Buffer buffer; buffer.reset(); }
long *volatile watched;
struct Reader { ~Reader() { if (watched) level = *watched; watched = nullptr; } };
APART void read_after_free() {
  Reader reader;
  Owner<long> owner{make()};
  watched = owner.held;
  work();  // expect: use-after-free
  watched = nullptr;
}
struct Slot {
  long *volatile value = nullptr;
  APART ~Slot() { level = *value; delete value; }  // expect: crash
};
APART void half_made() { Slot slot; slot.value = make(); }
struct Flush { APART ~Flush() { work(); keep(this); } };  // expect: terminate
APART void throwing_destructor() { Flush flush; }
struct Careful { APART ~Careful() { try { work(); } catch (...) {} } };
APART void careful_destructor() { Careful careful; }
APART void cannot_throw() noexcept { Owner<long> none{nullptr}; }

void (*const all[])() = {
    raw_pointer, owned_pointer, guarded_only, later_turn, skipped_release, always_leaks,
    leaks_in_handler, descriptor, mapping, opened_once, checked_stream, checked_by_helper,
    checked_status, checked_adoption, checked_by_predicate,
    failed_read, checked_growth, checked_flag, kept_in_pool,
    manual_lock, lock_again, read_lock, checked_lock, assignment, read_after_free,
    half_made, throwing_destructor, careful_destructor, cannot_throw,
};
int main() {
  for (auto each : all) try { each(); } catch (...) {}
}
