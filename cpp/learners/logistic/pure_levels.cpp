#include "learners/logistic/pure_levels.hpp"

#include <algorithm>
#include <ranges>

namespace chalkline {

PureLevels::PureLevels(const Frame& frame, const Vector& classes) {
  std::vector<const Feature*> categories;
  for (const Term& term : frame.terms.list) {
    if (!frame.features.empty() && term.size() == 1 && frame.features[term[0]].is_category())
      categories.push_back(&frame.features[term[0]]);
  }
  if (categories.empty()) return;
  other_rows_ = indices_below(classes.size());
  for (size_t before = classes.size() + 1; other_rows_.size() < before;) {
    before = other_rows_.size();
    for (const Feature* category : categories) take_from(*category, classes);
  }
}

void PureLevels::take_from(const Feature& category, const Vector& classes) {
  const auto code_of = [&](int row) { return static_cast<size_t>(category.codes[row]); };
  std::vector<unsigned> seen(category.levels.size());
  for (const int row : other_rows_) seen[code_of(row)] |= classes[row] == 0 ? 1U : 2U;
  Indices place(seen.size(), -1);
  for (int code = 0; code < std::ssize(seen); ++code) {
    if (seen[code] != 1 && seen[code] != 2) continue;
    place[code] = static_cast<int>(levels_.size());
    levels_.push_back({&category, code, seen[code] == 2 ? 1.0 : -1.0});
  }
  std::erase_if(other_rows_, [&](int row) {
    if (place[code_of(row)] < 0) return false;
    levels_[place[code_of(row)]].rows.push_back(row);
    rows_.push_back(row);
    return true;
  });
}

// A later level may move the rows of an earlier one the wrong way, so the earlier is moved last.
Array PureLevels::shifts(const Array& scores, double margin) const {
  Array all = Array::Zero(scores.size());
  for (const auto& [category, code, side, rows] : std::views::reverse(levels_)) {
    double lack = 0;
    for (const int row : rows) lack = std::max(lack, margin - side * (scores[row] + all[row]));
    all += (category->codes == code).cast<double>() * side * lack;
  }
  return all;
}

}  // namespace chalkline
