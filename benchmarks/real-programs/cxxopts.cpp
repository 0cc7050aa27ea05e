// Declare options, parse three command lines, and print the help. Nothing throws.
#include <cstdio>
#include <cxxopts.hpp>

int main() {
  cxxopts::Options options("pack", "Pack files into an archive");
  options.add_options()
      ("v,verbose", "Say what is done")
      ("l,level", "Compression level", cxxopts::value<int>()->default_value("6"))
      ("o,output", "The archive", cxxopts::value<std::string>())
      ("r,ratio", "Least ratio worth keeping", cxxopts::value<double>()->default_value("0.9"))
      ("files", "What to pack", cxxopts::value<std::vector<std::string>>());
  options.parse_positional({"files"});
  std::vector<std::vector<const char *>> lines = {
      {"pack", "-v", "--level=9", "-o", "all.zip", "a.txt", "b.txt"},
      {"pack", "--output", "a rather long name for an archive.zip", "-r", "0.5", "c.txt"},
      {"pack", "-l", "1", "-o", "x.zip", "--files", "d,e,f", "g"}};
  for (auto &line : lines) {
    auto parsed = options.parse(line.size(), line.data());
    printf("%zu %d %s %g %zu\n", parsed.count("verbose"), parsed["level"].as<int>(),
           parsed["output"].as<std::string>().c_str(), parsed["ratio"].as<double>(),
           parsed["files"].as<std::vector<std::string>>().size());
  }
  puts(options.help().c_str());
}
