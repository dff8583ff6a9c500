#pragma once

#include <cstdint>
#include <vector>

#include "data/design.hpp"

namespace chalkline {

/// (x / unit)^power · P_degree(x) for one atom x.
struct BasisFactor {
  int atom = 0;
  int power = 0;
  int degree = 0;
};

struct BasisAtom {
  double unit = 1;
  Polynomials polynomials;
};

/// Columns Z that span the same space as chosen columns of X, and are far from parallel.
///
/// The columns 1, year, year², … are nearly parallel, and rounding them loses what tells them
/// apart. Wherever the lower powers are in the model too, a power is swapped for the orthogonal
/// polynomial of its degree. Then Z = X·T, a fit γ to Z is the fit θ = T·γ to X, and predictions
/// are made from γ. For plain columns this is just standardising.
struct Basis {
  std::vector<BasisAtom> atoms;
  /// Each column of Z as a product.
  std::vector<std::vector<BasisFactor>> columns;

  /// Which columns may be mixed into a column. With `Earlier`, column j of Z is redundant exactly
  /// when column j of X is.
  enum class Mixing : std::uint8_t { Earlier, Any };

  static Basis conditioned(const Design& design, const Indices& chosen, Mixing mixing);
  /// Z = X.
  static Basis plain(const Design& design, const Indices& chosen);

  /// Z, which refers to the frame.
  [[nodiscard]] ModelMatrix view(const Frame& frame) const;
  [[nodiscard]] DoubleDoubleVector wide_row(const Frame& frame, Index row) const;
  /// The columns of T.
  [[nodiscard]] std::vector<DoubleDoubleVector> change_of_basis() const;
};

}  // namespace chalkline
