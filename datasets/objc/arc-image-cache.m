// A thread-safe image cache. @synchronized, @catch and @finally put releases on unwind paths.
__attribute__((objc_root_class))
@interface NSObject
@end

@interface NSException : NSObject
- (id)reason;
@end

@interface DecodeException : NSException
@end

@interface Table : NSObject
- (id)objectForKey:(id)key;
- (void)setObject:(id)object forKey:(id)key;
- (void)removeObjectForKey:(id)key;
- (id)oldestKey;
- (unsigned)count;
@end

@interface Decoder : NSObject
+ (instancetype)decoderForKey:(id)key;
- (id)decode;
- (void)close;
@end

void log_failure(id key, id reason);

@interface ImageCache : NSObject
@end

@implementation ImageCache {
  Table *_images;
  id _placeholder;
  unsigned _limit;
}

- (id)cachedImageForKey:(id)key {
  @synchronized(self) {
    return [_images objectForKey:key];
  }
}

- (void)storeImage:(id)image forKey:(id)key {
  Table *images = _images;
  @synchronized(self) {
    [images setObject:image forKey:key];
    while ([images count] > _limit) [images removeObjectForKey:[images oldestKey]];
  }
}

- (id)imageForKey:(id)key {
  id image = [self cachedImageForKey:key];
  if (image) return image;
  Decoder *decoder = [Decoder decoderForKey:key];
  @try {
    image = [decoder decode];
    [self storeImage:image forKey:key];
  } @catch (DecodeException *failure) {
    log_failure(key, [failure reason]);
    image = _placeholder;
  } @finally {
    [decoder close];
  }
  return image;
}

@end
