#pragma once

#include <picojson.h>

#include <string>

// The settings of a program, which are kept as a JSON object.
class Settings {
public:
  // Gives a message if the text is not a JSON object, and otherwise nothing.
  std::string load(const std::string &text);
  double number(const std::string &key, double fallback) const;
  void set(const std::string &key, const std::string &text);

private:
  picojson::object values_;
};
