// clang: -stdlib=libc++
#include <sstream>
static void on_event(std::ios::event event, std::ios_base &, int) { if (event == std::ios::imbue_event) throw 1; }
// libc++ passes the callback's exception on.
int main() {
  std::ostringstream out;
  out.register_callback(on_event, 0);
  try { out.imbue(std::locale::classic()); } catch (int) { return 7; }
}
