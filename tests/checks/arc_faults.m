@interface NSError @end
__attribute__((objc_root_class)) @interface Obj
@property (nonatomic, copy) void (^done)(void);
@property (nonatomic, copy) void (^once)(void);
- (void)poke; - (int)save:(NSError **)error; - (int)fill:(NSError *__strong *)error;
- (void)each:(void (^)(void))step;
@end
__attribute__((objc_root_class)) @interface Other
@property (copy) void (^handler)(void);
- (int)write:(NSError **)error; - (void)poke; - (int)strongly:(NSError *__strong *)error;
@end
NSError *make_error(void); void show(id); Obj *make(void); void later(void (^)(void));
@implementation Obj { void (^_step)(void); id item; }
- (void)poke { id old = item; item = 0; show(old); }
- (void)each:(void (^)(void))step { step(); }
- (int)save:(NSError **)error { if (error) *error = make_error(); return 0; }
- (int)fill:(NSError *__strong *)error { @autoreleasepool { *error = make_error(); } return 0; }
- (void)byProperty { self.done = ^{ [self poke]; }; }  // cycle
- (void)byIvar { _step = ^{ show(self->item); }; }  // cycle
- (void)weakly { __weak Obj *weak = self; self.done = ^{ [weak poke]; }; }
- (void)unsafely { __unsafe_unretained Obj *bare = self; self.done = ^{ [bare poke]; }; }
- (void)broken { self.once = ^{ [self poke]; self.once = 0; }; }
- (void)notKept { [self each:^{ [self poke]; }]; later(^{ [self poke]; }); }
- (void)another:(Obj *)other { other.done = ^{ [self poke]; }; }
@end
void setter(Other *o) { o.handler = ^{ [o poke]; }; }  // cycle
void copied(void) { Obj *o = make(); Obj *same = o; o.done = ^{ [same poke]; }; }  // cycle
void recursive(void) { __block void (^again)(int) = 0; again = ^(int n) { if (n) again(n - 1); }; again(3); }  // cycle
void recursive_cleared(void) { __block void (^again)(int); again = ^(int n) { if (n) again(n - 1); }; again(3); again = 0; }
void shared(void) { __block Obj *o = make(); o.done = ^{ [o poke]; }; }  // cycle
void shared_cleared(void) { __block Obj *o = make(); o.done = ^{ [o poke]; o = 0; }; }
void shared_weak(Obj *p) { __block __weak Obj *o = p; p.done = ^{ [o poke]; }; }
void shared_bare(Obj *p) { __block __unsafe_unretained Obj *o = p; p.done = ^{ [o poke]; }; }
void reassigned(void) { Obj *a = make(), *b = make(); a.done = ^{ [b poke]; }; }
int direct(NSError **error) { @autoreleasepool { if (error) *error = make_error(); } return 0; }  // pool
int passed(Obj *o, NSError **error) { @autoreleasepool { return [o save:error]; } }  // pool
int unseen(Other *o, NSError **error) { for (;;) @autoreleasepool { if (![o write:error]) return 0; } }  // pool
void local(Obj *o) { NSError *__autoreleasing e; @autoreleasepool { [o save:&e]; } show(e); }  // pool
void local_strong(Obj *o) { NSError *e; @autoreleasepool { [o save:&e]; } show(e); }
void local_inside(Obj *o) { for (int i = 0; i < 3; i++) @autoreleasepool { NSError *__autoreleasing e; [o save:&e]; show(e); } }
int kept(Obj *o, NSError **error) { NSError *e; @autoreleasepool { [o save:&e]; } if (error) *error = e; return 0; }
int refilled(Obj *o, NSError **error) { NSError *e; @autoreleasepool { [o save:error]; e = *error; } *error = e; return 0; }
int strong(Other *o, NSError *__strong *error) { @autoreleasepool { return [o strongly:error]; } }
int cleared(NSError **error) { @autoreleasepool { *error = 0; } return 1; }
int before(NSError **error) { *error = make_error(); @autoreleasepool { show(*error); } return 1; }
