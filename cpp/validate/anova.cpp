#include "validate/anova.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "stats/distributions.hpp"

namespace chalkline {
namespace {

Indices shared_rows(const Table& table, const std::vector<Spec>& specs) {
  Indices shared = frame_for(table, specs[0]).rows;
  for (size_t i = 1; i < specs.size(); ++i) {
    const Indices own = frame_for(table, specs[i]).rows;
    std::erase_if(shared, [&](int row) { return !std::ranges::binary_search(own, row); });
  }
  return shared;
}

[[noreturn]] void refuse_model() {
  throw InputError("option",
                   "This needs linear or logistic models that are fitted exactly, with no penalty. "
                   "With three classes or more, use softmax.");
}

}  // namespace

double deviance_of(const Fit& fit) {
  const auto deviance = fit.classes.empty() ? fit.metrics.rss : fit.metrics.deviance;
  if (deviance && fit.metrics.residual_df) return *deviance;
  refuse_model();
}

Anova anova(const Table& table, const std::vector<Spec>& specs) {
  if (specs.size() < 2) throw InputError("option", "anova needs two models or more.");
  const Table shared = table.subset(shared_rows(table, specs));
  Anova found{.n = shared.rows};
  std::optional<Fit> first;
  for (const Spec& spec : specs) {
    if (!std::holds_alternative<Linear::Options>(spec.options) &&
        !std::holds_alternative<Logistic::Options>(spec.options))
      refuse_model();
    const Fit fit = fit_model(shared, spec);
    if (!first) first = fit;
    if (fit.target != first->target || fit.classes != first->classes ||
        fit.row_weights().matrix() != first->row_weights().matrix()) {
      throw InputError("option",
                       "To be compared, models must be of one kind and have the same weights and "
                       "target, such as " +
                           in_quotes(first->target) + ".");
    }
    found.rows.push_back({fit.metrics.residual_df.value_or(0), deviance_of(fit)});
  }
  const AnovaRow largest = std::ranges::min(found.rows, {}, &AnovaRow::df);
  const bool is_linear = first && first->classes.empty();
  for (size_t i = 1; i < found.rows.size(); ++i) {
    AnovaRow& row = found.rows[i];
    const double added = found.rows[i - 1].df - row.df;
    const double saved = found.rows[i - 1].deviance - row.deviance;
    if (added == 0 || saved / added < 0) continue;
    if (!is_linear) {
      row.statistic = saved;
      row.p = chi_squared_upper_tail(std::abs(saved), std::abs(added));
    } else if (largest.df > 0 && largest.deviance > 0) {
      row.statistic = saved / added / (largest.deviance / largest.df);
      row.p = f_upper_tail(row.statistic, std::abs(added), largest.df);
    }
  }
  return found;
}

}  // namespace chalkline
