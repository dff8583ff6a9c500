// Compiled for speed: it runs for each row.

#include "learners/svm/kernel.hpp"

#include <utility>

#include "core/error.hpp"
#include "numeric/tuned/exponential.hpp"
#include "numeric/tuned/passes.hpp"

namespace chalkline {

KernelRows::KernelRows(const Kernel& kernel, Matrix rows)
    : kernel_(kernel), x_(std::move(rows)), squares_(x_.rowwise().squaredNorm()) {
  if (tuned::all_finite(1e8 * kernel.gamma * squares_) && tuned::all_finite(1e8 * diagonal()))
    return;
  throw InputError("not-finite",
                   "The kernel’s values are too large to hold. Standardise the features, lower "
                   "“gamma” or “degree”, or stay nearer to the data.");
}

Array KernelRows::with(const Vector& point) const {
  if (kernel_.kind != KernelKind::Radial) {
    Array products = tuned::product(x_, point);
    raise(products);
    return products;
  }
  // ‖u − v‖² = ‖u‖² + ‖v‖² − 2 u·v.
  Array powers = kernel_.gamma * (squares_ + point.squaredNorm());
  tuned::add_product(x_, -2 * kernel_.gamma * point, powers.data());
  tuned::exp_of_minus_size(powers.data(), powers.size(), powers.data());
  return powers;
}

Array KernelRows::diagonal() const {
  if (kernel_.kind == KernelKind::Radial) return Array::Ones(x_.rows());
  Array products = squares_;
  raise(products);
  return products;
}

void KernelRows::raise(Array& products) const {
  if (kernel_.kind == KernelKind::Linear) return;
  const Array base = kernel_.gamma * products + 1;
  products = base;
  for (int power = 1; power < kernel_.degree; ++power) products *= base;
}

}  // namespace chalkline
