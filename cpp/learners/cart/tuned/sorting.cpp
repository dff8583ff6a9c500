#include "learners/cart/tuned/sorting.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <numeric>

namespace chalkline::tuned {
namespace {

constexpr unsigned digit_bits = 11;
constexpr unsigned digits = 3;

/// Whole numbers in the order of the values.
std::uint32_t key_of(double value) {
  constexpr double largest = std::numeric_limits<float>::max();
  // Adding 0 turns −0 into 0.
  const float rounded = static_cast<float>(std::clamp(value, -largest, largest)) + 0.0F;
  const auto bits = std::bit_cast<std::uint32_t>(rounded);
  return bits ^ ((0U - (bits >> 31U)) | 0x8000'0000U);
}

size_t digit_of(Ranked keyed, unsigned place) {
  return (static_cast<std::uint32_t>(keyed.rank) >> (place * digit_bits)) % (1U << digit_bits);
}

/// With each row's key in the place of its rank.
std::vector<Ranked> sorted_by_key(const Array& values) {
  std::vector<Ranked> rows(values.size());
  std::vector<std::array<int, 1U << digit_bits>> starts(digits);
  for (int row = 0; row < values.size(); ++row) {
    rows[row] = {row, static_cast<int>(key_of(values[row]))};
    for (unsigned place = 0; place < digits; ++place) ++starts[place][digit_of(rows[row], place)];
  }
  std::vector<Ranked> spare(rows.size());
  for (unsigned place = 0; place < digits; ++place) {
    auto& start = starts[place];
    std::exclusive_scan(start.begin(), start.end(), start.begin(), 0);
    for (const Ranked each : rows) spare[start[digit_of(each, place)]++] = each;
    rows.swap(spare);
  }
  return rows;
}

}  // namespace

std::vector<Ranked> rows_by_value(const Array& values) {
  std::vector<Ranked> rows = sorted_by_key(values);
  const auto is_less = [&](Ranked a, Ranked b) { return values[a.row] < values[b.row]; };
  int rank = 0;
  for (auto first = rows.begin(); first != rows.end(); ++rank) {
    const auto last =
        std::find_if(first, rows.end(), [&](Ranked each) { return each.rank != first->rank; });
    if (!std::is_sorted(first, last, is_less)) std::stable_sort(first, last, is_less);
    for (first->rank = rank; ++first != last; first->rank = rank) {
      if (is_less(first[-1], *first)) ++rank;
    }
  }
  return rows;
}

void partition(std::span<Ranked> rows, const std::vector<unsigned char>& goes_left,
               std::vector<Ranked>& spare) {
  const unsigned char* sides = goes_left.data();
  Ranked* left = rows.data();
  Ranked* right = spare.data();
  for (const Ranked each : rows) {
    const int side = sides[each.row];
    *left = each;
    *right = each;
    left += side;
    right += 1 - side;
  }
  std::copy(spare.data(), right, left);
}

void copy_marked(const std::vector<Ranked>& rows, const std::vector<unsigned char>& marks,
                 std::vector<Ranked>& to) {
  to.resize(rows.size());
  const unsigned char* kept = marks.data();
  Ranked* next = to.data();
  for (const Ranked each : rows) {
    *next = each;
    next += kept[each.row];
  }
}

void count_out(std::span<const Ranked> rows, const Indices& ranks, std::span<Ranked> to) {
  using Four = int __attribute__((vector_size(16)));
  const auto n = static_cast<int>(rows.size());
  std::array<int, most_to_count_out + 4> keys;
  for (int i = 0; i < n; ++i) keys[i] = ranks[rows[i].row] * most_to_count_out + i;
  for (int first = 0; first < n; first += 4) {
    Four own;
    std::memcpy(&own, &keys[first], sizeof own);
    Four before{};
    for (int i = 0; i < n; ++i) before -= keys[i] < own;
    for (int k = 0; k < 4; ++k) {
      if (first + k < n) to[before[k]] = {rows[first + k].row, own[k] / most_to_count_out};
    }
  }
}

}  // namespace chalkline::tuned
