#pragma once

#include <Eigen/Core>
#include <limits>
#include <numeric>
#include <string>
#include <vector>

namespace chalkline {

using Names = std::vector<std::string>;
using Indices = std::vector<int>;
using Array = Eigen::ArrayXd;
using Index = Eigen::Index;
using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
/// An array, vector or column, without a copy.
using Numbers = Eigen::Ref<const Array>;

inline constexpr double not_available = std::numeric_limits<double>::quiet_NaN();
inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// 0 … count − 1.
inline Indices indices_below(Index count) {
  Indices all(count);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

}  // namespace chalkline
