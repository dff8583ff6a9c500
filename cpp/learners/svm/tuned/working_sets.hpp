#pragma once

#include "learners/svm/smo.hpp"

namespace chalkline::tuned {

/// Where libsvm stops. A fit that gets no nearer than this has not converged.
inline constexpr double settled_gap = 1e-3;

/// `smo` on the rows that most need it, again and again. Most rows sit at an end of their range, so
/// each move is far cheaper than among them all. Past `settled_gap` it goes on to 10⁻¹⁰, if that
/// does not take much longer. The dual may go through the rows twice, as a regression's does.
void solve_by_working_sets(const KernelRows& rows, Dual& dual);

}  // namespace chalkline::tuned
