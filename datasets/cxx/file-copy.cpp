// Replaces a file atomically. Three resource wrappers undo the work in reverse order on failure.
struct IoError { int code; };
struct DiskFull : IoError {};

int sys_open(const char *path, bool for_writing) noexcept;
int sys_read(int file, char *bytes, int size) noexcept;
int sys_write(int file, const char *bytes, int size) noexcept;
int sys_rename(const char *from, const char *to) noexcept;
void sys_close(int file) noexcept;
void sys_remove(const char *path) noexcept;
void show_progress(long long bytes);  // throws when the user cancels
bool ask_to_free_space();

constexpr int no_space = -28;

__attribute__((noinline)) static int checked(int result) {
  if (result == no_space) throw DiskFull{{result}};
  if (result < 0) throw IoError{result};
  return result;
}

class File {
public:
  File(const char *path, bool for_writing) : handle_(checked(sys_open(path, for_writing))) {}
  ~File() { sys_close(handle_); }
  File(const File &) = delete;
  int read(char *bytes, int size) { return checked(sys_read(handle_, bytes, size)); }
  void write(const char *bytes, int size) {
    for (int done = 0; done < size;) done += checked(sys_write(handle_, bytes + done, size - done));
  }

private:
  int handle_;
};

struct Buffer {
  static constexpr int size = 1 << 16;
  char *const bytes = new char[size];
  ~Buffer() { delete[] bytes; }
};

class Draft {
public:
  explicit Draft(const char *path) : path_(path) {}
  ~Draft() {
    if (!published_) sys_remove(path_);
  }
  void publish(const char *name) {
    checked(sys_rename(path_, name));
    published_ = true;
  }

private:
  const char *path_;
  bool published_ = false;
};

long long replace_file(const char *from, const char *to, const char *scratch) {
  File input(from, false);
  Draft draft(scratch);
  long long total = 0;
  {
    File output(scratch, true);
    Buffer buffer;
    while (int size = input.read(buffer.bytes, Buffer::size)) {
      output.write(buffer.bytes, size);
      total += size;
      show_progress(total);
    }
  }
  draft.publish(to);
  return total;
}

// 0 on success, or the system's error code.
int save_copy(const char *from, const char *to, const char *scratch) {
  for (;;) {
    try {
      replace_file(from, to, scratch);
      return 0;
    } catch (const DiskFull &error) {
      if (!ask_to_free_space()) return error.code;
    } catch (const IoError &error) {
      return error.code;
    }
  }
}
