// Code in which an edit would save calls, and would plainly break the program.
#define nil ((void *)0)
@interface Obj
- (void)poke;
- (id)lastObject;
- (void)removeLastObject;
- (id)fresh;
@end
void look(id); void tick(void); id make(void);
void later(void (^completion)(void));
id slot;
void (^kept)(void);

@implementation Obj {
  id _top;
  __weak Obj *_observer;
}
- (void)pop { _top = nil; }
- (void)finish { id value = _top; [self pop]; look(value); }
- (void)replace:(id)old { [self pop]; look(old); }
- (void)restart { [self replace:_top]; }
- (void)notify { if (_observer) tick(); }
@end

void swap(void) { id old = slot; slot = nil; look(old); }
void fresh(Obj *__unsafe_unretained o) { id v = [o fresh]; tick(); look(v); }
void pop(Obj *__unsafe_unretained o) { id v = [o lastObject]; [o removeLastObject]; look(v); }
void inner_owner(void) { id v; { id owner = make(); v = owner; } tick(); look(v); }
void wait_for_nil(__weak id *w) { while (*w) tick(); }
void worker(__weak id *w) { for (;;) { id now = *w; if (!now) break; look(now); } }
void indexed(__weak Obj **w, int n) { for (int i = 0; i < n; i++) [w[i] poke]; }
void guarded(__weak Obj **w, int n) { while (n--) if (w) [*w poke]; }
void written(__weak Obj **w, int n) { while (n--) { [*w poke]; *w = slot; } }
void captured(void) { id v = slot; later(^{ look(v); }); }
void weak_self(Obj *__unsafe_unretained o) { __weak Obj *w = o; later(^{ [w poke]; }); }
void keep(void (^step)(void));
void escapes(void) { __block int n = 0; keep(^{ n++; }); }
void keep(void (^__strong step)(void)) { kept = step; }
