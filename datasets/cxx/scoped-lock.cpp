// One destructor and one handler: the smallest function with both kinds of pad.
void lock(int account) noexcept;
void unlock(int account) noexcept;
int debit(int account, int amount);

struct Overdrawn { int shortfall; };
struct Lock {
  int account;
  explicit Lock(int which) : account(which) { lock(account); }
  ~Lock() { unlock(account); }
};

int withdraw(int account, int amount) {
  try {
    Lock held(account);
    return debit(account, amount);
  } catch (const Overdrawn &error) {
    return -error.shortfall;
  }
}
