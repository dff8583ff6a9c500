#include "validate/threshold.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "core/error.hpp"
#include "table/table.hpp"

namespace chalkline {
namespace {

void check_two_classes(const Vector& observed, const Vector& scores) {
  const Index events = (observed.array() == 1).count();
  const Index others = (observed.array() == 0).count();
  if (events == 0 || others == 0 || events + others != scores.size() ||
      observed.size() != scores.size() || scores.hasNaN()) {
    throw InputError("one-class", "This needs rows of both classes, 0 and 1, each with a score.");
  }
}

}  // namespace

Decisions decide(const Vector& observed, const Vector& scores, double threshold) {
  check_two_classes(observed, scores);
  Decisions made;
  for (Index i = 0; i < scores.size(); ++i) {
    if (observed[i] == 1) {
      ++(scores[i] >= threshold ? made.true_positives : made.false_negatives);
    } else {
      ++(scores[i] >= threshold ? made.false_positives : made.true_negatives);
    }
  }
  const auto n = static_cast<double>(scores.size());
  made.mistakes = made.false_positives + made.false_negatives;
  made.accuracy = (n - made.mistakes) / n;
  made.true_positive_rate = made.true_positives / observed.sum();
  made.false_positive_rate = made.false_positives / (n - observed.sum());
  return made;
}

Roc roc_curve(const Vector& observed, const Vector& scores) {
  check_two_classes(observed, scores);
  const Index n = scores.size();
  std::vector<Index> order(n);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](Index a, Index b) { return scores[a] > scores[b]; });

  // Each row is a threshold, and the non-events and the events that reach it.
  Matrix points(n + 1, 3);
  points.row(0) << infinity, 0, 0;
  Index last = 0;
  for (const Index i : order) {
    if (last == 0 || scores[i] != points(last, 0)) {
      points.row(last + 1) = points.row(last);
      points(++last, 0) = scores[i];
    }
    ++points(last, observed[i] == 1 ? 2 : 1);
  }
  const Vector x = points.col(1).head(last + 1) / points(last, 1);
  const Vector y = points.col(2).head(last + 1) / points(last, 2);
  const double area = (x.tail(last) - x.head(last)).dot(y.tail(last) + y.head(last)) / 2;
  return {points.col(0).head(last + 1), x, y, area};
}

ThresholdCurve threshold_curve(const Vector& observed, const Vector& scores) {
  const Roc roc = roc_curve(observed, scores);
  const auto n = static_cast<double>(observed.size());
  const double events = observed.sum();
  const Array found = (roc.true_positive_rate * events).array().round();
  const Array alarms = (roc.false_positive_rate * (n - events)).array().round();
  const Array precision = found / (found + alarms);
  const Index last = found.size() - 1;
  return {roc,
          found,
          alarms,
          (found + alarms) / n,
          precision,
          (events - found + alarms) / n,
          ((found.tail(last) - found.head(last)) * precision.tail(last)).sum() / events};
}

double logit(double probability) { return std::log(probability / (1 - probability)); }

std::optional<double> crossing(const Vector& theta, double level) {
  const double x = theta.size() == 2 ? (level - theta[0]) / theta[1] : not_available;
  return std::isfinite(x) ? std::optional(x) : std::nullopt;
}

Vector separating_shifts(const Vector& column, const Vector& outcomes, double amount) {
  Indices complete;
  for (int i = 0; i < std::min(column.size(), outcomes.size()); ++i) {
    if (!std::isnan(column[i] + outcomes[i])) complete.push_back(i);
  }
  const Vector x = column(complete);
  const Vector observed = outcomes(complete);
  check_two_classes(observed, x);
  const auto is_event = observed.array() == 1;
  const double direction = (observed.array() - observed.mean()).matrix().dot(x) >= 0 ? 1 : -1;
  const Array along = direction * x;
  const double overlap =
      is_event.select(-infinity, along).maxCoeff() - is_event.select(along, infinity).minCoeff();
  const double distance = std::max(overlap, 0.0) + (x.maxCoeff() - x.minCoeff()) / 8;
  return Vector{{-0.5, 0.5}} * (direction * amount * distance);
}

}  // namespace chalkline
