// One __try with a filter: read through a pointer that may be bad.
#define ACCESS_VIOLATION 0xC0000005ul

int read_word(const int *address);

int read_or(const int *address, int fallback) {
  __try {
    return read_word(address);
  } __except (_exception_code() == ACCESS_VIOLATION) {
    return fallback;
  }
}
