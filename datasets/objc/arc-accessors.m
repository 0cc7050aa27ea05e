// A model class with written and synthesized accessors: stores that become objc_storeStrong, and
// results that go through the return-value handshake.
__attribute__((objc_root_class))
@interface NSObject
+ (instancetype)alloc;
- (instancetype)init;
- (id)copy;
@end

@interface NSString : NSObject
- (NSString *)stringByAppendingString:(NSString *)suffix;
@end

@interface Person : NSObject
@property(nonatomic, copy) NSString *name;
@property(nonatomic, strong) NSString *title;
@property(nonatomic, weak) Person *manager;
@end

@implementation Person {
  NSString *_label;
}

+ (instancetype)personNamed:(NSString *)name {
  return [[self alloc] initWithName:name];
}

- (instancetype)initWithName:(NSString *)name {
  if ((self = [super init])) _name = [name copy];
  return self;
}

- (void)setTitle:(NSString *)title {
  _title = title;
  _label = 0;
}

- (NSString *)label {
  if (!_label) _label = [_title stringByAppendingString:_name];
  return _label;
}

- (NSString *)managerName {
  Person *manager = self.manager;
  return manager ? manager.name : _name;
}

@end
