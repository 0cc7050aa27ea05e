// The longjmp abandons the context of `on_error`, and `decode` has no context that would drop it.
#include <setjmp.h>
struct Decoder { virtual void decode(); };
jmp_buf env; volatile int zero;
__attribute__((noinline)) void check() { if (zero) throw 0; }
void on_error() { try { check(); } catch (int) {} try { check(); longjmp(env, 1); } catch (int) {} }
void (*volatile handler)() = on_error;
void Decoder::decode() { if (!setjmp(env)) handler(); }
