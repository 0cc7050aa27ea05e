// glibc aborts if a handler takes a cancellation and does not rethrow it.
#include <pthread.h>
#include <unistd.h>
static void *work(void *) { try { sleep(30); } catch (...) {} return nullptr; }
int main() { pthread_t t; pthread_create(&t, nullptr, work, nullptr); pthread_cancel(t); pthread_join(t, nullptr); }
