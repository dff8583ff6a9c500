#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <utility>

namespace chalkline {
namespace {

std::string printed(const char* format, int precision, double value) {
  std::array<char, 400> buffer{};
  std::snprintf(buffer.data(), buffer.size(), format, precision, value);
  return buffer.data();
}

/// Levenshtein's distance, blind to letter case.
size_t edit_distance(const std::string& from, const std::string& to) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  std::vector<size_t> cost(to.size() + 1);
  std::iota(cost.begin(), cost.end(), 0);
  for (const char letter : from) {
    size_t diagonal = cost[0]++;
    for (size_t j = 1; j < cost.size(); ++j) {
      const size_t replace = diagonal + (lower(letter) == lower(to[j - 1]) ? 0 : 1);
      diagonal = std::exchange(cost[j], std::min({replace, cost[j] + 1, cost[j - 1] + 1}));
    }
  }
  return cost.back();
}

}  // namespace

std::string number_text(double value, int digits) {
  if (std::isnan(value)) return "NaN";
  if (std::isinf(value)) return value > 0 ? "Inf" : "-Inf";
  if (value == 0) return "0";
  const std::string full = printed("%.*e", digits - 1, value);
  const size_t marker = full.find('e');
  int decimals = digits - 1;
  while (decimals > 0 && full[marker - (digits - decimals)] == '0') --decimals;
  const std::string scientific = printed("%.*e", decimals, value);
  const int exponent = std::stoi(full.substr(marker + 1));
  const std::string fixed = printed("%.*f", std::max(0, decimals - exponent), value);
  return fixed.size() <= scientific.size() ? fixed : scientific;
}

std::string general_text(double value, int digits) {
  if (std::isinf(value)) return value > 0 ? " Inf" : "-Inf";
  return printed("%.*g", digits, value + 0.0);
}

double rounded_down(double value, int digits) {
  std::string text = printed("%.*e", 13, value);
  text.erase(digits + 1, 14 - digits);
  return std::strtod(text.c_str(), nullptr);
}

std::string count_text(double count) {
  if (count >= 1e15) return number_text(count, 3);
  std::string text = printed("%.*f", 0, count);
  for (auto at = std::ssize(text) - 3; at > 0; at -= 3) text.insert(at, ",");
  return text;
}

std::string in_quotes(const std::string& text) { return "“" + text + "”"; }

std::string quoted_list(const std::vector<std::string>& items) {
  const size_t shown = std::min<size_t>(items.size(), 8);
  std::string list;
  for (size_t i = 0; i < shown; ++i) {
    if (i > 0) list += i + 1 == items.size() ? " and " : ", ";
    list += in_quotes(items[i]);
  }
  if (shown < items.size()) list += " and " + std::to_string(items.size() - shown) + " more";
  return list;
}

std::string closest_spelling(const std::string& word, const std::vector<std::string>& candidates) {
  std::string best;
  size_t fewest = std::min<size_t>(word.size() / 3, 3) + 1;
  for (const std::string& candidate : candidates) {
    if (std::abs(std::ssize(candidate) - std::ssize(word)) > 3) continue;
    const size_t edits = edit_distance(word, candidate);
    if (edits < fewest) {
      fewest = edits;
      best = candidate;
    }
  }
  return best;
}

}  // namespace chalkline
