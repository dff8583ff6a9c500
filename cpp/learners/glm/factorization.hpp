#pragma once

#include <cstdint>

#include "data/basis.hpp"

namespace chalkline {

/// The least-squares problem Z·γ ≈ y reduced to R·γ = c, with R upper triangular and RᵀR = ZᵀZ.
struct TriangularSystem {
  Matrix r;
  Vector c;
  /// Columns of Z that are combinations of earlier ones. If there are any, R is of no use.
  Indices redundant;

  [[nodiscard]] Vector solve() const;
  [[nodiscard]] Matrix inverse() const;
  /// Q = Z·R⁻¹, whose columns are orthonormal.
  [[nodiscard]] Matrix orthonormal(Matrix z) const;
};

enum class Factorization : std::uint8_t { Qr, NormalEquations };

/// A design's independent columns in a well-conditioned basis, ready to be solved.
struct Reduced {
  /// Positions in the design.
  Indices kept;
  Basis basis;
  /// The system is of the rows of Z times these square roots of their weights, if they have any.
  Vector root_weights;
  /// It refers to the design.
  ModelMatrix z;
  TriangularSystem system;
  /// QR takes over when the normal equations would lose half their digits. They take over from it
  /// for a large table of which they lose next to none.
  Factorization used = Factorization::Qr;
};

/// `y` has been multiplied by any `root_weights` already.
Reduced reduce(const Design& design, const Vector& y, Factorization method,
               const Vector& root_weights = {});

}  // namespace chalkline
