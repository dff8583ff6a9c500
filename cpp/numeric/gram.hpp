#pragma once

#include <optional>

#include "numeric/moments.hpp"

namespace chalkline {

/// The upper triangle R with RᵀR = `gram`, unless a column is so nearly a combination of the
/// earlier ones that less than the share `least_new` of its length is new.
std::optional<Matrix> cholesky_root(const Matrix& gram, double least_new = 0);

}  // namespace chalkline
