// clang: -O2
// The two loads are joined above the call, so the second byte is read although `require` throws
// to say that there is none.
void require(int bytes);
unsigned read16(const unsigned char *__restrict data) {
  unsigned low = data[0];
  require(2);
  return low | data[1] << 8;
}
