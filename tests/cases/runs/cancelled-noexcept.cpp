// A thread is cancelled while it sleeps in a noexcept function.
#include <pthread.h>
#include <unistd.h>
static void nap() noexcept { sleep(30); }
static void *work(void *) { nap(); return nullptr; }
int main() { pthread_t t; pthread_create(&t, nullptr, work, nullptr); pthread_cancel(t); pthread_join(t, nullptr); }
