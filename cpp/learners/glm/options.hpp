#pragma once

#include "data/frame.hpp"
#include "optimize/descent.hpp"

namespace chalkline {

/// The options that linear and logistic regression share.
struct GlmOptions {
  /// Adds ½λ Σ θⱼ² to the mean loss, for the θ of standardised columns other than the intercept.
  double ridge = 0;
  /// Adds λ Σ |θⱼ|, for the same θ. With a ridge as well, it is the elastic net.
  double lasso = 0;
  Family basis = Family::None;
  double basis_size = Expansion().size;
  /// Whether descent works on standardised columns.
  bool standardize = true;
  DescentOptions descent;
  /// For the solver `Given`, which fits nothing: coefficients to report on, in the data's units.
  Vector theta;
  /// The column that says how much each row counts, or "".
  std::string weights;

  [[nodiscard]] bool is_penalised() const { return ridge > 0 || lasso > 0; }
  [[nodiscard]] Preparation preparation() const { return {{basis, basis_size}, weights, true}; }
};

}  // namespace chalkline
