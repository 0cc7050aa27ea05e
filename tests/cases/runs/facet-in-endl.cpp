// `endl` widens its newline outside the stream's own handler.
#include <locale>
#include <sstream>
struct Loud : std::ctype<wchar_t> { wchar_t do_widen(char) const override { throw 1; } };
void end(std::wostream &out) noexcept { out << std::endl; }
int main() { try { std::wostringstream out; out.imbue(std::locale(out.getloc(), new Loud)); end(out); } catch (...) {} }
