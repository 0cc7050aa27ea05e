// Checks the members of a memory-mapped archive. Any read of the view can fault, so the parser
// runs under __except, and each resource is given back by a __finally.
#define IN_PAGE_ERROR 0xC0000006ul
#define BAD_CHECKSUM 0xE0000001ul

struct member { unsigned offset, size, checksum; };

int open_file(const char *path);
void close_file(int file);
const unsigned char *map_view(int file, unsigned *size);
void unmap_view(const unsigned char *view);
unsigned read_u32(const unsigned char *at);
unsigned crc32(const unsigned char *bytes, unsigned size);
void raise_status(unsigned long code);
void report_member(unsigned index, unsigned long code);

static struct member read_member(const unsigned char *view, unsigned index) {
  const unsigned char *entry = view + 4 + 12 * index;
  return (struct member){read_u32(entry), read_u32(entry + 4), read_u32(entry + 8)};
}

static int is_damage(unsigned long code) { return code == BAD_CHECKSUM || code == IN_PAGE_ERROR; }

// The number of sound members, or -1 if the directory cannot be read.
int check_archive(const char *path) {
  int file = open_file(path), sound = -1;
  if (file < 0) return -1;
  __try {
    unsigned size;
    const unsigned char *view = map_view(file, &size);
    if (!view) __leave;
    __try {
      unsigned count = 0;
      __try {
        if (size >= 4) count = read_u32(view);
      } __except (_exception_code() == IN_PAGE_ERROR) {
        size = 0;
      }
      if (size < 4 || count > (size - 4) / 12) __leave;
      sound = 0;
      for (unsigned index = 0; index < count; ++index) {
        __try {
          struct member member = read_member(view, index);
          if (member.offset > size || member.size > size - member.offset) continue;
          if (crc32(view + member.offset, member.size) != member.checksum)
            raise_status(BAD_CHECKSUM);
          ++sound;
        } __except (is_damage(_exception_code())) {
          report_member(index, _exception_code());
        }
      }
    } __finally {
      unmap_view(view);
    }
  } __finally {
    close_file(file);
  }
  return sound;
}
