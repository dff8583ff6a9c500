#include "validate/diagnostics.hpp"

#include <algorithm>
#include <cmath>

#include "learners/glm/refinement.hpp"
#include "optimize/losses.hpp"
#include "stats/distributions.hpp"

namespace chalkline {
namespace {

/// R's qqnorm().
Vector normal_scores(const Vector& values) {
  Indices order = indices_below(values.size());
  std::erase_if(order, [&](int i) { return std::isnan(values[i]); });
  std::ranges::stable_sort(order, {}, [&](int i) { return values[i]; });
  const auto n = static_cast<double>(order.size());
  const double shift = n <= 10 ? 3.0 / 8 : 0.5;
  Vector scores = Vector::Constant(values.size(), not_available);
  for (int rank = 0; rank < std::ssize(order); ++rank)
    scores[order[rank]] = normal_quantile((rank + 1 - shift) / (n + 1 - 2 * shift));
  return scores;
}

/// A coefficient's variance, over what it would be with no other features.
void add_inflation(Diagnostics& found, const Fit& fit, const Design& design, const Array& weights) {
  const LinearScore& score = only_score(fit.predictor);
  const Vector errors = row_lengths(score.basis, score.error_root);
  const int first = design.has_intercept() ? 1 : 0;
  found.columns.assign(design.names.begin() + first, design.names.end());
  found.vif = Vector::Constant(std::ssize(found.columns), not_available);
  Index kept = first;
  for (int j = first; j < std::ssize(design.names); ++j) {
    if (std::isnan(fit.coefficients[j].estimate)) continue;
    const Array x = design.frame.values(design.columns[j]);
    const double centre = first == 1 ? (weights * x).sum() / weights.sum() : 0;
    found.vif[j - first] = (weights * ((x - centre) * errors[kept++]).square()).sum();
  }
}

}  // namespace

Diagnostics diagnose(const Table& table, const Spec& spec) {
  const Fit fit = fit_model(table, spec);
  const LinearScore& score = only_score(fit.predictor);
  const Design design(frame_for(table, spec));
  const Array z = score.at(design.frame);
  const Array y = fit.cases.observed;
  // The weights of the last step of weighted least squares, and the residuals that go with them.
  Array weights = fit.row_weights();
  Array residuals = weights.sqrt() * fit.cases.error.array();
  Array pearson = residuals;
  if (!fit.classes.empty()) {
    const Array error = y * sigmoid(-z) - (1 - y) * sigmoid(z);
    const Array variance = sigmoid(z) * sigmoid(-z);
    residuals =
        error.sign() * (2 * weights * (fit.cases.error.array() - least_losses(y)).max(0)).sqrt();
    pearson = (variance > 0).select(error * (weights / variance).sqrt(), 0);
    weights *= variance;
  }
  const Array leverage = (weights * score.unscaled_variance(design.frame)).min(1);
  const Array rest =
      (leverage < (score.sigma > 0 ? 1 - 1e-10 : 0)).select(1 - leverage, not_available);
  const auto parameters = static_cast<double>(score.weights.size());
  Diagnostics found{.rows = fit.cases.rows,
                    .scores = z,
                    .residuals = residuals,
                    .leverage = leverage,
                    .standardized = residuals / (score.sigma * rest.sqrt()),
                    .cooks = (pearson / (score.sigma * rest)).square() * leverage / parameters};
  found.normal_quantiles = normal_scores(found.standardized);
  add_inflation(found, fit, design, weights);
  return found;
}

}  // namespace chalkline
