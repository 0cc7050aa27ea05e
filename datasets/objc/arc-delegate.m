// A download that reports to a weak delegate. Any callback may drop the last reference to the
// download itself, which is why so many retains have to stay.
__attribute__((objc_root_class))
@interface NSObject
+ (instancetype)new;
- (id)copy;
@end

@interface NSData : NSObject
- (unsigned long)length;
- (void)appendData:(NSData *)data;
@end

@interface NSError : NSObject
- (int)isTransient;
@end

@class Download;

@protocol DownloadDelegate
- (int)respondsToSelector:(SEL)selector;
- (void)download:(Download *)download didFinishWithData:(NSData *)data;
- (void)download:(Download *)download didFailWithError:(NSError *)error;
@optional
- (void)download:(Download *)download didReceiveBytes:(unsigned long)count;
- (int)download:(Download *)download shouldRetryAfterError:(NSError *)error;
@end

void schedule_retry(Download *download, int seconds);

@interface Download : NSObject
@property(nonatomic, weak) id<DownloadDelegate> delegate;
@end

@implementation Download {
  NSData *_received;
  NSError *_lastError;
  int _attempts;
}

- (void)receiveChunk:(NSData *)chunk {
  if (!_received) _received = [NSData new];
  [_received appendData:chunk];
  id<DownloadDelegate> delegate = _delegate;
  if ([delegate respondsToSelector:@selector(download:didReceiveBytes:)])
    [delegate download:self didReceiveBytes:[_received length]];
}

- (void)finish {
  __attribute__((objc_precise_lifetime)) Download *keepAlive = self;
  NSData *data = _received;
  _received = 0;
  [_delegate download:keepAlive didFinishWithData:data];
  _attempts = 0;
}

- (void)failWithError:(NSError *)error {
  id<DownloadDelegate> delegate = _delegate;
  NSError *cause = _lastError ? _lastError : error;
  _lastError = error;
  int retry = [error isTransient] && _attempts < 3;
  if (retry && [delegate respondsToSelector:@selector(download:shouldRetryAfterError:)])
    retry = [delegate download:self shouldRetryAfterError:error];
  if (retry) {
    schedule_retry(self, 1 << _attempts++);
    return;
  }
  _received = 0;
  [delegate download:self didFailWithError:cause];
}

@end
