#include "algebra/typesetting.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include "algebra/parser.hpp"

namespace chalkline {
namespace {

using Kind = Expression::Kind;

const Names greek{"alpha", "beta", "gamma", "delta", "epsilon", "eta", "theta", "lambda",
                  "mu",    "pi",   "rho",   "sigma", "tau",     "phi", "xi",    "omega"};

const std::map<std::string, std::string> signs{
    {"<=", "\\le"}, {">=", "\\ge"}, {"==", "="}, {"!=", "\\ne"}};

const std::map<std::string, std::string> operators{{"sum", "\\textstyle\\sum"},
                                                   {"prod", "\\textstyle\\prod"},
                                                   {"log2", "\\log_2"},
                                                   {"log10", "\\log_{10}"}};

std::string letters(const std::string& word) {
  if (std::ranges::count(greek, word) > 0) return "{\\" + word + "}";
  return word.size() == 1 ? word : "\\mathrm{" + word + "}";
}

/// theta0 is θ₀, and y_hat is ŷ.
std::string symbol(const std::string& name) {
  const size_t end = std::min(name.find_first_of("_0123456789"), name.size());
  const std::string base = letters(name.substr(0, end));
  std::string rest = name.substr(end);
  std::erase(rest, '_');
  if (rest == "hat" || rest == "bar") return "\\" + rest + "{" + base + "}";
  return rest.empty() ? base : base + "_{" + letters(rest) + "}";
}

std::string tex(const Expression& expression);

std::string bracketed(const std::string& inner) { return "{\\left(" + inner + "\\right)}"; }

/// Where a fraction's bar or a raised place shows the grouping.
std::string bare(const Expression& expression) {
  return expression.kind == Kind::Group ? bare(expression.operands[0]) : tex(expression);
}

std::string power(const Expression& base, const Expression& exponent) {
  const bool is_plain = base.kind == Kind::Name || base.kind == Kind::Number;
  return "{" + (is_plain ? tex(base) : bracketed(bare(base))) + "}^{" + bare(exponent) + "}";
}

std::string product(const Expression& chain) {
  std::string text = chain.labels[0] == "/" ? bare(chain.operands[0]) : tex(chain.operands[0]);
  for (size_t i = 0; i < chain.labels.size(); ++i) {
    const Expression& factor = chain.operands[i + 1];
    if (chain.labels[i] == "/") {
      text.insert(0, "\\frac{").append("}{" + bare(factor) + "}");
      continue;
    }
    const std::string next = factor.kind == Kind::Unary ? bracketed(tex(factor)) : tex(factor);
    const bool starts_with_digit = std::isdigit(next[next.find_first_not_of("{.")]) != 0;
    text += (starts_with_digit ? " \\cdot " : "\\,") + next;
  }
  return text;
}

std::string chain(const Expression& run) {
  if (run.labels[0] == "^") return power(run.operands[0], run.operands[1]);
  if (run.labels[0] == "*" || run.labels[0] == "/") return product(run);
  std::string text = tex(run.operands[0]);
  for (size_t i = 0; i < run.labels.size(); ++i) {
    const std::string& sign = run.labels[i];
    text += " " + (signs.contains(sign) ? signs.at(sign) : sign) + " " + tex(run.operands[i + 1]);
  }
  return text;
}

std::string call(const Expression& call) {
  const auto& x = call.operands;
  if (call.word == "sqrt") return "\\sqrt{" + bare(x[0]) + "}";
  if (call.word == "abs") return "\\left|" + bare(x[0]) + "\\right|";
  if (call.word == "ifelse") {
    return "\\begin{cases}" + bare(x[1]) + "&\\text{if }" + bare(x[0]) + "\\\\" + bare(x[2]) +
           "&\\text{otherwise}\\end{cases}";
  }
  if (algebra::is_over_rows(call)) return "{" + operators.at(call.word) + "}\\," + tex(x[0]);
  const std::string name =
      operators.contains(call.word) ? operators.at(call.word) : "\\operatorname{" + call.word + "}";
  return "{" + name + "}" + bracketed(bare(x[0]) + (x.size() > 1 ? ", " + bare(x[1]) : ""));
}

std::string tex(const Expression& expression) {
  switch (expression.kind) {
    case Kind::Name: return symbol(expression.word);
    case Kind::Group: return bracketed(bare(expression));
    case Kind::Unary: return "{" + expression.word + tex(expression.operands[0]) + "}";
    case Kind::Chain: return chain(expression);
    case Kind::Call: return call(expression);
    default: break;
  }
  // 2e-1 is a number, which must not look like 2e − 1.
  const std::string& digits = expression.word;
  const size_t e = digits.find_first_of("eE");
  if (e == std::string::npos) return digits;
  return "{" + digits.substr(0, e) + "\\times10^{" + digits.substr(e + 1) + "}}";
}

void note_uses(const Expression& expression, const Names& variables, Names& uses) {
  if (expression.kind == Kind::Name || expression.kind == Kind::Call) {
    const bool is_e = expression.word == "e" && std::ranges::count(variables, "e") == 0;
    const std::string name = is_e ? "exp" : expression.word;
    if (std::ranges::count(uses, name) == 0) uses.push_back(name);
  }
  for (const Expression& operand : expression.operands) note_uses(operand, variables, uses);
}

}  // namespace

Typeset typeset(const std::string& text, const Names& variables) {
  const Expression expression = algebra::parse(text, variables);
  Typeset out{.tex = bare(expression)};
  note_uses(expression, variables, out.uses);
  return out;
}

}  // namespace chalkline
