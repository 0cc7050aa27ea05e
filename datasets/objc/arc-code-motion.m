// Retains and releases that the optimizer moves, and a pair that it may not.
id current_document;
int page_count(id document) __attribute__((pure));
void render(id document);
void run_event_loop(void);
id make_preview(id document) __attribute__((ns_returns_retained));

// The release rises above the calls that follow the last use.
void render_then_idle(void) {
  id document = current_document;
  run_event_loop();
  render(document);
  run_event_loop();
  run_event_loop();
}

// The same, but the variable must live to the end of its scope.
void render_then_idle_precisely(void) {
  __attribute__((objc_precise_lifetime)) id document = current_document;
  run_event_loop();
  render(document);
  run_event_loop();
  run_event_loop();
}

// The retain sinks past code that cannot release anything.
int render_if_short(int limit) {
  id document = current_document;
  int spare = limit - page_count(document);
  run_event_loop();
  render(document);
  return spare;
}

// The preview is null on one path, so only the other needs a release.
void render_preview(int wanted) {
  id preview = 0;
  if (wanted) preview = make_preview(current_document);
  run_event_loop();
  (void)preview;
}
