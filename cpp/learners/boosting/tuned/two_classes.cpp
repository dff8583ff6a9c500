#include "learners/boosting/tuned/two_classes.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/tuned/exponential.hpp"
#include "numeric/tuned/lanes.hpp"

namespace chalkline::tuned {

Residuals two_class_residuals(const double* z, const Vector& y) {
  // A product of so many numbers up to 2 cannot overflow.
  constexpr Index block = 1024;
  const Index n = y.size();
  Residuals found{Matrix(n, 1), Matrix(n, 1)};
  double* residuals = found.values.data();
  double* curvatures = found.curvatures.data();
  const Lanes one = held(1);
  const Lanes zero = held(0);
  for (Index first = 0; first < n; first += block) {
    const Index last = std::min(n, first + block);
    exp_of_minus_size(z + first, last - first, curvatures + first);
    Lanes product = one;
    Lanes excess = zero;
    const auto work_out = [&](Lanes score, Lanes is_event, Lanes power) {
      const Lanes side = is_event + is_event - one;
      const Lanes rightness = side * score;
      const Lanes larger_share = one / (one + power);
      const Lanes lesser_share = power * larger_share;
      product *= one + power;
      excess -= smaller(rightness, zero);
      return std::array{side * (rightness < zero ? larger_share : lesser_share),
                        larger_share * lesser_share};
    };
    Index i = first;
    for (; i + 1 < last; i += 2) {
      const auto [residual, curvature] = work_out(load(z + i), load(&y[i]), load(curvatures + i));
      store(residuals + i, residual);
      store(curvatures + i, curvature);
    }
    if (i < last) {
      const auto [residual, curvature] = work_out(Lanes{z[i]}, Lanes{y[i]}, Lanes{curvatures[i]});
      residuals[i] = residual[0];
      curvatures[i] = curvature[0];
    }
    found.loss += total(excess) + std::log(product[0]) + std::log(product[1]);
  }
  found.loss /= static_cast<double>(n);
  return found;
}

}  // namespace chalkline::tuned
