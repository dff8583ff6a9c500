#pragma once

#include <memory>
#include <vector>

#include "numeric/scaling.hpp"
#include "numeric/tuned/products.hpp"

namespace chalkline {

/// A tall matrix that is not written out. A column is (x − centre) · gain, where x is numbers that
/// are held elsewhere, and must outlive this, or is the dummy of one level of a category. A
/// category costs one look-up for each row, however many dummies it has.
class ModelMatrix {
 public:
  ModelMatrix() = default;
  /// With no columns yet.
  explicit ModelMatrix(Index rows) : rows_(rows) {}
  // NOLINTNEXTLINE(google-explicit-constructor): a matrix is one as it stands.
  ModelMatrix(const Matrix& x);

  void add(const double* x, double centre = 0, double gain = 1);
  void add_own(Array x);
  /// `codes` has whole numbers below `levels`.
  void add_dummy(const Array& codes, Index levels, int level, double centre, double gain);
  /// Of columns that are not scaled yet: gives each a standard deviation of 1, or a mean of 0, or
  /// both. Those before `first` stay as they are. `spreads` gets each one’s root mean square about
  /// its mean.
  Scaling standardize(Index first, bool centres, bool scales = true, Vector* spreads = nullptr);

  [[nodiscard]] Index rows() const { return rows_; }
  [[nodiscard]] Index cols() const { return std::ssize(numbers_) + std::ssize(dummies_); }
  [[nodiscard]] Matrix dense() const { return dense(0, rows_); }
  [[nodiscard]] Matrix dense(Index first, Index count) const;
  [[nodiscard]] ModelMatrix subset(const Indices& rows) const;

  [[nodiscard]] Vector times(const Vector& theta) const;
  [[nodiscard]] Vector transposed_times(const Numbers& v) const;
  /// Xᵀ·diag(w)·X.
  [[nodiscard]] Matrix gram(const Numbers& weights) const;
  /// An estimate of that from about `wanted` rows, which are drawn in proportion to what they add
  /// to it.
  [[nodiscard]] Matrix sketched_gram(const Numbers& weights, Index wanted) const;
  [[nodiscard]] const Array& squared_row_lengths() const;

  // The two products for `count` rows from `first` on, so that both can use a block while it is in
  // the cache.
  [[nodiscard]] Index block() const { return tuned::block_for(std::ssize(numbers_)); }
  void add_product(Index first, Index count, const double* theta, double* sums) const;
  void add_transposed_product(Index first, Index count, const double* v, double* sums) const;

 private:
  struct Category {
    const double* source;
    std::shared_ptr<const Indices> codes;
    Index levels;
  };

  struct Dummy {
    int place;
    int category;
    int level;
    double centre;
    double gain;
  };

  /// For each level of a category, the sum of `v` over its rows.
  static Array by_level(const Category& category, Index first, Index count, const double* v);
  [[nodiscard]] Matrix gram_with_dummies(const Matrix& of_numbers, const Numbers& weights) const;

  Index rows_ = 0;
  std::vector<tuned::ScaledColumn> numbers_;
  /// Of each of those among all the columns.
  Indices places_;
  std::vector<Category> categories_;
  std::vector<Dummy> dummies_;
  std::vector<std::shared_ptr<const Array>> owned_;
  mutable Array lengths_;
};

}  // namespace chalkline
