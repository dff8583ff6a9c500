#include "learners/logistic/separation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/random.hpp"

namespace chalkline {
namespace {

double middle_of(std::vector<double>& values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

/// Each atom lies about a usual distance from its median, on either side.
Frame ordinary_rows(const Frame& frame) {
  constexpr int count = 16;
  Frame ordinary{.rows = Indices(count), .orthogonal = frame.orthogonal};
  Random random(1);
  for (int index = 0; index < std::ssize(frame.atoms); ++index) {
    const auto atom = frame.atom(index);
    std::vector<double> values(atom.begin(), atom.end());
    const double median = middle_of(values);
    for (double& value : values) value = std::abs(value - median);
    std::erase(values, 0.0);
    const double distance = values.empty() ? 0 : middle_of(values);
    for (double& value : ordinary.atoms.emplace_back(Atom{Array(count)}).values)
      value = median + (random.below(2) == 0 ? -distance : distance) * random.uniform(0.5, 1);
  }
  return ordinary;
}

}  // namespace

// A row on the boundary has a margin of 0 only to within rounding. That is judged by the size of
// the direction among ordinary rows: beside its size at an outlier, any margin would pass for 0.
bool SeparationCheck::separates(const DoubleDoubleVector& direction) {
  if (!ordinary_) ordinary_ = ordinary_rows(exact_.frame);
  const Vector any_class = Vector::Zero(ordinary_->size());
  const ExactMargins ordinary{*ordinary_, exact_.basis, any_class, exact_.rivals};
  const double rounding = 1e-10 * ordinary.of(direction).cwiseAbs().maxCoeff();
  const Matrix margins = exact_.of(direction);
  return margins.minCoeff() >= -rounding && margins.maxCoeff() > 1e3 * rounding;
}

bool SeparationWatch::is_last(const Array& margins, const Array& change, const Check& separates) {
  // A row that is certain, before the step and after it, has no say in the fit.
  const double size = (margins.min(margins + change) < 100).select(change, 0).abs().maxCoeff();
  const bool all_right = margins.minCoeff() > 1e-6;
  if (!separated_ && !all_right && size < 0.25) overlap_ = true;
  if (overlap_) {
    // Steps shrink fast until only rounding is left.
    return converged_ = size <= 1e-7 || (size >= std::exchange(last_size_, size) && size < 1e-3);
  }
  // A trace of the coefficients outweighs the step's rounding at rows that are far out.
  constexpr double trace = 1e-13;
  if (!separated_) {
    if (!all_right && (change + trace * margins).minCoeff() < -1e-11) return false;
    separated_ = all_right ? separates(1, 0) : separates(trace, 1);
    if (!separated_) ++false_alarms_;
  }
  return separated_ &&
         (margins.minCoeff() > 1 || (margins > certain_ || change.abs() < 1e-8).all());
}

std::string unsettled_note() {
  return "Newton's method did not settle: on the rows that decide the fit, the columns are too "
         "nearly alike to tell whether the classes overlap. The fit shown is the best that was "
         "found, and has no standard errors. Use fewer columns or a lower degree, or take the "
         "logarithm of a skewed column.";
}

}  // namespace chalkline
