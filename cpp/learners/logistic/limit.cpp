#include "learners/logistic/limit.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>

#include "core/text.hpp"
#include "learners/glm/refinement.hpp"
#include "learners/glm/solvers.hpp"
#include "learners/logistic/margins.hpp"
#include "learners/logistic/quick_estimate.hpp"
#include "optimize/quasi_newton.hpp"
#include "optimize/softmax.hpp"

namespace chalkline {
namespace {

/// `theta` has the coefficients of each class but the first, end to end.
Matrix margins_at(const ModelMatrix& x, const Vector& theta, const Vector& classes) {
  Matrix scores(x.rows(), theta.size() / x.cols());
  for (Index k = 0; k < scores.cols(); ++k)
    scores.col(k) = x.times(theta.segment(k * x.cols(), x.cols()));
  return margins_of(scores, classes);
}

/// Of all the boundaries that separate, a ridge tends to the one with the widest margin. This puts
/// a small ridge's boundary in the estimate and gives its margins, if it does separate.
std::optional<Matrix> widen(const Design& design, const Vector& classes, Index rivals,
                            Estimate& estimate) {
  constexpr double lambda = 1e-4;
  Vector theta;
  if (rivals == 1) {
    theta = ridge_coefficients(design, estimate.kept, classes, make_loss<LogLoss>, lambda)
                .value_or(Vector::Zero(std::ssize(estimate.kept)));
  } else {
    Matrix each = softmax_with_ridge(design, estimate.kept, classes, rivals + 1, lambda);
    theta = (each.rightCols(rivals).colwise() - each.col(0)).reshaped();
  }
  Matrix margins = margins_at(design.view(estimate.kept), theta, classes);
  if (!(margins.minCoeff() > 0.1)) return std::nullopt;
  estimate.basis = Basis::plain(design, estimate.kept);
  estimate.gamma = widened(theta);
  return margins;
}

/// What to multiply margins above 0 by, for a deviance of 0.01. That is nearly 2 Σ w·e^(−margin),
/// whose logarithm is almost a straight line in the factor.
double steepness(const Matrix& margins, const Array& offset, const Vector& weights) {
  const Array all = margins.reshaped();
  Array logs = Array::Constant(all.size(), std::log(2 / 0.01));
  if (offset.size() > 0) logs -= offset;
  if (weights.size() > 0) logs += weights.array().max(1).log().replicate(margins.cols(), 1);
  double factor = 1 / all.minCoeff();
  for (int step = 0; step < 8; ++step) {
    const Array powers = logs - factor * all;
    const Array terms = (powers - powers.maxCoeff()).max(-700).exp();
    factor += (powers.maxCoeff() + std::log(terms.sum())) * terms.sum() / (terms * all).sum();
    factor = std::max(factor, 1 / all.minCoeff());
  }
  return factor;
}

/// Of the rows that overlap. Empty if rounding hides which coefficients they determine.
Matrix standard_errors_without(const Eigen::ArrayXX<bool>& is_certain, const Design& design,
                               const Vector& classes, const Estimate& estimate) {
  const ModelMatrix x = estimate.basis.view(design.frame);
  const Index rivals = is_certain.cols();
  const Index size = x.cols();
  // So far behind, a rival has a probability of exactly 0.
  Matrix offsets = scores_behind(is_certain.cast<double>() * 1e4, classes);
  if (design.frame.offset.size() > 0) offsets.col(1) += design.frame.offset.matrix();
  const SoftmaxLoss overlap(x, classes, Matrix::Identity(rivals + 1, rivals + 1).rightCols(rivals),
                            std::move(offsets), design.frame.weights);
  Matrix hessian = overlap.hessian(rounded(estimate.gamma));
  NullSpace free = null_space(hessian);
  hessian.diagonal() += free.indicator();
  const std::optional<Matrix> curvature = cholesky_root(hessian);
  if (!curvature || free.redundant.empty()) return {};
  free.directions.colwise().normalize();
  const Vector mixed = free.directions * Vector::LinSpaced(free.directions.cols(), 1, 2);
  if (!(is_certain || margins_at(x, mixed, classes).array().abs() < 1e-6).all()) return {};

  const Matrix root = covariance_root(*curvature, RowExtras{design.frame.weights}.total(x.rows()));
  const Array usual = row_lengths(estimate.basis, Matrix::Identity(size, size));
  Matrix errors(size, rivals);
  for (Index k = 0; k < rivals; ++k) {
    const Matrix own = free.directions.middleRows(k * size, size);
    errors.col(k) =
        (row_lengths(estimate.basis, own).array() > 1e-7 * usual)
            .select(infinity, row_lengths(estimate.basis, root.middleRows(k * size, size)));
  }
  return errors;
}

}  // namespace

void take_limit(const Design& design, const Vector& classes, Estimate& estimate) {
  const Frame& frame = design.frame;
  const auto size = std::ssize(estimate.kept);
  const Index rivals = std::ssize(estimate.gamma) / size;
  const bool needs_32_digits = cancels_in_doubles(estimate.gamma);
  Matrix margins = needs_32_digits
                       ? ExactMargins{frame, estimate.basis, classes, rivals}.of(estimate.gamma)
                       : margins_at(estimate.basis.view(frame), rounded(estimate.gamma), classes);
  const Array offset = frame.offset.size() > 0 ? Array(margins_of(frame.offset, classes)) : Array();
  if (margins.minCoeff() > 1e-6) {
    if (auto wider = widen(design, classes, rivals, estimate)) margins = std::move(*wider);
    const double factor = steepness(margins, offset, frame.weights);
    for (DoubleDouble& each : estimate.gamma) each = each * factor;
    estimate.standard_errors = Matrix::Constant(size, rivals, infinity);
    return;
  }
  if (needs_32_digits) return;
  if (offset.size() > 0) margins += offset.matrix();
  estimate.standard_errors = standard_errors_without(
      margins.array() > certain_margin(frame.weights), design, classes, estimate);
}

std::string separated_note(const Coefficients& coefficients) {
  Names apart;
  bool has_tests = false;
  for (const Coefficient& each : coefficients) {
    if (each.separated && std::ranges::count(apart, each.term) == 0) apart.push_back(each.term);
    has_tests |= !std::isnan(each.se);
  }
  if (!has_tests) {
    return "The classes are separated: to within rounding, a boundary exists that has no row on "
           "its "
           "wrong side, although some rows may lie on it. Larger coefficients always lower the "
           "loss, so no finite estimate exists, and no p-value.";
  }
  return "The classes are partly separated: some rows can be predicted perfectly, as when every "
         "row with a rare value is of one class. No finite estimate exists for " +
         quoted_list(apart) +
         ", and no p-value. The other coefficients and their tests come from the remaining rows.";
}

}  // namespace chalkline
