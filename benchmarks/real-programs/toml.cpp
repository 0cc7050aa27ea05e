// Parse a document, read values from it, and write it out again. Nothing throws.
#include <cstdio>
#include <sstream>
#include <toml.hpp>

int main() {
  std::istringstream text(R"(title = "A document with a title that needs the heap"
[server]
host = "localhost"
ports = [8000, 8001, 8002]
timeout = 2.5
[[users]]
name = "amy"
admin = true
[[users]]
name = "bob"
limits = { files = 64, memory = 0x1000 }
)");
  auto document = toml::parse(text, "example.toml");
  auto ports = toml::find<std::vector<int>>(document, "server", "ports");
  printf("%s %zu %g\n", toml::find<std::string>(document, "title").c_str(), ports.size(),
         toml::find<double>(document, "server", "timeout"));
  puts(toml::format(document).c_str());
}
