#include "learners/logistic/deviance.hpp"

#include <cmath>

#include "data/response.hpp"
#include "learners/glm/solvers.hpp"
#include "optimize/newton.hpp"

namespace chalkline {
namespace {

/// The summed loss of the model with only the intercept and the offset, if there are any.
double null_loss(const FitSummary& fit, const Design& design) {
  const Frame& frame = design.frame;
  const Array weights = fit.row_weights();
  const Vector& y = fit.cases.observed;
  if (frame.offset.size() > 0) {
    WrittenOut each{{}, y, weights};
    if (!frame.counted.empty()) each = written_out(frame);
    const Array offset = frame.counted.empty() ? frame.offset : Array(frame.offset(each.rows));
    const Matrix ones = Matrix::Ones(offset.size(), 1);
    const LogLoss loss(ones, each.is_event, {each.weights, offset});
    const Vector zero = Vector::Zero(1);
    return weights.sum() * loss.at(design.has_intercept() ? newton(loss, zero).theta : zero).loss;
  }
  const auto classes = std::ssize(fit.classes);
  if (!design.has_intercept()) return weights.sum() * std::log(classes);
  Array totals = Array::Zero(classes);
  if (classes == 2) {
    totals << (weights * (1 - y.array())).sum(), (weights * y.array()).sum();
  } else {
    for (Index i = 0; i < y.size(); ++i) totals[static_cast<Index>(y[i])] += weights[i];
  }
  return -(totals * (totals / totals.sum()).log()).sum();
}

}  // namespace

void measure_binomial(FitSummary& fit, const Frame& frame, const Array& scores) {
  if (frame.counted.empty()) {
    fit.measure_likelihood(log_losses(scores, fit.cases.observed));
    return;
  }
  const Array y = fit.cases.observed;
  fit.measure_likelihood(share_losses(scores, y));
  const Array weights = fit.row_weights();
  // The likelihood of counts has the number of orders that they could have come in.
  double orders = 0;
  for (Index i = 0; i < y.size(); ++i) {
    const double total = frame.totals[i];
    orders += weights[i] / total *
              (std::lgamma(total + 1) - std::lgamma(total * y[i] + 1) -
               std::lgamma(total * (1 - y[i]) + 1));
  }
  const double loss = (weights * fit.cases.error.array()).sum();
  fit.metrics.log_likelihood = orders - loss;
  fit.metrics.deviance = std::max(0.0, 2 * (loss - (weights * least_losses(y)).sum()));
}

void compare_with_null(FitSummary& fit, const Design& design) {
  const auto rivals = static_cast<double>(fit.classes.size() - 1);
  const double parameters = rivals * static_cast<double>(design.names.size() - fit.aliased.size());
  const double floor = design.frame.counted.empty()
                           ? 0
                           : (fit.row_weights() * least_losses(fit.cases.observed)).sum();
  fit.metrics.null_deviance = std::max(0.0, 2 * (null_loss(fit, design) - floor));
  fit.metrics.residual_df = rivals * fit.n - parameters;
  fit.metrics.null_df = rivals * (fit.n - (design.has_intercept() ? 1 : 0));
  add_criteria(fit, parameters);
}

}  // namespace chalkline
