#pragma once

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "learners/fit.hpp"

namespace chalkline::test {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

inline auto near(double expected, double share = 1e-10) {
  return Catch::Matchers::WithinRel(expected, share);
}

inline Vector vector_of(const std::vector<double>& values) {
  return Vector::Map(values.data(), std::ssize(values));
}

inline Column numbers(const std::string& name, const std::vector<double>& values) {
  return {name, vector_of(values)};
}

/// "" is missing.
inline Column labels(const std::string& name, const Names& cells) {
  Names levels = cells;
  std::erase(levels, "");
  std::ranges::sort(levels);
  levels.erase(std::ranges::unique(levels).begin(), levels.end());
  const Array positions = level_positions(cells, levels);
  return {name, positions, levels};
}

inline Table table_of(std::vector<Column> columns) {
  const auto rows = static_cast<int>(columns[0].values.size());
  return {rows, std::move(columns)};
}

inline Fit linear(const Table& table, const std::string& formula,
                  Linear::Solver solver = Linear::Solver::Qr) {
  return fit_model(table, {formula, Linear::Options{solver}});
}

inline Fit logistic(const Table& table, const std::string& formula) {
  return fit_model(table, {formula, Logistic::Options()});
}

/// Compares an objective's gradient and Hessian with central differences.
inline void check_derivatives(const TwiceDifferentiable& objective, const Vector& theta) {
  constexpr double h = 1e-5;
  for (Index j = 0; j < theta.size(); ++j) {
    const Evaluation above = objective.at(theta + h * Vector::Unit(theta.size(), j));
    const Evaluation below = objective.at(theta - h * Vector::Unit(theta.size(), j));
    CHECK_THAT(objective.at(theta).gradient[j],
               WithinAbs((above.loss - below.loss) / (2 * h), 1e-7));
    const Vector bend = (above.gradient - below.gradient) / (2 * h);
    CHECK((objective.hessian(theta).col(j) - bend).norm() < 1e-7);
  }
}

/// The message that a call is refused with.
template <class Call>
std::string refusal(const Call& call) {
  try {
    call();
  } catch (const InputError& error) {
    return error.what();
  }
  return "It was accepted.";
}

}  // namespace chalkline::test
