// The virtual call in `load` reaches a setjmp in sjlj-mixed-decoder.cpp, which has another policy.
extern "C" int puts(const char *);
#define OUT __attribute__((noinline))
struct Decoder { virtual void decode(); };
extern volatile int zero;
void check();
OUT void load(Decoder &decoder) { if (!zero) decoder.decode(); if (zero) try { check(); } catch (int) {} }
OUT void fail() { volatile char pad[512]; for (int i = 0; i < 512; i++) pad[i] = 0x55; if (!zero) throw 1; pad[0] = 0; }
int main() { Decoder decoder; try { load(decoder); fail(); } catch (int) { puts("caught"); } }
