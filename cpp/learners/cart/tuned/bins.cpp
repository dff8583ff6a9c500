#include "learners/cart/tuned/bins.hpp"

#include <algorithm>

#include "learners/cart/tuned/sorting.hpp"

namespace chalkline::tuned {

Bins::Bins(const std::vector<Variable>& features, int most)
    : rows_(features.empty() ? 0 : features[0].values.size()),
      ends_(features.size()),
      sizes_((features.size() + together - 1) / together * together) {
  codes_.resize(sizes_.size() * rows_);
  for (size_t j = 0; j < features.size(); ++j) {
    const Array& values = features[j].values;
    const std::vector<Ranked> sorted = tuned::rows_by_value(values);
    const bool each_has_one = !features[j].levels.empty() || sorted.back().rank < most;
    std::uint8_t* codes = &codes_[column(j) - codes_.data()];
    for (size_t first = 0, bin = 0; first < rows_; ++bin) {
      // An even share of the rows that are left, and any that equal the last of them.
      size_t last =
          first + (each_has_one ? 1 : std::max<size_t>(1, (rows_ - first) / (most - bin)));
      while (last < rows_ && sorted[last].rank == sorted[last - 1].rank) ++last;
      ends_[j].push_back({values[sorted[first].row], values[sorted[last - 1].row]});
      sizes_[j][bin] = static_cast<int>(last - first);
      for (; first < last; ++first)
        codes[sorted[first].row * together] = static_cast<std::uint8_t>(bin);
    }
  }
}

void Bins::count_all(const Vector& targets, Histogram& histogram) const {
  histogram.resize(sizes_.size());
  for (size_t j = 0; j < histogram.size(); j += together) {
    std::array<std::array<double, most_bins>, together> sums{};
    const std::uint8_t* codes = column(j);
    for (const double target : targets) {
      for (size_t k = 0; k < together; ++k) sums[k][codes[k]] += target;
      codes += together;
    }
    for (size_t k = 0; k < together; ++k) {
      for (size_t bin = 0; bin < most_bins; ++bin)
        histogram[j + k][bin] = Lanes{sums[k][bin], static_cast<double>(sizes_[j + k][bin])};
    }
  }
}

void Bins::count(std::span<const int> rows, const Vector& targets, Histogram& histogram) const {
  histogram.assign(sizes_.size(), {});
  std::vector<Lanes> terms(rows.size());
  for (size_t i = 0; i < rows.size(); ++i) terms[i] = Lanes{targets[rows[i]], 1};
  for (size_t j = 0; j < histogram.size(); j += together) {
    const std::uint8_t* codes = column(j);
    auto* sums = &histogram[j];
    const Lanes* term = terms.data();
    for (const int row : rows) {
      const Lanes own = *term++;
      for (size_t k = 0; k < together; ++k) sums[k][codes[row * together + k]] += own;
    }
  }
}

}  // namespace chalkline::tuned
