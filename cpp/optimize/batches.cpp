#include "optimize/batches.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/error.hpp"
#include "core/random.hpp"

namespace chalkline {

Draws Draws::from_seed(double seed) { return {1 + Random(seed).below(modulus - 1)}; }

int Draws::next() { return state = static_cast<int>(std::uint64_t{48'271} * state % modulus); }

Batches::Batches(Index rows, double size, Draws draws) : rows_(rows), size_(rows), draws_(draws) {
  require_whole(size, "batch", 0);
  if (size > 0 && size < static_cast<double>(rows)) size_ = static_cast<Index>(size);
}

const Indices& Batches::next() {
  if (dealt_ == 0) {
    order_ = indices_below(rows_);
    for (Index i = size_ < rows_ ? rows_ - 1 : 0; i > 0; --i)
      std::swap(order_[i], order_[draws_.next() % (i + 1)]);
  }
  const Index end = std::min(dealt_ + size_, rows_);
  batch_.assign(order_.begin() + dealt_, order_.begin() + end);
  dealt_ = end % rows_;
  return batch_;
}

}  // namespace chalkline
