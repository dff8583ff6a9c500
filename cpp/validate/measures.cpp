#include "validate/measures.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "validate/threshold.hpp"

namespace chalkline {
namespace {

Outcomes on_rows_of(const Outcomes& outcomes, const Outcomes& other) {
  Indices rows = other.rows;
  std::ranges::sort(rows);
  Indices entries;
  for (int i = 0; i < std::ssize(outcomes.rows); ++i) {
    if (std::ranges::binary_search(rows, outcomes.rows[i])) entries.push_back(i);
  }
  return outcomes.subset(entries);
}

}  // namespace

double measure_of(const Outcomes& outcomes, Metric metric) {
  const Array weights = outcomes.weights;
  const Array y = outcomes.observed;
  const Array guess = outcomes.predicted;
  const auto mean = [&](const Array& values) { return (weights * values).sum() / weights.sum(); };
  const auto share = [&](const Eigen::ArrayX<bool>& rows) { return mean(rows.cast<double>()); };
  const Array is_event = (y == 1).cast<double>();
  if (y.size() == 0 || (metric >= Metric::Auc && outcomes.chances.size() == 0))
    return not_available;
  switch (metric) {
    case Metric::Mse:
    case Metric::ErrorRate: return error_of(outcomes);
    case Metric::Rmse: return std::sqrt(error_of(outcomes));
    case Metric::Mae: return mean((y - guess).abs());
    case Metric::R2:
      return moments_of(y).spread > 0 ? 1 - error_of(outcomes) / mean((y - mean(y)).square())
                                      : not_available;
    case Metric::BalancedError: {
      const Matrix counts = confusion_of(outcomes);
      return 1 - mean_of_folds(counts.diagonal().cwiseQuotient(counts.rowwise().sum())).value;
    }
    case Metric::Auc:
      return is_event.minCoeff() < is_event.maxCoeff() ? roc_curve(is_event, outcomes.chances).area
                                                       : not_available;
    case Metric::LogLoss: {
      if (outcomes.are_margins) return not_available;
      // A tree can be sure and wrong, which would cost without limit.
      const Array p = outcomes.chances;
      return mean(-(y == 1).select(p, 1 - p).max(1e-15).log());
    }
    case Metric::Precision: return share(y == 1 && guess == 1) / share(guess == 1);
    case Metric::Recall: break;
  }
  return share(y == 1 && guess == 1) / share(y == 1);
}

Vector by_fold(const Outcomes& outcomes, Metric metric) {
  std::map<int, Indices> entries;
  for (int i = 0; i < std::ssize(outcomes.folds); ++i) entries[outcomes.folds[i]].push_back(i);
  Vector values(entries.size());
  Index place = 0;
  for (const auto& [fold, own] : entries)
    values[place++] = measure_of(outcomes.subset(own), metric);
  return values;
}

Measurement mean_of_folds(const Vector& values) {
  const Array known = known_in_order(values);
  if (known.size() == 0) return {};
  if (known.size() == 1) return {known[0]};
  return {known.mean(), standard_deviation(known) / std::sqrt(known.size())};
}

Measurement measurement_of(const Outcomes& outcomes, Metric metric) {
  Measurement found = mean_of_folds(by_fold(outcomes, metric));
  if (metric != Metric::Auc || std::isnan(found.value)) found.value = measure_of(outcomes, metric);
  return found;
}

Measurement paired_difference(const Outcomes& first, const Outcomes& second, Metric metric) {
  const Outcomes a = on_rows_of(first, second);
  const Outcomes b = on_rows_of(second, first);
  return {measurement_of(a, metric).value - measurement_of(b, metric).value,
          mean_of_folds(by_fold(a, metric) - by_fold(b, metric)).standard_error};
}

Matrix confusion_of(const Outcomes& outcomes) {
  const auto classes = std::ssize(outcomes.classes);
  Matrix counts = Matrix::Zero(classes, classes);
  for (Index i = 0; classes > 0 && i < outcomes.observed.size(); ++i)
    counts(static_cast<Index>(outcomes.observed[i]), static_cast<Index>(outcomes.predicted[i])) +=
        outcomes.weights[i];
  return counts;
}

}  // namespace chalkline
