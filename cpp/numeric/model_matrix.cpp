#include "numeric/model_matrix.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

namespace chalkline {
namespace {

/// The entries between the dummies of categories c and d, from the weight that each pair of levels
/// has.
void fill_between(const auto& dummies, int c, int d, const Matrix& both, Matrix& gram) {
  const Vector of_a = both.rowwise().sum();
  const Vector of_b = both.colwise().sum();
  const double all = of_a.sum();
  for (const auto& b : dummies) {
    if (b.category != d) continue;
    for (const auto& a : dummies) {
      if (a.category != c) continue;
      gram(a.place, b.place) = gram(b.place, a.place) =
          a.gain * b.gain *
          (both(a.level, b.level) - a.centre * of_b[b.level] -
           b.centre * (of_a[a.level] - a.centre * all));
    }
  }
}

}  // namespace

ModelMatrix::ModelMatrix(const Matrix& x) : rows_(x.rows()) {
  for (Index j = 0; j < x.cols(); ++j) add(x.col(j).data());
}

void ModelMatrix::add(const double* x, double centre, double gain) {
  places_.push_back(static_cast<int>(cols()));
  numbers_.push_back({x, centre, gain});
}

void ModelMatrix::add_own(Array x) {
  add(owned_.emplace_back(std::make_shared<const Array>(std::move(x)))->data());
}

void ModelMatrix::add_dummy(const Array& codes, Index levels, int level, double centre,
                            double gain) {
  const auto category =
      std::ranges::find(categories_, codes.data(), &Category::source) - categories_.begin();
  if (category == std::ssize(categories_))
    categories_.push_back(
        {codes.data(), std::make_shared<const Indices>(codes.begin(), codes.end()), levels});
  dummies_.push_back({static_cast<int>(cols()), static_cast<int>(category), level, centre, gain});
}

Scaling ModelMatrix::standardize(Index first, bool centres, bool scales, Vector* spreads) {
  if (spreads != nullptr) spreads->resize(cols());
  Scaling scaling = Scaling::none(cols());
  const auto n = static_cast<double>(rows_);
  const auto scale = [&](auto& column, int place, Moments moments) {
    if (spreads != nullptr) (*spreads)[place] = moments.spread;
    if (place < first) return;
    if (centres) scaling.centre[place] = column.centre = moments.mean;
    if (scales && moments.spread > 0 && rows_ > 1)
      scaling.spread[place] = moments.spread * std::sqrt(n / (n - 1));
    // What differs only by rounding is constant, and once centred it is exactly 0.
    column.gain = centres && moments.spread == 0 ? 0 : 1 / scaling.spread[place];
  };
  const Vector shares = dummies_.empty() ? Vector() : transposed_times(Array::Ones(rows_)) / n;
  for (size_t j = 0; j < numbers_.size(); ++j)
    scale(numbers_[j], places_[j], moments_of(Array::Map(numbers_[j].x, rows_)));
  for (Dummy& dummy : dummies_) {
    const double share = shares[dummy.place];
    scale(dummy, dummy.place, {share, std::sqrt(share * (1 - share))});
  }
  return scaling;
}

Matrix ModelMatrix::dense(Index first, Index count) const {
  Matrix x(count, cols());
  for (size_t j = 0; j < numbers_.size(); ++j) {
    const auto [values, centre, gain] = numbers_[j];
    x.col(places_[j]) = (Array::Map(values + first, count) - centre) * gain;
  }
  for (const auto& [place, category, level, centre, gain] : dummies_) {
    const int* codes = categories_[category].codes->data() + first;
    for (Index i = 0; i < count; ++i) x(i, place) = ((codes[i] == level ? 1 : 0) - centre) * gain;
  }
  return x;
}

ModelMatrix ModelMatrix::subset(const Indices& rows) const {
  ModelMatrix part(std::ssize(rows));
  auto values = std::make_shared<Array>(rows.size() * numbers_.size());
  double* next = values->data();
  for (const auto& [x, centre, gain] : numbers_) {
    part.numbers_.push_back({next, centre, gain});
    for (const int row : rows) *next++ = x[row];
  }
  for (const auto& [source, codes, levels] : categories_) {
    Indices own = rows;
    for (int& code : own) code = (*codes)[code];
    part.categories_.push_back({nullptr, std::make_shared<const Indices>(std::move(own)), levels});
  }
  part.places_ = places_;
  part.dummies_ = dummies_;
  part.owned_ = {std::move(values)};
  return part;
}

Array ModelMatrix::by_level(const Category& category, Index first, Index count, const double* v) {
  Array sums = Array::Zero(category.levels);
  const int* codes = category.codes->data() + first;
  for (Index i = 0; i < count; ++i) sums[codes[i]] += v[i];
  return sums;
}

void ModelMatrix::add_product(Index first, Index count, const double* theta, double* sums) const {
  if (dummies_.empty()) {
    tuned::add_product(numbers_, first, count, theta, sums);
    return;
  }
  const Vector of_numbers = Vector::Map(theta, cols())(places_);
  tuned::add_product(numbers_, first, count, of_numbers.data(), sums);
  for (int c = 0; c < std::ssize(categories_); ++c) {
    Array effects = Array::Zero(categories_[c].levels);
    double shift = 0;
    for (const auto& [place, category, level, centre, gain] : dummies_) {
      if (category != c) continue;
      effects[level] += gain * theta[place];
      shift += gain * theta[place] * centre;
    }
    const int* codes = categories_[c].codes->data() + first;
    for (Index i = 0; i < count; ++i) sums[i] += effects[codes[i]] - shift;
  }
}

void ModelMatrix::add_transposed_product(Index first, Index count, const double* v,
                                         double* sums) const {
  if (dummies_.empty()) {
    tuned::add_transposed_product(numbers_, first, count, v, sums);
    return;
  }
  Vector of_numbers = Vector::Zero(std::ssize(numbers_));
  tuned::add_transposed_product(numbers_, first, count, v, of_numbers.data());
  for (size_t j = 0; j < places_.size(); ++j) sums[places_[j]] += of_numbers[static_cast<Index>(j)];
  std::vector<Array> totals;
  totals.reserve(categories_.size());
  for (const Category& category : categories_)
    totals.push_back(by_level(category, first, count, v));
  const double all = totals[0].sum();
  for (const auto& [place, category, level, centre, gain] : dummies_)
    sums[place] += gain * (totals[category][level] - centre * all);
}

Vector ModelMatrix::times(const Vector& theta) const {
  Vector sums = Vector::Zero(rows_);
  for (Index first = 0; first < rows_; first += 4096)
    add_product(first, std::min<Index>(4096, rows_ - first), theta.data(), &sums[first]);
  return sums;
}

Vector ModelMatrix::transposed_times(const Numbers& v) const {
  Vector sums = Vector::Zero(cols());
  for (Index first = 0; first < rows_; first += 4096)
    add_transposed_product(first, std::min<Index>(4096, rows_ - first), v.data() + first,
                           sums.data());
  return sums;
}

Matrix ModelMatrix::gram(const Numbers& weights) const {
  Matrix of_numbers = tuned::weighted_gram(numbers_, weights);
  if (dummies_.empty()) return of_numbers;
  return gram_with_dummies(of_numbers, weights);
}

// With a dummy d, Σ w·(d − centre)·z is the sum of w·z over its level's rows, less the centre times
// that over all.
Matrix ModelMatrix::gram_with_dummies(const Matrix& of_numbers, const Numbers& weights) const {
  Matrix gram(cols(), cols());
  const auto count = std::ssize(numbers_);
  for (Index j = 0; j < count; ++j) {
    const auto [x, centre, gain] = numbers_[j];
    const Array weighted = weights * (Array::Map(x, rows_) - centre) * gain;
    std::vector<Array> totals;
    totals.reserve(categories_.size());
    for (const Category& category : categories_)
      totals.push_back(by_level(category, 0, rows_, weighted.data()));
    const double all = totals[0].sum();
    for (const Dummy& a : dummies_)
      gram(a.place, places_[j]) = gram(places_[j], a.place) =
          a.gain * (totals[a.category][a.level] - a.centre * all);
    for (Index k = 0; k < count; ++k) gram(places_[k], places_[j]) = of_numbers(k, j);
  }
  for (int c = 0; c < std::ssize(categories_); ++c) {
    for (int d = 0; d <= c; ++d) {
      const Indices& down = *categories_[c].codes;
      const Indices& across = *categories_[d].codes;
      Matrix both = Matrix::Zero(categories_[c].levels, categories_[d].levels);
      for (Index i = 0; i < rows_; ++i) both(down[i], across[i]) += weights[i];
      fill_between(dummies_, c, d, both, gram);
    }
  }
  return gram;
}

const Array& ModelMatrix::squared_row_lengths() const {
  if (lengths_.size() == rows_) return lengths_;
  lengths_ = Array::Zero(rows_);
  for (const auto& [x, centre, gain] : numbers_)
    lengths_ += ((Array::Map(x, rows_) - centre) * gain).square();
  for (int c = 0; c < std::ssize(categories_); ++c) {
    Array squares = Array::Zero(categories_[c].levels);
    for (const auto& [place, category, level, centre, gain] : dummies_) {
      if (category != c) continue;
      squares += gain * gain * centre * centre;
      squares[level] += gain * gain * (1 - 2 * centre);
    }
    lengths_ += squares(*categories_[c].codes);
  }
  return lengths_;
}

Matrix ModelMatrix::sketched_gram(const Numbers& weights, Index wanted) const {
  if (2 * wanted > rows_ || numbers_.size() < dummies_.size()) return gram(weights);
  const Array& lengths = squared_row_lengths();
  const double certain = (weights * lengths).sum() / static_cast<double>(wanted);
  Indices drawn(rows_);
  Index count = 0;
  // Multiples of the golden ratio are spread more evenly than random numbers, and keep in step with
  // no pattern in the rows.
  constexpr std::uint32_t golden = 0x9E3779B9;
  const double unit = certain * 0x1p-31;
  for (int i = 0; i < rows_; ++i) {
    drawn[count] = i;
    count += weights[i] * lengths[i] >
                     unit * static_cast<int>(golden * static_cast<std::uint32_t>(i + 1) >> 1U)
                 ? 1
                 : 0;
  }
  drawn.resize(count);
  Array standing_for(count);
  for (Index i = 0; i < count; ++i)
    standing_for[i] = std::max(weights[drawn[i]], certain / lengths[drawn[i]]);
  return subset(drawn).gram(standing_for);
}

}  // namespace chalkline
