// Multicast delegates. Listeners are called through pointers; one that throws is dropped, and the
// others still hear the event.
struct Event { int topic, payload; };
struct StopPropagation {};

class Delegate {
public:
  template <class Callable>
  Delegate(const Callable &callable) : target_(new Holder<Callable>(callable)) {}
  Delegate(const Delegate &other) : target_(other.target_->clone()) {}
  Delegate &operator=(const Delegate &) = delete;
  ~Delegate() { delete target_; }
  void operator()(const Event &event) const { target_->call(event); }

private:
  struct Target {
    virtual ~Target() = default;
    virtual Target *clone() const = 0;
    virtual void call(const Event &event) = 0;
  };
  template <class Callable> struct Holder final : Target {
    explicit Holder(const Callable &original) : callable(original) {}
    Target *clone() const override { return new Holder(callable); }
    void call(const Event &event) override { callable(event); }
    Callable callable;
  };

  Target *target_;
};

void report_dropped_listener(int topic);

class EventBus {
public:
  void subscribe(int topic, const Delegate &delegate);
  int publish(const Event &event);

private:
  struct Listener {
    Listener *next;
    int topic;
    bool dropped;
    Delegate delegate;
  };

  // Listeners may publish in turn, so only the outermost dispatch frees dropped ones.
  struct Dispatch {
    EventBus &bus;
    explicit Dispatch(EventBus &owner) : bus(owner) { ++bus.depth_; }
    ~Dispatch() {
      if (--bus.depth_ == 0) bus.sweep();
    }
  };
  void sweep() noexcept;

  Listener *first_ = nullptr;
  int depth_ = 0;
};

void EventBus::subscribe(int topic, const Delegate &delegate) {
  first_ = new Listener{first_, topic, false, delegate};
}

void EventBus::sweep() noexcept {
  for (Listener **link = &first_; Listener *listener = *link;) {
    if (listener->dropped) {
      *link = listener->next;
      delete listener;
    } else {
      link = &listener->next;
    }
  }
}

int EventBus::publish(const Event &event) {
  Dispatch dispatch(*this);
  int delivered = 0;
  for (Listener *listener = first_; listener; listener = listener->next) {
    if (listener->dropped || listener->topic != event.topic) continue;
    try {
      listener->delegate(event);
      ++delivered;
    } catch (StopPropagation) {
      return delivered + 1;
    } catch (...) {
      listener->dropped = true;
      report_dropped_listener(event.topic);
    }
  }
  return delivered;
}

class Label {
public:
  explicit Label(const char *text);
  Label(const Label &other);
  ~Label();
  void show(int value) const;

private:
  void *view_;
};

void connect_status_bar(EventBus &bus, int progress_topic, int error_topic) {
  Label progress("Progress"), errors("Last error");
  bus.subscribe(progress_topic, [progress](const Event &event) { progress.show(event.payload); });
  bus.subscribe(error_topic, [errors](const Event &event) {
    errors.show(event.payload);
    throw StopPropagation();
  });
}
