// ~Flush throws after the result is built; the language says that result is destroyed.
struct Ticket { Ticket(int) noexcept; ~Ticket(); };
struct Flush { ~Flush() noexcept(false); };
Ticket issue() {
  try { Flush pending; return Ticket(1); } catch (...) {}
  return Ticket(2);
}
