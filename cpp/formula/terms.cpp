#include "formula/terms.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "formula/parser.hpp"

namespace chalkline {
namespace {

using Kind = Expression::Kind;

/// Distinct terms in the order they arrived.
class TermSet {
 public:
  void add(Term term) {
    if (!seen_.insert(term).second) return;
    list_.push_back(std::move(term));
    // Some may yet be subtracted, so allow more than the limit; but a*b*c*… must stop early.
    const auto count = static_cast<double>(list_.size());
    if (count > 4 * limits::model_columns.most) {
      limits::model_columns.enforce(count, "The formula makes at least");
    }
  }

  void add(const TermSet& other) {
    for (const Term& term : other.list_) add(term);
  }

  void remove(const TermSet& other) {
    std::erase_if(list_, [&](const Term& term) { return other.seen_.contains(term); });
    for (const Term& term : other.list_) seen_.erase(term);
  }

  [[nodiscard]] const std::vector<Term>& list() const { return list_; }

 private:
  std::vector<Term> list_;
  std::set<Term> seen_;
};

Term product(const Term& left, const Term& right) {
  Term both;
  std::ranges::set_union(left, right, std::back_inserter(both));
  return both;
}

TermSet products(const TermSet& left, const TermSet& right) {
  TermSet all;
  for (const Term& a : left.list()) {
    for (const Term& b : right.list()) all.add(product(a, b));
  }
  return all;
}

[[noreturn]] void refuse_arithmetic(const Expression& expression) {
  const std::string text = deparse(expression);
  throw InputError("formula", in_quotes(text) + " cannot be a term. For arithmetic or a " +
                                  "comparison, wrap it in I(), as in I(x / 2) or I(x > 3).");
}

/// True or false in each row, so that in brackets it needs no I().
bool is_question(const Expression& expression) {
  if (expression.kind == Kind::Unary) return expression.word == "!";
  const Names signs{"<", "<=", ">", ">=", "==", "!=", "&", "|"};
  return expression.kind == Kind::Chain && std::ranges::count(signs, expression.labels[0]) > 0;
}

class Expander {
 public:
  Expander(const std::optional<Expression>& target, const Names& columns) : columns_(columns) {
    terms_.target = target;
    if (target) variable(*target);
  }

  Terms finish(const Expression& features) {
    TermSet found = expand(features);
    if (terms_.target) found.remove(variable(*terms_.target));
    terms_.list = found.list();
    std::ranges::stable_sort(terms_.list, {}, &Term::size);
    return std::move(terms_);
  }

 private:
  TermSet variable(const Expression& expression) {
    const auto [entry, fresh] = positions_.emplace(deparse(expression), positions_.size());
    if (fresh) terms_.variables.push_back(expression);
    TermSet single;
    single.add(Term{entry->second});
    return single;
  }

  TermSet offset(const Expression& call) {
    const int position = variable(call).list()[0][0];
    if (std::ranges::count(terms_.offsets, position) == 0) terms_.offsets.push_back(position);
    return {};
  }

  TermSet other_columns() {
    Names in_target;
    if (terms_.target) collect_names(*terms_.target, in_target);
    TermSet all;
    for (const std::string& name : columns_) {
      if (std::ranges::find(in_target, name) != in_target.end()) continue;
      all.add(variable({.kind = Kind::Name, .word = name}));
    }
    return all;
  }

  TermSet expand(const Expression& expression) {
    switch (expression.kind) {
      case Kind::Name: return expression.word == "." ? other_columns() : variable(expression);
      case Kind::Call:
        return expression.word == "offset" ? offset(expression) : variable(expression);
      case Kind::Group:
        return is_question(expression.operands[0]) ? variable(expression.operands[0])
                                                   : expand(expression.operands[0]);
      case Kind::Chain: return expression.labels[0] == "^" ? power(expression) : chain(expression);
      case Kind::Number:
        if (expression.number != 0 && expression.number != 1) refuse_arithmetic(expression);
        terms_.intercept = (expression.number == 1) != subtracting_;
        return {};
      case Kind::Unary:
        if (expression.word == "!") refuse_arithmetic(expression);
        if (expression.word == "+") return expand(expression.operands[0]);
        subtracted(expression.operands[0]);
        return {};
      case Kind::Text: break;
    }
    throw InputError("formula", deparse(expression) + " is a piece of text. To name a column, " +
                                    "write it bare or in `back-quotes`.");
  }

  TermSet subtracted(const Expression& expression) {
    subtracting_ = !subtracting_;
    TermSet found = expand(expression);
    subtracting_ = !subtracting_;
    return found;
  }

  TermSet chain(const Expression& run) {
    TermSet left = expand(run.operands[0]);
    for (size_t i = 0; i < run.labels.size(); ++i) {
      const std::string& sign = run.labels[i];
      const Expression& operand = run.operands[i + 1];
      if (sign == "+") {
        left.add(expand(operand));
      } else if (sign == "-") {
        left.remove(subtracted(operand));
      } else if (sign == ":" || sign == "*" || sign == "/") {
        if (operand.kind == Kind::Number || left.list().empty()) refuse_arithmetic(run);
        left = interaction(left, sign, expand(operand));
      } else {
        refuse_arithmetic(run);
      }
    }
    return left;
  }

  static TermSet interaction(TermSet left, const std::string& sign, const TermSet& right) {
    if (sign == ":") return products(left, right);
    if (sign == "*") {
      const TermSet crossed = products(left, right);
      left.add(right);
      left.add(crossed);
      return left;
    }
    Term outer;
    for (const Term& term : left.list()) outer = product(outer, term);
    for (const Term& term : right.list()) left.add(product(outer, term));
    return left;
  }

  TermSet power(const Expression& run) {
    const double order = run.operands[1].number;
    if (order < 2 || order != std::floor(order)) refuse_arithmetic(run);
    const TermSet base = expand(run.operands[0]);
    if (base.list().size() == 1) {
      const std::string text = deparse(run);
      terms_.notes.push_back("In a formula, " + text + " means just " + deparse(run.operands[0]) +
                             ". For the power, write I(" + text + ").");
    }
    TermSet all = base;
    for (size_t k = 1; k < base.list().size() && static_cast<double>(k) < order; ++k) {
      all = products(base, all);
    }
    return all;
  }

  const Names& columns_;
  Terms terms_;
  std::map<std::string, int> positions_;
  bool subtracting_ = false;
};

}  // namespace

bool Terms::uses(int variable) const {
  return std::ranges::any_of(
      list, [&](const Term& term) { return std::ranges::binary_search(term, variable); });
}

std::string Terms::label(const Term& term) const {
  std::string text;
  for (const int variable : term) {
    const std::string own = deparse(variables[variable]);
    text += (text.empty() ? "" : ":") + (is_question(variables[variable]) ? "(" + own + ")" : own);
  }
  return text;
}

const Expression& Terms::required_target() const {
  if (!target) refuse_missing_target();
  return *target;
}

Terms expand_terms(const std::string& formula, const Names& columns) {
  const Formula parsed = parse_formula(formula);
  return Expander(parsed.target, columns).finish(parsed.features);
}

}  // namespace chalkline
