// Code in which each kind of advice has something to save.
#define KEEP __attribute__((objc_precise_lifetime))
#define CHECK(x) do { if (!(x)) tick(); } while (0)
@protocol Listener
- (void)heard:(id)what;
@end
@interface Obj
- (void)poke;
@property (nonatomic, weak) id<Listener> delegate;
@property (nonatomic, strong) Obj *next;
@end
void look(id); void tick(void); int test(id); id make(void);
void each(void (^step)(void));
void later(void (^completion)(void));
id slot;
@implementation Obj {
  __weak Obj *_parent;
}
- (void)tell:(id)what times:(int)n {
  for (int i = 0; i < n; i++) [self.delegate heard:what];
}
- (void)climb {
  [_parent poke];
  CHECK(test(_parent));
}
- (void)walk:(int)n {
  while (n--) [self.next poke];
}
@end
void global(void) { id v = slot; tick(); look(v); }
void chain(id p) { id a = p; tick(); look(a); }
void precise(void) { KEEP id v = slot; look(v); }
void precise_after(void) { id v __attribute__((objc_precise_lifetime)) = slot; look(v); }
void counter(void) { __block int n = 0; each(^{ n++; }); }
void lone_loop(__weak Obj **w, int n) {
  if (n > 1) for (int i = 0; i < n; i++) [*w poke];
  else tick();
}
void in_case(__weak Obj **w, int n) {
  switch (n) { case 1: tick(); while (test(0)) { [*w poke]; } break; default: tick(); }
}
void captured(Obj *__unsafe_unretained o) {
  __weak Obj *weakObj = o;
  later(^{ [weakObj poke]; [weakObj poke]; });
}
void assigned(id a, id b) { if (!b) b = slot; tick(); look(a); look(b); }
void (^visitor(void))(id) { return ^(id item) { tick(); look(item); }; }
@interface Other @end
@implementation Other
- (void)first:(id)a second:(Obj *)b { if (!b) b = slot; tick(); look(a); look(b); }
@end
