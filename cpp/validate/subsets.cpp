#include "validate/subsets.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/tuned/householder.hpp"
#include "validate/anova.hpp"

namespace chalkline {
namespace {

/// How many coefficients each column has.
double rivals_in(const Fit& fit) {
  return static_cast<double>(std::max<size_t>(fit.classes.size(), 2) - 1);
}

}  // namespace

Submodels::Submodels(const Table& table, const Spec& widest, Sample sample) : widest_(widest) {
  const Frame frame = frame_for(table, widest, sample);
  table_ = table.subset(frame.rows);
  terms_ = frame.terms;
  const Fit fit = fit_sample(table_, widest, sample);
  has_likelihood_ = fit.metrics.residual_df.has_value();
  has_redundancy_ = has_likelihood_ && !fit.aliased.empty();
  most_parameters_ = rivals_in(fit) * fit.n;
  needs_a_term_ = !terms_.intercept || !has_likelihood_;
  // Without an intercept, which dummies a category has depends on the other terms.
  if (has_likelihood_ && fit.classes.empty() && terms_.intercept) reduce_rows(Design(frame));
}

void Submodels::reduce_rows(const Design& design) {
  const Frame& frame = design.frame;
  Matrix x = design.matrix(design.all_columns());
  Scaling::standardizing(x, true).apply(x);
  Vector y = frame.target.data;
  if (frame.offset.size() > 0) y.array() -= frame.offset;
  y.array() -= y.mean();
  if (frame.weights.size() > 0) {
    x.array().colwise() *= frame.weights.array().sqrt();
    y.array() *= frame.weights.array().sqrt();
  }
  root_ = tuned::qr_root(x, y);
  for (const auto& sources : design.sources) {
    Term term;
    for (const auto& [variable, index] : sources) term.push_back(variable);
    const auto found = std::ranges::find(terms_.list, term);
    term_of_.push_back(found == terms_.list.end() ? -1
                                                  : static_cast<int>(found - terms_.list.begin()));
  }
}

Names Submodels::labels(const Subset& subset) const {
  Names all;
  for (size_t j = 0; j < size(); ++j) {
    if (subset[j]) all.push_back(terms_.label(terms_.list[j]));
  }
  return all;
}

Spec Submodels::spec(const Subset& subset) const {
  Names parts = labels(subset);
  for (const int offset : terms_.offsets) parts.push_back(deparse(terms_.variables[offset]));
  if (!terms_.intercept) parts.emplace_back("0");
  std::string features;
  for (const std::string& part : parts) features += (features.empty() ? "" : " + ") + part;
  Spec narrower = widest_;
  narrower.formula =
      deparse(terms_.required_target()) + " ~ " + (features.empty() ? "1" : features);
  return narrower;
}

bool Submodels::is_allowed(const Subset& subset) const {
  if (needs_a_term_ && std::ranges::count(subset, true) == 0) return false;
  for (size_t j = 0; j < size(); ++j) {
    if (!subset[j] || terms_.list[j].size() == 1) continue;
    for (size_t within = 0; within < j; ++within) {
      if (!subset[within] && std::ranges::includes(terms_.list[j], terms_.list[within]))
        return false;
    }
  }
  return true;
}

Misfit Submodels::misfit(const Subset& subset) const {
  const double n = rows();
  if (!is_quick()) {
    const Fit fit = fit_sample(table_, spec(subset), Sample::Part);
    const double deviance = deviance_of(fit);
    const double parameters = most_parameters_ - fit.metrics.residual_df.value_or(0);
    return {fit.classes.empty() ? n * std::log(deviance / n) : deviance, parameters};
  }
  // Gram–Schmidt on the subset's columns, taking each out of y as it goes.
  Matrix directions(root_.rows(), root_.cols());
  Vector rest = root_.rightCols(1);
  Index found = 0;
  for (Index j = 0; j < std::ssize(term_of_); ++j) {
    if (term_of_[j] >= 0 && !subset[term_of_[j]]) continue;
    auto fresh = directions.col(found) = root_.col(j);
    for (Index k = 0; k < found; ++k)
      fresh.head(j + 1) -=
          directions.col(k).head(j + 1).dot(fresh.head(j + 1)) * directions.col(k).head(j + 1);
    if (!(fresh.norm() > 1e-7 * root_.col(j).norm())) continue;
    fresh.normalize();
    rest -= fresh.dot(rest) * fresh;
    ++found;
  }
  // Fits that are perfect to within rounding are equally good.
  const double rss =
      std::max({rest.squaredNorm(), 1e-24 * root_.rightCols(1).squaredNorm(), 1e-300});
  return {n * std::log(rss / n), static_cast<double>(found)};
}

}  // namespace chalkline
