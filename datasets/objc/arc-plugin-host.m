// Loads plug-ins under the GNUstep runtime on Windows, where handlers and cleanups are funclets.
// Every ARC call inside one needs its funclet bundle.
__attribute__((objc_root_class))
@interface NSObject
@end

@interface LoadException : NSObject
@end

id plugin_path(int index);
id load_plugin(id path);
id fallback_for(id path, id exception);
void activate(id plugin, id host);
void quarantine(id path, id exception);
id last_failure;

int load_plugins(id host, int count) {
  int active = 0;
  for (int index = 0; index < count; ++index) {
    id path = plugin_path(index);
    @try {
      id plugin = load_plugin(path);
      activate(plugin, host);
      ++active;
    } @catch (LoadException *exception) {
      id cause = exception;
      id substitute = fallback_for(path, cause);
      if (substitute) activate(substitute, host);
    } @catch (id exception) {
      last_failure = exception;
      quarantine(path, exception);
    }
  }
  return active;
}
