// Only shield may catch; if it is inlined into outer, the copy loses its handler.
extern "C" {
void risky();
int shield() { try { risky(); } catch (...) { return -1; } return 0; }
int outer() { return shield() * 2; }
}
