#include <fstream>
struct Refuses : std::codecvt<char, char, std::mbstate_t> {
  bool do_always_noconv() const noexcept override { return false; }
  result do_out(state_type &, const char *, const char *, const char *&, char *, char *, char *&) const override { return error; }
};
void save(std::ofstream &file) noexcept { file << "x"; file.close(); }
int main() { try { std::ofstream file; file.imbue(std::locale(file.getloc(), new Refuses)); file.open("/dev/null"); save(file); } catch (...) {} }
