#pragma once

#include <cstdint>

#include "numeric/tuned/products.hpp"

namespace chalkline {

enum class KernelKind : std::uint8_t { Radial, Linear, Polynomial };

/// K(u, v): e^(−γ‖u − v‖²), or u·v, or (γ u·v + 1)^degree.
struct Kernel {
  KernelKind kind = KernelKind::Radial;
  double gamma = 1;
  int degree = 3;
};

/// Some rows, ready to be compared with any point.
class KernelRows {
 public:
  KernelRows(const Kernel& kernel, Matrix rows);

  [[nodiscard]] const Matrix& x() const { return x_; }
  [[nodiscard]] const Kernel& kernel() const { return kernel_; }
  /// K(row, point) for each row.
  [[nodiscard]] Array with(const Vector& point) const;
  /// K(row, row).
  [[nodiscard]] Array diagonal() const;

 private:
  void raise(Array& products) const;

  Kernel kernel_;
  Matrix x_;
  Array squares_;
};

}  // namespace chalkline
