#include "data/feature_reader.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "data/poly_call.hpp"
#include "numeric/tuned/passes.hpp"

namespace chalkline {
namespace {

using Kind = Expression::Kind;

bool is_counting_number(const Expression& expression) {
  return expression.number >= 1 && expression.number == std::floor(expression.number);
}

Monomial raised(Monomial monomial, int power) {
  for (auto& [atom, exponent] : monomial) exponent *= power;
  return monomial;
}

}  // namespace

FeatureReader::FeatureReader(const Table& table, Frame& frame, Purpose purpose)
    : table_(table),
      frame_(frame),
      learning_(purpose == Purpose::Learn),
      evaluator_(table, frame.rows, frame.recipe.learned) {
  if (!learning_ || frame.sample == Sample::Part) evaluator_.expect_new_rows();
}

void FeatureReader::read_all() {
  for (int i = 0; i < std::ssize(frame_.features); ++i) {
    if (!frame_.terms.uses(i)) continue;
    frame_.features[i] = read(frame_.terms.variables[i], frame_.recipe.codings.at(i));
  }
  if (!frame_.terms.offsets.empty()) frame_.offset = Array::Zero(frame_.size());
  for (const int i : frame_.terms.offsets)
    frame_.offset +=
        evaluator_.numbers(*match_arguments(frame_.terms.variables[i], {"object"}, 1)[0]);
}

const double* FeatureReader::borrowable(const Expression& variable) const {
  if (frame_.storage == Storage::Copied || frame_.size() != table_.rows ||
      frame_.recipe.basis.family != Family::None || variable.kind != Kind::Name ||
      !table_.has(variable.word) || atom_named_.contains(deparse(variable)))
    return nullptr;
  const Column& column = table_.column(variable.word);
  return !column.levels && tuned::all_finite(column.values) ? column.values.data() : nullptr;
}

Feature FeatureReader::read(const Expression& variable, Coding& coding) {
  const std::string label = deparse(variable);
  if (variable.is_call("poly")) return polynomial(variable, coding);
  if (const double* column = coding.levels.empty() ? borrowable(variable) : nullptr) {
    frame_.atoms.push_back({.borrowed = column});
    return {.label = label, .columns = {atom_named_[label] = {{frame_.atoms.size() - 1, 1}}}};
  }
  Values values = evaluator_.values(variable);
  if (learning_ ? values.kind != Values::Kind::Number : !coding.levels.empty()) {
    return category(label, values, coding);
  }
  if (frame_.recipe.basis.family != Family::None) return expanded(variable, coding);
  if (variable.kind == Kind::Name && values.kind == Values::Kind::Number &&
      !atom_named_.contains(label)) {
    atom_named_[label] = add_atom(std::move(values.data));
  }
  return {.label = label, .columns = {as_monomial(variable)}};
}

Feature FeatureReader::category(const std::string& label, const Values& values,
                                Coding& coding) const {
  const Values found = as_category(values);
  if (learning_) learn_levels(found, values.kind == Values::Kind::Logical, coding);
  Array positions = level_positions(found.levels, coding.levels);
  for (Index i = 0; i < positions.size(); ++i) {
    if (!std::isnan(positions[i])) continue;
    if (frame_.sample == Sample::Whole) {
      throw InputError("unknown-level", "The model has never seen " + in_quotes(found.levels[i]) +
                                            " in " + in_quotes(label) + ". It knows " +
                                            quoted_list(coding.levels) + ".");
    }
    positions[i] = Feature::unseen;
  }
  return {.label = label,
          .levels = coding.levels,
          .codes = recoded(found.data, positions),
          .shares = coding.shares,
          .has_unseen = (positions == Feature::unseen).any()};
}

void FeatureReader::learn_levels(const Values& category, bool is_logical, Coding& coding) const {
  coding.levels = is_logical ? Names{"FALSE", "TRUE"} : category.levels;
  // A level with no rows gives a dummy of zeros, which is left out like any constant column.
  if (coding.levels.size() == 1 && frame_.sample == Sample::Part)
    coding.levels.push_back("not " + coding.levels[0]);
  const Array positions = level_positions(category.levels, coding.levels);
  coding.shares = Vector::Zero(std::ssize(coding.levels));
  for (const double code : category.data)
    ++coding.shares[static_cast<Index>(positions[static_cast<Index>(code)])];
  coding.shares /= coding.shares.sum();
}

Feature FeatureReader::expanded(const Expression& variable, Coding& coding) {
  const Expansion& basis = frame_.recipe.basis;
  const Array x = evaluator_.numbers(variable);
  if (learning_) {
    coding.from = x.minCoeff();
    coding.to = x.maxCoeff();
  }
  const Array u = (x - coding.from) / (coding.to > coding.from ? coding.to - coding.from : 1);
  Feature feature{.label = basis.label(deparse(variable))};
  for (int j = 1; j <= basis.size; ++j) feature.columns.push_back(add_atom(basis.function(u, j)));
  return feature;
}

Feature FeatureReader::polynomial(const Expression& call, Coding& coding) {
  const PolyCall poly(call);
  const std::vector<Indices> products = poly.products();
  // For each column, its polynomials from degree 1 up.
  std::vector<std::vector<Monomial>> powers(poly.columns.size());
  for (size_t j = 0; j < powers.size(); ++j) {
    const Expression& column = *poly.columns[j];
    if (poly.raw) {
      const Monomial x = as_monomial(column);
      for (int k = 1; k <= poly.degree; ++k) powers[j].push_back(raised(x, k));
      continue;
    }
    if (learning_) learn_polynomials(column, poly.degree, coding);
    const Polynomials& polynomials = coding.polynomials.at(j);
    const Array x = evaluator_.numbers(column);
    const int source = add_atom(x).begin()->first;
    const double scale = 1 / std::sqrt(coding.sample_sizes.at(j));
    for (int k = 1; k <= poly.degree; ++k) {
      powers[j].push_back(add_atom(polynomials.at(x, k) * scale));
      frame_.orthogonal[source + k] = {source, k, polynomials, scale};
    }
  }
  Feature feature{.label = deparse(call)};
  if (powers.size() > 1) feature.degrees = products;
  for (const Indices& degrees : products) {
    Monomial& product = feature.columns.emplace_back();
    for (size_t j = 0; j < degrees.size(); ++j) {
      if (degrees[j] == 0) continue;
      for (const auto& [atom, exponent] : powers[j][degrees[j] - 1]) product[atom] += exponent;
    }
  }
  return feature;
}

void FeatureReader::learn_polynomials(const Expression& x, int degree, Coding& coding) const {
  const Array sample = evaluator_.sample_of(x);
  const int distinct = distinct_values(sample, degree + 1);
  if (distinct <= degree) {
    throw InputError("too-few-values", "A polynomial of degree " + std::to_string(degree) +
                                           " needs " + std::to_string(degree + 1) +
                                           " different values, but " + in_quotes(deparse(x)) +
                                           " has " + std::to_string(distinct) +
                                           ". Lower the degree or add rows.");
  }
  coding.polynomials.push_back(Polynomials::orthogonal_over(sample, degree));
  coding.sample_sizes.push_back(static_cast<int>(sample.size()));
}

Monomial FeatureReader::as_monomial(const Expression& expression) {
  const auto& operands = expression.operands;
  if (expression.kind == Kind::Group || expression.is_call("I")) {
    if (operands.size() == 1) return as_monomial(operands[0]);
  } else if (expression.kind == Kind::Chain) {
    const auto is_times = [](const std::string& sign) { return sign == "*"; };
    if (std::ranges::all_of(expression.labels, is_times)) {
      Monomial product;
      for (const Expression& operand : operands) {
        for (const auto& [atom, exponent] : as_monomial(operand)) product[atom] += exponent;
      }
      return product;
    }
    if (expression.labels[0] == "^" && is_counting_number(operands[1])) {
      const Monomial base = as_monomial(operands[0]);
      const auto fits = [&](const auto& power) {
        return power.second * operands[1].number <= limits::degree.most;
      };
      if (std::ranges::all_of(base, fits))
        return raised(base, static_cast<int>(operands[1].number));
    }
  }
  const std::string name = deparse(expression);
  if (!atom_named_.contains(name)) atom_named_[name] = add_atom(evaluator_.numbers(expression));
  return atom_named_[name];
}

Monomial FeatureReader::add_atom(Array values) {
  const auto atom = static_cast<int>(frame_.atoms.size());
  limits::cells.enforce(static_cast<double>(values.size()) * atom, "The model has at least");
  frame_.atoms.push_back({std::move(values)});
  return {{atom, 1}};
}

}  // namespace chalkline
