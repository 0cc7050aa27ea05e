// A settings-file parser in the Cocoa manner: fast enumeration, a pool for each line, errors
// through an autoreleasing out-parameter, and many early exits.
typedef unsigned long NSUInteger;
typedef struct {
  unsigned long state;
  __unsafe_unretained id *items;
  unsigned long *mutations;
  unsigned long extra[5];
} NSFastEnumerationState;

__attribute__((objc_root_class))
@interface NSObject
+ (instancetype)new;
@end

@interface NSArray : NSObject
- (NSUInteger)count;
- (id)objectAtIndexedSubscript:(NSUInteger)index;
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(__unsafe_unretained id *)buffer
                                    count:(NSUInteger)capacity;
@end

@interface NSString : NSObject
- (NSUInteger)length;
- (int)hasPrefix:(NSString *)prefix;
- (NSString *)trimmed;
- (NSString *)substringBetween:(NSString *)open and:(NSString *)close;
- (NSArray *)componentsSeparatedByString:(NSString *)separator;
@end

@interface NSMutableDictionary : NSObject
- (id)objectForKeyedSubscript:(id)key;
- (void)setObject:(id)object forKeyedSubscript:(id)key;
@end

@interface NSError : NSObject
+ (instancetype)errorWithMessage:(NSString *)message line:(int)line;
@end

NSString *expand_variables(NSString *text, NSMutableDictionary *scope, NSError **error);

NSMutableDictionary *parse_settings(NSString *text, NSError **error) {
  NSMutableDictionary *sections = [NSMutableDictionary new];
  NSMutableDictionary *section = 0;
  NSError *failure = 0;  // strong, so that it survives the pool
  int number = 0;
  for (NSString *raw in [text componentsSeparatedByString:@"\n"]) {
    @autoreleasepool {
      ++number;
      NSString *line = [raw trimmed];
      if ([line length] == 0 || [line hasPrefix:@"#"]) continue;
      if ([line hasPrefix:@"["]) {
        NSString *name = [line substringBetween:@"[" and:@"]"];
        if (!name) {
          failure = [NSError errorWithMessage:@"expected ]" line:number];
          break;
        }
        section = sections[name];
        if (!section) sections[name] = section = [NSMutableDictionary new];
        continue;
      }
      NSArray *parts = [line componentsSeparatedByString:@"="];
      if (!section || [parts count] != 2) {
        NSString *message = section ? @"expected key = value" : @"expected a section";
        failure = [NSError errorWithMessage:message line:number];
        break;
      }
      NSString *value = expand_variables([parts[1] trimmed], section, &failure);
      if (!value) break;
      section[[parts[0] trimmed]] = value;
    }
  }
  if (!failure) return sections;
  if (error) *error = failure;
  return 0;
}

NSString *read_setting(NSString *text, NSString *section, NSString *key, NSString *fallback) {
  NSMutableDictionary *settings = parse_settings(text, 0);
  NSString *value = settings[section][key];
  return value ? value : fallback;
}
