#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "data/variables.hpp"
#include "numeric/tuned/lanes.hpp"

namespace chalkline::tuned {

inline constexpr int most_bins = 256;

/// For each feature and bin, the sum of the targets and the number of rows.
using Histogram = std::vector<std::array<Lanes, most_bins>>;

/// The features with each value put in one of a few stretches. A category is its own bin.
class Bins {
 public:
  Bins(const std::vector<Variable>& features, int most);

  /// Each bin's least and greatest value.
  struct Ends {
    double least;
    double greatest;
  };
  [[nodiscard]] const std::vector<Ends>& ends(size_t feature) const { return ends_[feature]; }

  /// The bin of a row is `column(feature)[row * together]`.
  [[nodiscard]] const std::uint8_t* column(size_t feature) const {
    return &codes_[feature / together * rows_ * together + feature % together];
  }
  /// So many features lie side by side, to be counted in one pass that stays in the fastest cache.
  static constexpr size_t together = 4;

  void count_all(const Vector& targets, Histogram& histogram) const;
  void count(std::span<const int> rows, const Vector& targets, Histogram& histogram) const;

 private:
  size_t rows_;
  std::vector<std::vector<Ends>> ends_;
  std::vector<std::uint8_t> codes_;
  /// Of all the rows, which never change.
  std::vector<std::array<int, most_bins>> sizes_;
};

}  // namespace chalkline::tuned
