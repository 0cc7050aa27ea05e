#include "settings.h"

std::string Settings::load(const std::string &text) {
  picojson::value parsed;
  std::string error = picojson::parse(parsed, text);
  if (!error.empty())
    return error;
  if (!parsed.is<picojson::object>())
    return "the settings are not an object";
  values_.swap(parsed.get<picojson::object>());
  return "";
}

double Settings::number(const std::string &key, double fallback) const {
  try {
    return values_.at(key).get<double>();
  } catch (const std::exception &) {
    return fallback;
  }
}

void Settings::set(const std::string &key, const std::string &text) {
  values_[key].set<std::string>(text);
}
