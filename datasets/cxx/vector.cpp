// A growable array with the strong guarantee: when copying an element throws, the copies made so
// far are destroyed and the array is as it was.
using size_t = decltype(sizeof 0);
inline void *operator new(size_t, void *place) noexcept { return place; }

struct LengthError { size_t wanted; };

template <class T> class Vector {
public:
  Vector() noexcept = default;
  Vector(const Vector &other);
  ~Vector() { discard(items_, size_); }
  Vector &operator=(const Vector &other);
  void push_back(const T &item);
  void resize(size_t size);

private:
  static T *allocate(size_t count) {
    if (count > size_t(-1) / 2 / sizeof(T)) throw LengthError{count};
    return static_cast<T *>(operator new(count * sizeof(T)));
  }
  static void destroy(T *first, T *last) noexcept {
    while (last != first) (--last)->~T();
  }
  static void discard(T *items, size_t count) noexcept {
    destroy(items, items + count);
    operator delete(items);
  }
  T *clone(size_t capacity) const {
    T *fresh = allocate(capacity);
    size_t built = 0;
    try {
      for (; built < size_; ++built) new (fresh + built) T(items_[built]);
    } catch (...) {
      discard(fresh, built);
      throw;
    }
    return fresh;
  }
  void adopt(T *items, size_t capacity) noexcept {
    discard(items_, size_);
    items_ = items;
    capacity_ = capacity;
  }

  T *items_ = nullptr;
  size_t size_ = 0, capacity_ = 0;
};

template <class T>
Vector<T>::Vector(const Vector &other)
    : items_(other.clone(other.size_)), size_(other.size_), capacity_(other.size_) {}

template <class T> Vector<T> &Vector<T>::operator=(const Vector &other) {
  adopt(other.clone(other.size_), other.size_);
  size_ = other.size_;
  return *this;
}

template <class T> void Vector<T>::push_back(const T &item) {
  if (size_ < capacity_) {
    new (items_ + size_) T(item);
  } else {
    size_t capacity = capacity_ ? 2 * capacity_ : 4;
    T *fresh = clone(capacity);
    try {
      new (fresh + size_) T(item);  // before the old array goes: `item` may be in it
    } catch (...) {
      discard(fresh, size_);
      throw;
    }
    adopt(fresh, capacity);
  }
  ++size_;
}

template <class T> void Vector<T>::resize(size_t size) {
  if (size > capacity_) adopt(clone(size), size);
  size_t built = size_;
  try {
    for (; built < size; ++built) new (items_ + built) T();
  } catch (...) {
    destroy(items_ + size_, items_ + built);
    throw;
  }
  destroy(items_ + size, items_ + built);  // the surplus, when shrinking
  size_ = size;
}

struct Name {
  Name();
  Name(const Name &other);
  ~Name();
  char *text;
};

struct Contact {
  Name given, family;
  int age;
};

template class Vector<Contact>;
