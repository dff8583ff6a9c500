#include "learners/logistic/boundary.hpp"

#include "core/error.hpp"

namespace chalkline {

Projection project(const Vector& theta, const Vector& point) {
  if (theta.size() != point.size() + 1)
    throw InputError("option", "“theta” needs θ₀ and one number for each feature.");
  const Vector normal = theta.tail(point.size());
  const double norm = normal.stableNorm();
  if (norm == 0)
    throw InputError("option",
                     "With every θ but θ₀ at 0 there is no boundary. Give one of them a value.");
  const double score = theta[0] + normal.dot(point);
  return {score, norm, score / norm, point - score / norm * normal / norm};
}

CompletedSquares complete_squares(const Vector& theta) {
  if (theta.size() != 5 || (theta.tail(2).array() == 0).any()) {
    throw InputError("option", "This needs five coefficients, with both squares in use.");
  }
  const Vector centre = -theta.segment(1, 2).cwiseQuotient(2 * theta.tail(2));
  return {centre, Vector{{theta[0] - theta.tail(2).dot(centre.cwiseAbs2()), theta[3], theta[4]}}};
}

}  // namespace chalkline
