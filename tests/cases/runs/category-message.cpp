#include <system_error>
struct Codes : std::error_category {
  const char *name() const noexcept override { return "codes"; }
  std::string message(int) const override { throw 1; }
} codes;
int main() { try { std::system_error error(1, codes); } catch (int) { return 7; } }
