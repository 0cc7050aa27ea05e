// Each line that ends in a comment has an edit of that kind, with that verdict.
extern "C" { void look(id); void tick(); int more(); int poll(int); id make() __attribute__((ns_returns_retained)); }
#define OUT __attribute__((noinline))
#define TURNS 3
#define SHOW(x) (look(x), name = #x)
const char *name;
id slot, other; __weak id shared; int turns; __strong id *alias; void (*callback)(), (^kept)();
static OUT void count() { turns++; }
static OUT void peek(id __unsafe_unretained o) { turns += o != 0; }
static OUT void wipe(__strong id &place) { place = 0; }
static void reset() { other = 0; }
void arm() { callback = reset; alias = &slot; }

void quiet() { id v = slot; count(); peek(v); }  // unsafe-unretained safe
void unseen() { id v = slot; tick(); peek(v); }  // unsafe-unretained risky
void dying() { id v = other; slot = 0; peek(v); }  // unsafe-unretained risky
void by_reference() { id v = slot; wipe(slot); peek(v); }  // unsafe-unretained withheld
void by_pointer() { id v = slot; *alias = 0; peek(v); }  // unsafe-unretained withheld
void by_callback() { id v = other; callback(); peek(v); }  // unsafe-unretained withheld
void by_block() { id v = other; void (^b)() = ^{ other = 0; }; b(); peek(v); }  // unsafe-unretained withheld
void by_pool() { id v = slot; @autoreleasepool { count(); } peek(v); }  // unsafe-unretained risky
void after_last_use() { id v = other; __unsafe_unretained id u = v; other = 0; peek(u); }  // unsafe-unretained withheld
void spreading() { id v = slot; decltype(v) u = other; count(); peek(v); peek(u); }  // unsafe-unretained risky
void back_edge(int n) { id v = 0; again:; id t = other; v = 0; tick(); v = t; t = 0; if (--n) goto again; peek(v); }  // unsafe-unretained withheld
void waiting(volatile int *flag) { id v = slot; while (*flag) count(); peek(v); }  // unsafe-unretained risky

void quiet_parameter(id a) { count(); peek(a); }  // externally-retained safe
void exported(id a) { tick(); look(a); }  // externally-retained risky
static OUT void held(id a) { tick(); look(a); }  // externally-retained safe
void holder() { held(make()); }
static OUT void lent(id a) { tick(); look(a); }  // externally-retained risky
void lender() { id copy = slot; lent(copy); }
static OUT void replaced(id a) { other = 0; look(a); }  // externally-retained withheld
void replacer() { replaced(other); }

void counted(__weak id *w) { for (unsigned long i = 0; i < TURNS; i++) look(*w); }  // read-weak-once safe
void open_ended(__weak id *w) { while (more()) look(*w); }  // read-weak-once risky
static OUT void null_passed(__weak id *w) { while (more()) look(*w); }  // read-weak-once withheld
void null_passer() { null_passed(0); }
void early_exit(__weak id *w, int n) { while (n--) { if (!w) break; look(*w); } }  // read-weak-once risky
void stepping(__weak id *w, int n) { while (n--) { look(*w); w++; } }  // read-weak-once withheld
void no_turn(__weak id *w) { for (int i = 0; i < 0; i++) look(*w); }  // read-weak-once risky
void spelt(int n) { while (n--) SHOW(shared); }  // read-weak-once risky
void twice() { look(shared); look(shared); }  // read-weak-once risky
void bare() { shared; look(shared); look(shared); }  // read-weak-once risky
void local() { __weak id w = slot; tick(); look(w); look(w); }  // read-weak-once safe
void polling(int n) { __weak id w = slot; while (poll(n++)) look(w); }  // read-weak-once risky
void polling_for() { __weak id w = slot; for (int i = 0; poll(i) != 0; i++) look(w); }  // read-weak-once risky
void either(int n) { __weak id w = slot; while (more() || n--) look(w); }  // read-weak-once risky
void both(int n) { __weak id w = slot; while (n-- && more()) look(w); }  // read-weak-once safe
void restarting(int n) { __weak id w = slot; for (int i = 0; i < n; i++) { look(w); if (more()) i = 0; } }  // read-weak-once risky
void skipping(int n) { __weak id w = slot; for (int i = 0; i < n; i++) { look(w); if (more()) i += 2; } }  // read-weak-once safe
void dropping(int n) { while (n--) { look(shared); slot = 0; } }  // read-weak-once risky

static OUT void call(void (^step)()) { step(); }  // noescape safe
static OUT void call(void (^step)(), int) { kept = step; }  // noescape withheld
void keeper() { __block int n = 0; call(^{ n++; }, 1); }
void caller() { __block int n = 0; call(^{ n++; }); }
