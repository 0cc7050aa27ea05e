// Makes every call of a program throw every type, and logs what runs.
//
// A plan says which probes throw. A run that gets, after its plan's last throw, to a call that no
// run has got to adds plans in which that call throws too. So calls inside handlers are covered.

int printf(const char *, ...);
int fflush(void *);
void exit(int);

// The program's side.
extern const int types, functions;
void raise_type(int type);
void run_guarded(int function, int flag);

enum { MOST_THROWS = 8, MOST_PLANS = 20000, MOST_CALLS = 2000 };

static struct Plan {
  int function, flag, throws, at[MOST_THROWS], type[MOST_THROWS];
} plans[MOST_PLANS], *plan;
static int planned, probes, thrown, calls;
static struct { void *address; int flag; } seen[MOST_CALLS];

void log_event(char kind, int first, int second) { printf("%c %d %d\n", kind, first, second); }

int opaque(int number) { return number; }

static int is_new(void *address) {
  for (int i = 0; i < calls; i++)
    if (seen[i].address == address && seen[i].flag == plan->flag) return 0;
  seen[calls].address = address;
  seen[calls++].flag = plan->flag;
  return 1;
}

void hit(int site, void *address) {
  probes++;
  if (thrown < plan->throws) {
    if (plan->at[thrown] != probes) return;
    log_event('P', site, plan->type[thrown]);
    raise_type(plan->type[thrown++]);
    log_event('K', 0, 0);  // an SEH filter has resumed execution
  } else if (thrown < MOST_THROWS && is_new(address)) {
    for (int type = 0; type < types; type++) {
      struct Plan *next = &plans[planned++];
      *next = *plan;
      next->at[next->throws] = probes;
      next->type[next->throws++] = type;
    }
  }
}

// A run that terminates must not take the others with it.
#ifdef _WIN32
void *CreateThread(void *, long long, unsigned (*)(void *), void *, unsigned, void *);
unsigned WaitForSingleObject(void *, unsigned);
void ExitThread(unsigned);

void __std_terminate(void) {
  log_event('T', 0, 0);
  ExitThread(0);
}

static unsigned run_thread(void *unused) {
  run_guarded(plan->function, plan->flag);
  return 0;
}

static void run_apart(void) { WaitForSingleObject(CreateThread(0, 0, run_thread, 0, 0, 0), -1); }
#else
static void *restart[5];

void terminated(void) {
  log_event('T', 0, 0);
  __builtin_longjmp(restart, 1);
}

static void run_apart(void) {
  if (!__builtin_setjmp(restart)) run_guarded(plan->function, plan->flag);
}
#endif

int main(void) {
  for (; planned < 2 * functions; planned++) {
    plans[planned].function = planned / 2;
    plans[planned].flag = planned % 2;
  }
  for (plan = plans; plan < plans + planned; plan++) {
    probes = thrown = 0;
    run_apart();
    log_event('E', 0, 0);
  }
  fflush(0);
  exit(0);
}
