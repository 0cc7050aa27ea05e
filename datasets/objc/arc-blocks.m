// Blocks, weak references and autorelease pools, as in a thumbnail gallery.
typedef void (^Action)(void);
typedef int (^Predicate)(id item);

id load_image(int index);
id shrink(id image);
int is_wider_than(id image, int width);
void display(id view, id image);
void run_later(Action action);
void remember(id object);
Action pending_redraw;

// The copy is marked copy_on_escape: it is needed only if the block escapes, and this one does not.
int count_wide(int count, int width) {
  Predicate is_wide = ^(id image) { return is_wider_than(image, width); };
  int wide = 0;
  for (int index = 0; index < count; ++index) wide += is_wide(load_image(index));
  return wide;
}

// The same, with captured objects and a single call between the copy and its release.
void show_now(id view, id image) {
  Action show = ^{ display(view, image); };
  show();
}

// Marked copy_on_escape too, but the store lets the block escape, so the copy is needed.
void show_on_next_redraw(id view, id image) {
  pending_redraw = ^{ display(view, image); };
}

// A block that becomes an `id` is always copied: this copy has no mark.
void remember_width_test(int width) {
  remember(^(id image) { return is_wider_than(image, width); });
}

// The block holds the view weakly, and makes the reference strong while it works.
void show_when_loaded(id view, int index) {
  __weak id weak_view = view;
  run_later(^{
    id strong_view = weak_view;
    if (strong_view) display(strong_view, shrink(load_image(index)));
  });
}

// The first load of the weak variable can reuse the value that was just stored.
void show_if_alive(id view) {
  __weak id weak_view = view;
  id first = weak_view;
  id second = weak_view;
  display(first, second);
}

// A pool for each turn keeps the full-size images from piling up.
id last_thumbnail(id view, int count) {
  id thumbnail = 0;
  for (int index = 0; index < count; ++index) {
    @autoreleasepool {
      id image = load_image(index);
      thumbnail = shrink(image);
      display(view, thumbnail);
    }
  }
  return thumbnail;
}

// Nothing is autoreleased in this pool.
int area(int width, int height) {
  @autoreleasepool {
    return width * height;
  }
}
