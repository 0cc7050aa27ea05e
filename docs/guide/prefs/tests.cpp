#include <cstdio>

#include "settings.h"

static bool keeps_a_number_when_text_changes() {
  Settings settings;
  if (!settings.load(R"({"width": 100, "theme": "light"})").empty())
    return false;
  settings.set("theme", "dark");
  return settings.number("width", 80) == 100 && settings.number("height", 24) == 24;
}

static bool refuses_bad_text() {
  Settings settings;
  return !settings.load("[1, 2]").empty() && !settings.load("{width").empty();
}

int main() {
  bool passed = keeps_a_number_when_text_changes() && refuses_bad_text();
  std::puts(passed ? "passed" : "FAILED");
  return !passed;
}
