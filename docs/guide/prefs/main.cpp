// Reads a line of JSON settings for each window, and prints the window's size.
#include <iostream>

#include "settings.h"

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    Settings settings;
    std::string error = settings.load(line);
    if (error.empty())
      std::cout << settings.number("width", 80) << 'x' << settings.number("height", 24) << '\n';
    else
      std::cout << error << '\n';
  }
}
