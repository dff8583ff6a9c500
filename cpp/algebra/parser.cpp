#include "algebra/parser.hpp"

#include <algorithm>
#include <utility>

#include "algebra/functions.hpp"
#include "algebra/words.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace chalkline::algebra {
namespace {

using Kind = Expression::Kind;

Expression node(Kind kind, std::string word, std::vector<Expression> operands) {
  return {.kind = kind, .word = std::move(word), .operands = std::move(operands)};
}

void extend(Expression& chain, const std::string& sign, Expression operand) {
  chain.labels.push_back(sign);
  chain.operands.push_back(std::move(operand));
}

Expression unwrapped(Expression chain) {
  return chain.labels.empty() ? std::move(chain.operands[0]) : std::move(chain);
}

class Parser {
 public:
  Parser(const std::string& text, const Names& variables)
      : tokens_(words_of(text, variables)), variables_(variables) {}

  Expression whole() {
    if (peek().kind == Token::Kind::End) refuse("It is empty.");
    Expression expression = conditional();
    if (peek().kind != Token::Kind::End) refuse_next();
    return expression;
  }

 private:
  [[nodiscard]] const Token& peek() const { return tokens_[next_]; }
  [[nodiscard]] const std::string& last() const { return tokens_[next_ - 1].text; }

  bool accept(const Names& words) {
    const bool found = std::ranges::count(words, peek().text) > 0;
    next_ += found ? 1 : 0;
    return found;
  }

  [[nodiscard]] bool starts_factor() const {
    const auto& [kind, text, number] = peek();
    if (kind == Token::Kind::Sign) return text == "(";
    return kind != Token::Kind::End && text != "if" && text != "else";
  }

  [[noreturn]] void refuse_next() const {
    const std::string& text = peek().text;
    if (peek().kind == Token::Kind::End) refuse("A bracket is opened and not closed.");
    if (text == ")") refuse("A bracket is closed that was not opened.");
    if (text == ",") refuse("Write a decimal with a point, as in 0.5.");
    refuse(in_quotes(text) + " cannot follow " + in_quotes(last()) + ".");
  }

  Expression nested(Expression (Parser::*rule)()) {
    limits::formula_nesting.enforce(++depth_, "The formula has at least");
    Expression inner = (this->*rule)();
    --depth_;
    return inner;
  }

  /// Python's `a if condition else b`.
  Expression conditional() {
    Expression then = comparison();
    if (!accept({"if"})) return then;
    Expression condition = comparison();
    if (!accept({"else"})) refuse("An “if” needs an “else”, as in 1 if z > 0 else 0.");
    return node(Kind::Call, "ifelse",
                {std::move(condition), std::move(then), nested(&Parser::conditional)});
  }

  Expression comparison() {
    Expression chain = node(Kind::Chain, "", {sum()});
    if (accept({"<", "<=", ">", ">=", "==", "!="})) {
      const std::string sign = last();
      extend(chain, sign, sum());
    }
    return unwrapped(std::move(chain));
  }

  Expression sum() {
    Expression chain = node(Kind::Chain, "", {product()});
    while (accept({"+", "-"})) {
      const std::string sign = last();
      extend(chain, sign, product());
    }
    return unwrapped(std::move(chain));
  }

  Expression product() {
    Expression chain = node(Kind::Chain, "", {signed_power()});
    while (true) {
      const bool is_written = accept({"*", "/"});
      if (!is_written && !starts_factor()) return unwrapped(std::move(chain));
      if (!is_written) require_plain_product(chain);
      const std::string sign = is_written ? last() : "*";
      extend(chain, sign, signed_power());
    }
  }

  [[nodiscard]] bool starts_over_rows() const {
    return peek().text == "sumover" || peek().text == "prodover";
  }

  /// As in a textbook, Σ and Π take all the factors that follow: Σ(y − p)² is a sum of squares.
  Expression over_rows() {
    const bool is_sum = tokens_[next_++].text == "sumover";
    if (!starts_factor() && peek().text != "-")
      refuse("Something is missing after the sum or product sign.");
    Expression term = nested(&Parser::product);
    if (!is_sum && std::ranges::count(term.labels, "/") > 0)
      refuse("Show where the product ends, as in prod(a / b) or prod(a) / b.");
    Expression out = node(Kind::Call, is_sum ? "sum" : "prod", {std::move(term)});
    out.labels.emplace_back("each");
    return out;
  }

  /// Two factors may stand side by side, unless people read that in two ways.
  void require_plain_product(const Expression& chain) const {
    if (starts_over_rows()) return;
    if (peek().kind == Token::Kind::Number)
      refuse("Put a sign such as * between " + in_quotes(last()) + " and " +
             in_quotes(peek().text) + ".");
    if (!chain.labels.empty() && chain.labels.back() == "/")
      refuse("Show where the divisor ends, as in 1 / (2 * n) or (1 / 2) * n.");
    if (exponent_end_ == next_ && last() != ")" && peek().text != "(")
      refuse("Show where the exponent ends, as in e^(2 * z) or e^2 * z.");
  }

  Expression signed_power() {
    if (accept({"-", "+"})) {
      const std::string sign = last();
      return node(Kind::Unary, sign, {nested(&Parser::signed_power)});
    }
    if (starts_over_rows()) return over_rows();
    Expression chain = node(Kind::Chain, "", {with_methods()});
    if (accept({"^"})) {
      // In R that is the square of the sum, but a textbook means the sum of the squares.
      const Expression& base = chain.operands[0];
      if (base.is_call("sum") && base.operands[0].kind == Kind::Chain)
        refuse("Show what is raised to the power, as in sum((a - b)^2) or (sum(a - b))^2.");
      extend(chain, "^", nested(&Parser::signed_power));
      exponent_end_ = next_;
    }
    return unwrapped(std::move(chain));
  }

  /// NumPy's x.sum() is sum(x).
  Expression with_methods() {
    Expression value = primary();
    for (int count = 1; accept({"."}); ++count) {
      limits::formula_nesting.enforce(depth_ + count, "The formula has at least");
      if (function_called(peek().text) == nullptr) refuse("To multiply, write *, not a dot.");
      value = call(tokens_[next_++].text, {std::move(value)});
    }
    return value;
  }

  Expression primary() {
    if (!starts_factor()) {
      refuse(next_ == 0 ? "A formula cannot start with " + in_quotes(peek().text) + "."
                        : "Something is missing after " + in_quotes(last()) + ".");
    }
    const Token& token = tokens_[next_++];
    if (token.kind == Token::Kind::Number) return {.word = token.text, .number = token.number};
    if (token.kind == Token::Kind::Sign) {
      Expression group = node(Kind::Group, "", {nested(&Parser::conditional)});
      if (!accept({")"})) refuse_next();
      return group;
    }
    const bool is_variable = std::ranges::count(variables_, token.text) > 0;
    if (is_variable || function_called(token.text) == nullptr)
      return node(Kind::Name, token.text, {});
    return call(token.text, {});
  }

  Expression call(const std::string& name, std::vector<Expression> arguments) {
    if (!accept({"("})) refuse(in_quotes(name) + " needs brackets, as in " + name + "(x).");
    if (!accept({")"})) {
      for (bool more = true; more; more = accept({","})) {
        arguments.push_back(nested(&Parser::conditional));
      }
      if (!accept({")"})) refuse_next();
    }
    const Function& function = *function_called(name);
    if (arguments.size() < function.fewest || arguments.size() > function.most) {
      refuse(name + "() takes " + std::to_string(function.fewest) +
             (function.most > function.fewest ? " or " + std::to_string(function.most) : "") +
             (function.most > 1 ? " arguments." : " argument."));
    }
    return node(Kind::Call, name, std::move(arguments));
  }

  std::vector<Token> tokens_;
  const Names& variables_;
  size_t next_ = 0;
  size_t exponent_end_ = 0;
  int depth_ = 0;
};

}  // namespace

Expression parse(const std::string& text, const Names& variables) {
  return Parser(text, variables).whole();
}

}  // namespace chalkline::algebra
