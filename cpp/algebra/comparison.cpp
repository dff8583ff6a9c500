#include "algebra/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "algebra/functions.hpp"
#include "algebra/parser.hpp"
#include "algebra/words.hpp"
#include "core/random.hpp"

namespace chalkline {
namespace {

using Kind = Expression::Kind;
using Point = std::map<std::string, Array>;

/// Names a list of ones, and cannot be typed.
constexpr const char* ones = "1";

constexpr int points = 200;
/// Equal formulas differ by rounding, and 1 − p loses digits.
constexpr double tolerance = 1e-8;

Array value_of(const Expression& expression, const Point& point) {
  algebra::Arguments x;
  for (const Expression& operand : expression.operands) x.push_back(value_of(operand, point));
  switch (expression.kind) {
    case Kind::Name: return point.at(expression.word);
    case Kind::Call:
      if (algebra::is_over_rows(expression)) x[0] = algebra::operate(x[0], "*", point.at(ones));
      return algebra::function_called(expression.word)->value(x);
    case Kind::Unary: return algebra::operate(Array::Zero(1), expression.word, x[0]);
    case Kind::Number: return Array::Constant(1, expression.number);
    default: break;
  }
  for (size_t i = 1; i < x.size(); ++i)
    x[0] = algebra::operate(x[0], expression.labels[i - 1], x[i]);
  return x[0];
}

double drawn(const AlgebraVariable& variable, bool is_round, Random& random) {
  const auto& [name, from, to, by, is_list, formula] = variable;
  if (by > 0)
    return from + by * std::floor(random.uniform() * (std::floor((to - from) / by + 1e-9) + 1));
  const double value = random.uniform(from, to);
  if (!is_round || to <= from) return value;
  const double unit = std::pow(10, std::floor(std::log10((to - from) / 3)));
  const double rounded = unit * std::round(value / unit);
  return rounded < from || rounded > to ? value : rounded;
}

/// The two formulas at one point.
struct Trial {
  Point point;
  double rows;
  Array given;
  Array wanted;
  /// What rounding may leave where the value is 0.
  double noise = 0;

  [[nodiscard]] bool agrees(double factor = 1, double within = tolerance) const {
    const Array gap = algebra::operate(given, "-", factor * wanted).abs();
    return (gap <= within * std::abs(factor) * wanted.abs().maxCoeff() + noise).all();
  }
};

class Trials {
 public:
  Trials(const std::string& given, const std::string& wanted,
         const std::vector<AlgebraVariable>& variables)
      : variables_(variables),
        has_lists_(std::ranges::any_of(variables, &AlgebraVariable::is_list)) {
    Names names;
    if (has_lists_ && std::ranges::count(variables, "n", &AlgebraVariable::name) == 0)
      names.emplace_back("n");
    for (const AlgebraVariable& each : variables) {
      definitions_.push_back(each.formula.empty() ? Expression{}
                                                  : algebra::parse(each.formula, names));
      names.push_back(each.name);
    }
    given_ = algebra::parse(given, names);
    wanted_ = algebra::parse(wanted, names);
  }

  /// Leaves out the points at which the wanted formula has no value.
  std::vector<Trial> draw(bool is_round) {
    std::vector<Trial> trials;
    for (int i = 0; i < points; ++i) {
      const int rows = is_round ? 2 + i * 3 / points : 2 + i % 5;
      Point point = point_with(rows, is_round);
      Array given = value_of(given_, point);
      Array wanted = value_of(wanted_, point);
      if (wanted.allFinite())
        trials.push_back({std::move(point), 1.0 * rows, std::move(given), std::move(wanted)});
    }
    double largest = 0;
    for (const Trial& each : trials) largest = std::max(largest, each.wanted.abs().maxCoeff());
    for (Trial& each : trials) each.noise = 1e-12 * (largest > 0 ? largest : 1);
    return trials;
  }

 private:
  Point point_with(int rows, bool is_round) {
    Point point{{"e", Array::Constant(1, std::numbers::e)},
                {"pi", Array::Constant(1, std::numbers::pi)},
                {"n", Array::Constant(1, rows)},
                {ones, Array::Ones(has_lists_ ? rows : 1)}};
    for (size_t i = 0; i < variables_.size(); ++i) {
      const AlgebraVariable& each = variables_[i];
      Array values(each.is_list ? rows : 1);
      for (double& value : values) value = drawn(each, is_round, random_);
      point[each.name] = each.formula.empty() ? values : value_of(definitions_[i], point);
    }
    return point;
  }

  const std::vector<AlgebraVariable>& variables_;
  bool has_lists_;
  std::vector<Expression> definitions_;
  Expression given_;
  Expression wanted_;
  Random random_{1};
};

FormulaComparison likeness_in(const std::vector<Trial>& trials) {
  const auto always = [&](const auto& holds) { return std::ranges::all_of(trials, holds); };
  if (always([](const Trial& each) { return each.agrees(); })) return {Likeness::Same, 1};
  if (always([](const Trial& each) { return each.agrees(1, 1e-3); })) return {Likeness::Near, 1};
  if (always([](const Trial& each) { return each.agrees(each.rows); }))
    return {Likeness::TimesRows, 1};
  if (always([](const Trial& each) { return each.agrees(1 / each.rows); }))
    return {Likeness::OverRows, 1};
  const Trial& largest = *std::ranges::max_element(
      trials, {}, [](const Trial& each) { return std::abs(each.wanted[0]); });
  const double factor = largest.given[0] / largest.wanted[0];
  if (factor != 0 && always([&](const Trial& each) { return each.agrees(factor); }))
    return {Likeness::Multiple, factor};
  return {Likeness::Different, 1};
}

}  // namespace

FormulaComparison compare_formulas(const std::string& given, const std::string& wanted,
                                   const std::vector<AlgebraVariable>& variables) {
  Trials trials(given, wanted, variables);
  // Round numbers do not decide: x * y / x is y, although it has no value at x = 0.
  const std::vector<Trial> deciding = trials.draw(false);
  if (deciding.size() < points / 4)
    algebra::refuse("It has no value at most of the points that the variables are drawn from.");
  FormulaComparison found = likeness_in(deciding);
  if (found.likeness == Likeness::Same) return found;

  std::vector<Trial> shown = trials.draw(true);
  std::erase_if(shown, [](const Trial& each) { return !each.given.allFinite(); });
  shown.insert(shown.end(), deciding.begin(), deciding.end());
  const double clearly = found.likeness == Likeness::Near ? tolerance : 1e-3;
  const Trial& trial =
      *std::ranges::find_if(shown, [&](const Trial& each) { return !each.agrees(1, clearly); });
  Counterexample example{.given = trial.given, .wanted = trial.wanted};
  for (const AlgebraVariable& each : variables)
    example.values.emplace_back(trial.point.at(each.name));
  found.counterexample = example;
  return found;
}

}  // namespace chalkline
