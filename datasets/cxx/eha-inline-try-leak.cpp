// A helper whose handler never returns is inlined; unguarded() is outside its try.
[[noreturn]] void give_up(int) noexcept;
void guarded();
int unguarded();
static inline void attempt() {
  try { guarded(); } catch (...) { give_up(7); }
}
int caller(int mode) {
  attempt();
  if (mode > 3) return unguarded() + mode;
  return 0;
}
