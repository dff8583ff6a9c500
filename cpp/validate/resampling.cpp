#include "validate/resampling.hpp"

#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "validate/diagnostics.hpp"
#include "validate/outcomes.hpp"

namespace chalkline {
namespace {

Vector medians_of(const Matrix& errors) {
  return Vector::NullaryExpr(errors.cols(), [&](Index j) {
    const Array sorted = known_in_order(errors.col(j));
    return sorted.size() > 0 ? quantile(sorted, 0.5) : not_available;
  });
}

/// A few rows drawn at random may be too alike to fit.
std::optional<Fit> fit_if_possible(const Table& rows, const Spec& spec) {
  try {
    return fit_sample(rows, spec, Sample::Part);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

Matrix bootstrap(const Table& table, const Spec& spec, int count, double first_seed) {
  const auto columns = std::ssize(fit_model(table, spec).coefficients);
  Matrix estimates = Matrix::Constant(count, columns, not_available);
  for (int i = 0; i < count; ++i) {
    const Table resample = table.subset(bootstrap_rows(table.rows, first_seed + i));
    const std::optional<Fit> fit = fit_if_possible(resample, spec);
    if (!fit || std::ssize(fit->coefficients) != columns) continue;
    for (Index j = 0; j < columns; ++j) estimates(i, j) = fit->coefficients[j].estimate;
  }
  return estimates;
}

Scatter scatter_of(const Vector& estimates) {
  const Array sorted = known_in_order(estimates);
  if (sorted.size() == 0) return {};
  if (sorted.size() == 1) return {sorted[0]};
  return {sorted.mean(), standard_deviation(sorted), quantile(sorted, 0.025),
          quantile(sorted, 0.975)};
}

Measurement bootstrap_measure(const Outcomes& outcomes, Metric metric) {
  const auto rows = static_cast<int>(outcomes.observed.size());
  if (rows == 0) return {};
  // Many rows give a small error, which need not be known so closely.
  Vector values(std::clamp(60'000 / rows, 40, 200));
  for (int i = 0; i < values.size(); ++i)
    values[i] = measure_of(outcomes.subset(bootstrap_rows(rows, i + 1)), metric);
  return {measure_of(outcomes, metric), scatter_of(values).sd};
}

Vector bin_counts(const Vector& values, double from, double to, int bins) {
  if (bins < 1 || !(to > from)) throw InputError("option", "A histogram needs bins of some width.");
  Vector counts = Vector::Zero(bins);
  for (const double value : known_in_order(values))
    ++counts[static_cast<Index>(std::clamp((value - from) / (to - from) * bins, 0.0, bins - 1.0))];
  return counts;
}

double leave_one_out_error(const Table& table, const Spec& spec) {
  const Diagnostics found = diagnose(table, spec);
  if (found.leverage.maxCoeff() > 1 - 1e-10) return not_available;
  return (found.residuals.array() / (1 - found.leverage.array())).square().mean();
}

LearningCurve learning_curve(const Table& table, const Spec& spec, int fewest, double seed) {
  const Table usable = table.subset(frame_for(table, spec).rows);
  const int most = usable.rows - std::max(1, usable.rows / 5);
  if (fewest < 1 || most <= fewest) return {};
  std::vector<double> sizes;
  for (const double power : Vector::LinSpaced(10, std::log(fewest), std::log(most)))
    sizes.push_back(std::round(std::exp(power)));
  sizes.erase(std::ranges::unique(sizes).begin(), sizes.end());

  const int shuffles = std::clamp(20'000 / usable.rows, 3, 31);
  Matrix training = Matrix::Constant(shuffles, std::ssize(sizes), not_available);
  Matrix held_out = training;
  Random random(seed);
  for (int i = 0; i < shuffles; ++i) {
    const Indices order = random.permutation(usable.rows);
    const Table test = usable.subset({order.begin() + most, order.end()});
    for (Index j = 0; j < training.cols(); ++j) {
      const Table train = usable.subset({order.begin(), order.begin() + std::lround(sizes[j])});
      const std::optional<Fit> fit = fit_if_possible(train, spec);
      if (!fit) continue;
      training(i, j) = error_of(outcomes_of(train, fit->predictor));
      held_out(i, j) = error_of(outcomes_of(test, fit->predictor));
    }
  }
  return {Vector::Map(sizes.data(), std::ssize(sizes)), medians_of(training), medians_of(held_out)};
}

BiasVariance bias_variance(const Matrix& fits, const Vector& truth) {
  if (fits.size() == 0) return {.variance = not_available};
  BiasVariance found{.mean_fit = fits.rowwise().mean()};
  found.variance = (fits.colwise() - found.mean_fit).array().square().mean();
  if (truth.size() == fits.rows())
    found.squared_bias = (found.mean_fit - truth).array().square().mean();
  return found;
}

}  // namespace chalkline
