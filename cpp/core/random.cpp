#include "core/random.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"

namespace chalkline {

Random::Random(double seed) {
  require_whole(seed, "seed", 0, 0x1p53);
  state_ = static_cast<std::uint64_t>(seed);
}

double Random::uniform() {
  std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return static_cast<double>((bits ^ (bits >> 31U)) >> 11U) * 0x1p-53;
}

double Random::uniform(double from, double to) { return from + (to - from) * uniform(); }

// Box and Muller's transform.
double Random::normal() {
  const double radius = std::sqrt(-2 * std::log(1 - uniform()));
  return radius * std::cos(2 * std::numbers::pi * uniform());
}

int Random::below(int count) { return static_cast<int>(uniform() * count); }

Indices Random::permutation(int count) {
  Indices order = indices_below(count);
  for (int i = count - 1; i > 0; --i) std::swap(order[i], order[below(i + 1)]);
  return order;
}

Indices bootstrap_rows(int rows, double seed) {
  limits::rows.enforce(rows, "The table has");
  Random random(seed);
  Indices drawn(rows);
  for (int& row : drawn) row = random.below(rows);
  return drawn;
}

Vector uniform_column(int rows, double seed) {
  limits::rows.enforce(rows, "The table has");
  Random random(seed);
  Vector column(rows);
  for (double& value : column) value = random.uniform();
  return column;
}

Vector noise_column(int rows, double seed) {
  limits::rows.enforce(rows, "The table has");
  Random random(seed);
  Vector column(rows);
  for (double& value : column) value = random.normal();
  return column;
}

}  // namespace chalkline
