// Declare options and a subcommand, parse three command lines, and print the help. Nothing throws.
#include <CLI/CLI.hpp>
#include <cstdio>

int main() {
  CLI::App app{"Pack files into an archive", "pack"};
  bool verbose = false;
  int level = 6;
  std::string output;
  std::vector<std::string> files;
  app.add_flag("-v,--verbose", verbose, "Say what is done");
  app.add_option("-l,--level", level, "Compression level")->check(CLI::Range(1, 9));
  app.add_option("-o,--output", output, "The archive")->required();
  app.add_subcommand("add", "Add files")->add_option("files", files, "What to pack");
  for (auto line : {"-v --level=9 -o all.zip add a.txt b.txt",
                    "--output \"a rather long name for an archive.zip\" add c.txt",
                    "-l 1 -o x.zip add d e f g"}) {
    app.parse(std::string(line));
    printf("%d %d %s %zu\n", verbose, level, output.c_str(), files.size());
  }
  puts(app.help().c_str());
}
