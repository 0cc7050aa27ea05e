/* Each throw says whether it may move into a helper.

   In a header, one that may is moved even if no other shares its helper. */
#ifndef THROWS_H
#define THROWS_H
#include <cerrno>
#include <cstdio>
#include <stdexcept>
#include <string>
#if __cplusplus >= 202002L
#include <source_location>
#endif

namespace lib {
struct Mark { int line; };
struct Noisy {
  ~Noisy() { std::puts("~Noisy"); }
  const char *text() const { return "noisy"; }
};
struct Error : std::runtime_error {
  explicit Error(const std::string &m) : runtime_error("string " + m) {}
  explicit Error(std::string &&m) : runtime_error("moved " + m) {}
  explicit Error(long n) : runtime_error("long " + std::to_string(n)) {}
  explicit Error(char *) : runtime_error("pointer") {}
  Error(const Mark &at, const std::string &m) : runtime_error(std::to_string(at.line) + m) {}
  Error(int a, int b) : runtime_error(std::to_string(a) + "," + std::to_string(b)) {}
  Error(int &count, bool) : runtime_error("counted") { ++count; }
};
struct Small : std::runtime_error {
  explicit Small(long) : runtime_error("long") {}
  explicit Small(const int &&) : runtime_error("rvalue") {}
};
struct Here : std::runtime_error {
  explicit Here(const char *, int line = __builtin_LINE()) : runtime_error(std::to_string(line)) {}
};
class Secret : public std::runtime_error {
  explicit Secret(const char *m) : runtime_error(m) {}
  friend void fail(int, struct State &);
};
struct State {
  static const int limit = 9;
  int bits : 4;
  int count;
  char buffer[4];
  std::string name;
  Mark mark() { buffer[0] = 'X'; return Mark{++count}; }
};
const char *const MESSAGE = " constant";
#define FAIL(text) throw Error(std::string(text))
#define SAY(statement) do { std::puts(#statement); statement; } while (0)

template <class T> void generic(T value) {
  if (!value) throw Error(Mark{1}, "in a template");  // moves
  throw Error(value);  // stays
}
constexpr int positive(int n) { return n > 0 ? n : throw Error(Mark{2}, "constexpr"); }  // stays

inline void fail(int which, State &s) {
  const char *const changing = s.buffer;
  std::string local = "local";
  switch (which) {
  case 0: throw Error(s.mark(), MESSAGE);  // moves
  case 1: throw Error(s.mark(), changing);  // stays
  case 2: throw Error(s.count++, s.mark().line);  // stays
  case 3: throw Error(s.bits, State::limit);  // moves
  case 4: throw Error("a " + s.name + '!' + std::to_string(s.count));  // moves
  case 5: throw Error(std::move(local));  // moves
  case 6: throw Error(local);  // moves
  case 7: throw Error(s.count, true);  // moves
  case 8: throw Error(Mark{__LINE__}, __func__);  // moves
  case 9: throw Here("where");  // stays
  case 10: throw Secret("private");  // stays
  case 11: throw Error(Mark{3}, Noisy().text());  // stays
  case 12: FAIL("macro");
  case 13: SAY(throw Error(Mark{4}, "spelt out"););  // stays
  case 14: try { generic(0L); } catch (...) { throw; }  // stays
  // fall through
  case 15: generic(5L); break;
  case 16: positive(-which); break;
  case 17: [=] { throw Error(Mark{which}, local); }(); break;  // moves
  case 18: throw Error{s.count, 2};  // moves
  case 19: throw Error(0 + static_cast<char *>(nullptr));  // moves
  case 20: throw Small(s.count + 1);  // stays
  case 21: if (s.count > 99) throw Error(7); else throw Error(s.count);  // moves
  case 22:
    throw Error(  // moves
        Mark{5}, "over " + s.name
                     + " lines");
#if __cplusplus >= 202002L
  case 23: throw Error(Mark{int(std::source_location::current().column())}, "");  // stays
  case 24: { auto [line] = s.mark(); throw Error(line, s.bits); }  // moves
#endif
  }
  std::printf("line %d\n", __LINE__);
}
}
#endif
