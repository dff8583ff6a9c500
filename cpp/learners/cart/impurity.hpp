#pragma once

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <cmath>
#include <span>

#include "learners/cart/options.hpp"

namespace chalkline {

/// The targets on one side of a split, summed up so that moving a row across is quick.
class TargetSums {
 public:
  /// 0 classes is a regression.
  TargetSums(int classes, Criterion criterion) : counts_(classes), criterion_(criterion) {}

  /// A `weight` of −1 takes a row out again.
  void add(double target, double weight = 1) {
    rows_ += weight;
    if (counts_.empty()) {
      sum_ += weight * target;
      squares_ += weight * target * target;
    } else {
      counts_[static_cast<size_t>(target)] += weight;
    }
  }

  void add(const TargetSums& other, double weight = 1) {
    rows_ += weight * other.rows_;
    sum_ += weight * other.sum_;
    squares_ += weight * other.squares_;
    for (size_t k = 0; k < counts_.size(); ++k) counts_[k] += weight * other.counts_[k];
  }

  [[nodiscard]] TargetSums emptied() const {
    return {static_cast<int>(counts_.size()), criterion_};
  }
  [[nodiscard]] double rows() const { return rows_; }
  [[nodiscard]] std::span<const double> counts() const { return {counts_.data(), counts_.size()}; }
  /// Of the targets, or of the last class's 0 or 1.
  [[nodiscard]] double mean() const { return (counts_.empty() ? sum_ : counts_.back()) / rows_; }

  /// Rows times impurity: the RSS; or n·(1 − Σ p²), −n·Σ p log₂ p or n·(1 − max p).
  [[nodiscard]] double cost() const {
    if (counts_.empty()) return squares_ - sum_ * sum_ / rows_;
    double total = 0;
    switch (criterion_) {
      case Criterion::Gini:
        for (const double count : counts_) total += count * count;
        return rows_ - total / rows_;
      case Criterion::Entropy:
        for (const double count : counts_)
          total -= count > 0 ? count * std::log2(count / rows_) : 0;
        return total;
      case Criterion::Misclassification: break;
    }
    return rows_ - std::ranges::max(counts_);
  }

 private:
  boost::container::small_vector<double, 4> counts_;
  Criterion criterion_;
  double rows_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

}  // namespace chalkline
