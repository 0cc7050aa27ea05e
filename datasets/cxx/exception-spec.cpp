// A C++14 plug-in boundary: dynamic exception specifications become filter clauses, and
// noexcept becomes a pad that terminates.
struct Error { int code; };
struct IoError : Error {};
struct FormatError : Error {};

int open_stream(int id);
void close_stream(int stream) noexcept;
int read_header(int stream);
int decode_frame(int stream, int index);
void flush_log();

class Stream {
public:
  explicit Stream(int id) : handle_(open_stream(id)) {}
  ~Stream() { close_stream(handle_); }
  Stream(const Stream &) = delete;
  int handle() const { return handle_; }

private:
  int handle_;
};

int count_frames(int id) throw(IoError, FormatError) {
  Stream stream(id);
  return read_header(stream.handle());
}

int decode_all(int id) throw(IoError) {
  Stream stream(id);
  int frames = read_header(stream.handle());
  int decoded = 0;
  for (int index = 0; index < frames; ++index) {
    try {
      decoded += decode_frame(stream.handle(), index);
    } catch (const FormatError &) {
      break;
    }
  }
  return decoded;
}

int probe_plugin(int id) throw() {
  try {
    return count_frames(id);
  } catch (const IoError &error) {
    return -error.code;
  } catch (const Error &) {
    return 0;
  }
}

void shut_down() noexcept { flush_log(); }
