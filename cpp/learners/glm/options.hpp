#pragma once

#include "data/expansion.hpp"
#include "optimize/descent.hpp"

namespace chalkline {

/// The options that linear and logistic regression share.
struct GlmOptions {
  /// Adds ½λ Σ θⱼ² to the mean loss, for the θ of standardised columns other than the intercept.
  double ridge = 0;
  Family basis = Family::None;
  double basis_size = Expansion().size;
  /// Whether descent works on standardised columns.
  bool standardize = true;
  DescentOptions descent;
  /// For the solver `Given`, which fits nothing: coefficients to report on, in the data's units.
  Vector theta;
};

}  // namespace chalkline
