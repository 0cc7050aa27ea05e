#include "throws.h"

__attribute__((noinline)) static void check(int n, const lib::Mark &at) {
  if (n == 100) throw lib::Error(at, "message 100");  // moves
  if (n == 101) throw lib::Error(at, "message 101");  // moves
  if (n == 102) throw lib::Error(at, "message 102");  // moves
  if (n == 103) throw lib::Error(at, "message 103");  // moves
  if (n == 104) throw lib::Error(at, "message 104");  // moves
  if (n == 105) throw lib::Error(at, "message 105");  // moves
  if (n == 106) throw lib::Error(at, "message 106");  // moves
  if (n == 107) throw lib::Error(at, "message 107");  // moves
  if (n == 108) throw lib::Error(at, "message 108");  // moves
  if (n == 109) throw lib::Error(at, "message 109");  // moves
  if (n == 110) throw lib::Error(at, "message 110");  // moves
  if (n == 111) throw lib::Error(at, "message 111");  // moves
  if (n == 112) throw lib::Error(at, "message 112");  // moves
  if (n == 113) throw lib::Error(at, "message 113");  // moves
  if (n == 114) throw lib::Error(at, "message 114");  // moves
  if (n == 115) throw lib::Error(at, "message 115");  // moves
  if (n == 116) throw lib::Error(at, "message 116");  // moves
  if (n == 117) throw lib::Error(at, "message 117");  // moves
  if (n == 118) throw lib::Error(at, "message 118");  // moves
  if (n == 119) throw lib::Error(at, "message 119");  // moves
  if (n == 120) throw lib::Error(at, "message 120");  // moves
  if (n == 121) throw lib::Error(at, "message 121");  // moves
  if (n == 122) throw lib::Error(at, "message 122");  // moves
  if (n == 123) throw lib::Error(at, "message 123");  // moves
}

int main() {
  for (int which = 0; which < 26; which++) {
    lib::State state = {3, 0, "abc", "name"};
    try {
      check(which == 25 ? 110 : which, lib::Mark{which});
      lib::fail(which, state);
    } catch (const std::exception &error) {
      std::printf("%d: %s, count %d, line %d\n", which, error.what(), state.count, __LINE__);
    }
  }
}
