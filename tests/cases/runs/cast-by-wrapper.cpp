// The cast is of a variable, far from where the address is taken.
struct Job {};
static void (*slot)(void *);
static void fail(Job *) { throw 1; }
static void calm(void *) {}
template <class T> void post(void (*f)(T *)) { f(nullptr); slot = reinterpret_cast<void (*)(void *)>(f); }
static void drain() noexcept { slot(nullptr); }
static void twice(Job *job) { static int calls; if (calls++) fail(job); }
int main() { try { post(calm); post(twice); drain(); } catch (...) {} }
