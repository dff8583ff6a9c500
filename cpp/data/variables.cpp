#include "data/variables.hpp"

#include "core/limits.hpp"
#include "data/design.hpp"
#include "numeric/tuned/passes.hpp"

namespace chalkline {

std::vector<Variable> variables_of(const Frame& frame) {
  std::vector<Variable> all;
  for (const Term& term : frame.terms.list) {
    const Feature& feature = frame.features[term[0]];
    const size_t first = all.size();
    if (feature.is_category()) all.push_back({feature.label, feature.levels, feature.codes});
    for (size_t k = 0; k < feature.columns.size(); ++k) {
      all.push_back({feature.column_name(k), {}, frame.values(feature.columns[k])});
      if (!is_plain(feature.columns[k]) && !tuned::all_finite(all.back().values))
        refuse_magnitude(feature.label);
    }
    for (size_t j = first; j < all.size(); ++j) {
      for (const int i : feature.gaps) all[j].values[i] = not_available;
    }
    const auto count = static_cast<double>(all.size());
    limits::model_columns.enforce(count, "The formula makes at least");
    limits::cells.enforce(count * static_cast<double>(frame.size()), "The formula makes at least");
  }
  return all;
}

Names names_of(const std::vector<Variable>& variables) {
  Names names;
  for (const Variable& each : variables) names.push_back(each.name);
  return names;
}

}  // namespace chalkline
