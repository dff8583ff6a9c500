#pragma once

#include <string>
#include <vector>

namespace chalkline {

/// As R prints a number: no more digits than it needs, in the shorter of its two notations.
std::string number_text(double value, int digits = 15);

/// As R's formatC() writes it: 2.79e+03, where `number_text` has 2790.
std::string general_text(double value, int digits);

/// A positive value cut to so many significant digits, for a bound that must stay true.
double rounded_down(double value, int digits);

/// A whole number with thousands marks.
std::string count_text(double count);

std::string in_quotes(const std::string& text);

/// "“a”, “b” and “c”", cut short after eight.
std::string quoted_list(const std::vector<std::string>& items);

/// The candidate that `word` is most likely a slip for, or "" if none is close.
std::string closest_spelling(const std::string& word, const std::vector<std::string>& candidates);

}  // namespace chalkline
