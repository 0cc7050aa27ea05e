// Starts a server from its settings. String temporaries and members that must be destroyed in
// reverse order give straight-line code with dozens of invokes and a long ladder of cleanups.
class String {
public:
  String(const char *text);
  String(const String &other);
  ~String();

private:
  char *bytes_;
  unsigned size_;
};
String operator+(const String &left, const String &right);
String to_string(int number);

struct SettingsError { String key; };
struct AddressInUse { int port; };

struct Settings {
  explicit Settings(const String &path);
  ~Settings();
  String text(const String &key) const;
  int number(const String &key, int fallback) const;
  void *table;
};

struct Log {
  explicit Log(const String &path);
  ~Log();
  void write(const String &line);
  int file;
};

struct Pool {
  Pool(const String &name, int threads);
  ~Pool();
  void *workers;
};

struct Database {
  Database(const String &address, Pool &pool);
  ~Database();
  int schema_version();
  void migrate(const String &script);
  void *session;
};

struct Listener {
  Listener(const String &host, int port);
  ~Listener();
  void route(const String &path, const String &handler);
  void serve(Pool &pool);
  int socket;
};

void print_fatal(const String &message) noexcept;

class Server {
public:
  explicit Server(const Settings &settings);
  void run(const Settings &settings);

private:
  String root_;
  Log log_;
  Pool io_, workers_;
  Database database_;
};

Server::Server(const Settings &settings)
    : root_(settings.text("root")),
      log_(root_ + "/server.log"),
      io_("io", settings.number("io.threads", 2)),
      workers_("workers", settings.number("worker.threads", 8)),
      database_(settings.text("database.host") + ":" + settings.text("database.name"), io_) {
  const int wanted = settings.number("database.schema", 1);
  for (int version = database_.schema_version(); version < wanted; ++version) {
    String script = root_ + "/migrations/" + to_string(version + 1);
    log_.write("applying " + script);
    database_.migrate(script);
  }
}

void Server::run(const Settings &settings) {
  const String host = settings.text("host");
  const int first_port = settings.number("port", 8080);
  const int last_port = first_port + settings.number("spare.ports", 0);
  for (int port = first_port;; ++port) {
    try {
      Listener listener(host, port);
      listener.route("/", root_ + "/index");
      listener.route("/health", "builtin:health");
      if (settings.number("metrics", 0)) listener.route("/metrics", "builtin:metrics");
      log_.write("listening on " + host + ":" + to_string(port));
      listener.serve(workers_);
      return;
    } catch (const AddressInUse &busy) {
      log_.write("port " + to_string(busy.port) + " is taken");
      if (port == last_port) throw;
    }
  }
}

int start_server(const char *settings_path) {
  try {
    Settings settings(settings_path);
    Server(settings).run(settings);
    return 0;
  } catch (const SettingsError &error) {
    print_fatal("missing setting: " + error.key);
    return 2;
  } catch (...) {
    print_fatal("the server could not start");
    return 1;
  }
}
