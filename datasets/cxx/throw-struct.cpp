// Throws a struct, catches it by type and returns one of its fields.
// It needs nothing but the C++ runtime, so it can be run as it is.
struct RangeError {
  int value;
  int limit;
  int excess;
};
struct NegativeError {
  int value;
};

static int open_scopes;

struct Scope {
  Scope() { ++open_scopes; }
  ~Scope() { --open_scopes; }
};

__attribute__((noinline)) static void require_within(int value, int limit) {
  if (value < 0) throw NegativeError{value};
  if (value > limit) throw RangeError{value, limit, value - limit};
}

// Has a cleanup and no handler, so an exception passes through it.
extern "C" __attribute__((noinline)) int percent(int value, int limit) {
  Scope scope;
  require_within(value, limit);
  return limit ? value * 100 / limit : 0;
}

// excess(142, 100) is 42, excess(7, 100) is 0, and excess(-1, 100) lets a NegativeError escape.
extern "C" int excess(int value, int limit) {
  try {
    percent(value, limit);
  } catch (const RangeError &error) {
    return error.excess;
  }
  return 0;
}

// Always 0, provided that unwinding ran the destructor.
extern "C" int scopes_left_open(int value, int limit) {
  try {
    percent(value, limit);
  } catch (...) {
  }
  return open_scopes;
}
