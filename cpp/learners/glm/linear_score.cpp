#include "learners/glm/linear_score.hpp"

#include <utility>

#include "core/error.hpp"
#include "learners/glm/refinement.hpp"
#include "numeric/tuned/passes.hpp"

namespace chalkline {

LinearScore LinearScore::of(Basis basis, const DoubleDoubleVector& gamma) {
  const Index count = cancels_in_doubles(gamma) ? std::ssize(gamma) : 0;
  return {std::move(basis), rounded(gamma),
          Vector::NullaryExpr(count, [&](Index j) { return gamma[j].low; })};
}

Vector LinearScore::at(const Frame& frame) const {
  Array total = basis.view(frame).times(weights);
  if (remainders.size() > 0) {
    DoubleDoubleVector gamma;
    for (Index j = 0; j < weights.size(); ++j) gamma.emplace_back(weights[j], remainders[j]);
    for (Index i = 0; i < total.size(); ++i)
      total[i] = dot(basis.wide_row(frame, i), gamma.data()).high;
  }
  if (frame.offset.size() > 0) total += frame.offset;
  if (!tuned::all_finite(total)) {
    throw InputError("not-finite", "A prediction is too large to hold. Stay nearer to the data.");
  }
  return total;
}

Array LinearScore::unscaled_variance(const Frame& frame) const {
  if (error_root.size() == 0 || error_root.rows() != weights.size()) {
    throw InputError(
        "option",
        "This needs a fit with standard errors. One that is penalised, separated, "
        "descended or set by hand has none, nor has one that passes through every row.");
  }
  return (basis.view(frame).dense() * error_root).rowwise().squaredNorm();
}

}  // namespace chalkline
