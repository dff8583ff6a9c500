#pragma once

#include <cstdint>
#include <string>

#include "numeric/moments.hpp"

namespace chalkline {

enum class Family : std::uint8_t { None, Gaussian, Sine };

/// Puts `size` basis functions φ₁(x), φ₂(x), … in the place of each numeric feature x.
struct Expansion {
  Family family = Family::None;
  double size = 5;

  /// φⱼ for j from 1, where u runs from 0 to 1 across the training values of x.
  [[nodiscard]] Array function(const Array& u, int j) const;
  /// "gaussian(x)", to which each column's number is added.
  [[nodiscard]] std::string label(const std::string& feature) const;
};

}  // namespace chalkline
