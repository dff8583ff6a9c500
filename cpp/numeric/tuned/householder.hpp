#pragma once

#include "numeric/moments.hpp"

namespace chalkline::tuned {

/// The R of [X y] = Q·R, by Householder reflections. Twice the work of going through XᵀX, but it
/// loses half as many digits. `y` may have no columns. Each block of rows is folded into the
/// triangle so far, so Q is never stored.
Matrix qr_root(const Matrix& x, const Matrix& y);

}  // namespace chalkline::tuned
