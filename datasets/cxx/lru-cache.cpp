// A least-recently-used cache in front of a store that can fail. A stale entry is served when
// the store is unreachable.
struct StoreError { int code; };
struct Unreachable : StoreError {};

class Blob {
public:
  Blob(const Blob &other);
  Blob &operator=(Blob &&other) noexcept;
  ~Blob();
  unsigned size() const noexcept { return size_; }

private:
  void *bytes_;
  unsigned size_;
};

struct Store {
  virtual Blob read(unsigned key) = 0;
  virtual void write(unsigned key, const Blob &value) = 0;
};

struct Mutex {
  void lock();
  void unlock() noexcept;
  int word;
};

class Guard {
public:
  explicit Guard(Mutex &mutex) : mutex_(mutex) { mutex_.lock(); }
  ~Guard() { mutex_.unlock(); }
  Guard(const Guard &) = delete;

private:
  Mutex &mutex_;
};

unsigned seconds_now() noexcept;

class Cache {
public:
  Blob get(unsigned key);
  int flush();

private:
  struct Link { Link *newer, *older; };
  struct Entry : Link {
    Entry(unsigned id, const Blob &blob) : key(id), value(blob) {}
    unsigned key, loaded_at = seconds_now();
    bool dirty = false;
    Blob value;
  };

  Entry *find(unsigned key) noexcept {
    for (Link *link = ring_.older; link != &ring_; link = link->older)
      if (static_cast<Entry *>(link)->key == key) return static_cast<Entry *>(link);
    return nullptr;
  }
  static void unlink(Link *link) noexcept {
    link->newer->older = link->older;
    link->older->newer = link->newer;
  }
  void make_newest(Link *link) noexcept {
    *link = {&ring_, ring_.older};
    ring_.older = ring_.older->newer = link;
  }
  void make_room(unsigned bytes) {
    while (used_ + bytes > budget_ && ring_.newer != &ring_) {
      Entry *oldest = static_cast<Entry *>(ring_.newer);
      if (oldest->dirty) store_->write(oldest->key, oldest->value);
      used_ -= oldest->value.size();
      unlink(oldest);
      delete oldest;
    }
  }

  Store *store_;
  Mutex mutex_;
  Link ring_{&ring_, &ring_};
  unsigned used_, budget_, lifetime_, misses_, stale_hits_;
};

Blob Cache::get(unsigned key) {
  Guard guard(mutex_);
  Entry *entry = find(key);
  if (!entry) {
    ++misses_;
    Blob loaded = store_->read(key);
    make_room(loaded.size());
    make_newest(new Entry(key, loaded));
    used_ += loaded.size();
    return loaded;
  }
  if (!entry->dirty && seconds_now() - entry->loaded_at > lifetime_) {
    try {
      unsigned old_size = entry->value.size();
      entry->value = store_->read(key);
      entry->loaded_at = seconds_now();
      used_ += entry->value.size() - old_size;
    } catch (const Unreachable &) {
      ++stale_hits_;
    }
  }
  unlink(entry);
  make_newest(entry);
  return entry->value;
}

// Writes back every dirty entry, and returns how many the store refused.
int Cache::flush() {
  Guard guard(mutex_);
  int refused = 0;
  for (Link *link = ring_.newer; link != &ring_; link = link->newer) {
    Entry *entry = static_cast<Entry *>(link);
    if (!entry->dirty) continue;
    try {
      store_->write(entry->key, entry->value);
      entry->dirty = false;
    } catch (const Unreachable &) {
      throw;
    } catch (const StoreError &) {
      ++refused;
    }
  }
  return refused;
}
