// Small callees, each with cleanups or a handler of its own, called from inside a try.
struct OutOfStock { int item; };
struct Declined { int code; };

extern "C" {
int acquire(int resource) noexcept;
void release(int handle) noexcept;
int price_of(int item);
int take_from_shelf(int item, int count);
int charge_card(int amount);
void log_failure(int code) noexcept;
}

class Hold {
public:
  explicit Hold(int resource) : handle_(acquire(resource)) {}
  ~Hold() { release(handle_); }
  Hold(const Hold &) = delete;

private:
  int handle_;
};

// No pads: inlined through an invoke, its call must become an invoke.
extern "C" int quote(int item, int count) { return price_of(item) * count; }

// One cleanup: inlined through an invoke, it must go on to the caller's handlers.
extern "C" int reserve(int item, int count) {
  Hold shelf(item);
  return take_from_shelf(item, count);
}

// Two cleanups, and a handler for a type that the caller does not know.
extern "C" int pay(int amount) {
  Hold ledger(-1);
  try {
    Hold terminal(-2);
    return charge_card(amount);
  } catch (const Declined &declined) {
    log_failure(declined.code);
    return 0;
  }
}

extern "C" int checkout(int item, int count) {
  Hold basket(0);
  int taken = 0;
  try {
    taken = reserve(item, count);
    return pay(quote(item, taken));
  } catch (const OutOfStock &missing) {
    log_failure(missing.item);
    return -taken;
  }
}
