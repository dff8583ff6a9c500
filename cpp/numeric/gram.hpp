#pragma once

#include <optional>

#include "numeric/moments.hpp"

namespace chalkline {

/// The upper triangle R with RᵀR = `gram`, unless a column is so nearly a combination of the
/// earlier ones that less than the share `least_new` of its length is new.
std::optional<Matrix> cholesky_root(const Matrix& gram, double least_new = 0);

/// The directions v with X·v = 0.
struct NullSpace {
  /// The columns of X that are combinations of earlier ones.
  Indices redundant;
  /// A direction for each of those: 1 of that column, less the combination.
  Matrix directions;

  /// 1 for each redundant column. As a ridge's λ, it holds those coefficients at 0 and so picks one
  /// of the fits that are equally good.
  [[nodiscard]] Vector indicator() const;
};

/// From XᵀX. A column counts as redundant if less than 10⁻⁵ of its length is new, which is as near
/// to 0 as squares can tell.
NullSpace null_space(const Matrix& gram);

}  // namespace chalkline
