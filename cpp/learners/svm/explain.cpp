#include "learners/svm/explain.hpp"

#include <numbers>

#include "learners/predict.hpp"
#include "optimize/losses.hpp"

namespace chalkline {

KernelTerms kernel_terms(const Table& table, const Predictor& predictor) {
  const Svm::State& state = predictor.as<Svm>();
  const Svm::Machine& machine = state.machines.at(0);
  const Array kernels = KernelRows(state.kernel, machine.vectors)
                            .with(state.scaled(Design(probe_frame(table, predictor))).row(0));
  return {kernels, kernels * machine.weights.array()};
}

Street street_of(const Matrix& points, const Vector& classes, const Vector& theta,
                 const Vector& units) {
  if (points.cols() != 2 || units.size() != 2 || theta.size() != 3 ||
      points.rows() != classes.size() || classes.size() == 0 || theta.tail(2).isZero(0))
    throw InputError("option", "A line needs two different points. Move one of its handles.");
  const Array scores = (points * theta.tail(2)).array() + theta[0];
  Array distances = (2 * classes.array() - 1) * scores / theta.tail(2).cwiseProduct(units).norm();
  // Either class may be on either side.
  if ((distances < 0).count() > (distances > 0).count()) distances = -distances;
  Street street{.mistakes = static_cast<int>((distances <= 0).count())};
  street.margin = distances.minCoeff(&street.nearest);
  return street;
}

MarginLosses margin_losses(const Vector& margins) {
  return {(1 - margins.array()).max(0),
          log_losses(margins, Array::Ones(margins.size())) / std::numbers::ln2};
}

}  // namespace chalkline
