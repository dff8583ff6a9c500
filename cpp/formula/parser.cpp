#include "formula/parser.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "formula/tokens.hpp"

namespace chalkline {
namespace {

using Kind = Expression::Kind;

/// R's left-associative operators, loosest first. Unary signs and ^ bind tighter than all of them.
const std::array<Names, 7> precedence{{{"|"},
                                       {"&"},
                                       {"<", "<=", ">", ">=", "==", "!="},
                                       {"+", "-"},
                                       {"*", "/"},
                                       {"%%", "%/%", "%in%"},
                                       {":"}}};
constexpr size_t comparisons = 2;

Expression wrapping(Kind kind, std::string word, Expression operand) {
  Expression outer{.kind = kind, .word = std::move(word)};
  outer.operands.push_back(std::move(operand));
  return outer;
}

class Parser {
 public:
  explicit Parser(const std::string& text) : tokens_(tokenize(text)) {}

  Formula formula() {
    const auto is_tilde = [](const Token& token) { return is_sign(token, "~"); };
    if (std::ranges::none_of(tokens_, is_tilde)) refuse_missing_target();
    std::optional<Expression> target;
    if (!is_tilde(peek())) target = chain(0);
    expect("~");
    return {std::move(target), whole_expression()};
  }

  Expression whole_expression() {
    Expression expression = chain(0);
    if (peek().kind != Token::Kind::End) refuse("an operator such as +");
    return expression;
  }

 private:
  static bool is_sign(const Token& token, const std::string& sign) {
    return token.kind == Token::Kind::Sign && token.text == sign;
  }

  [[nodiscard]] const Token& peek() const { return tokens_[next_]; }

  bool accept(const std::string& sign) {
    if (!is_sign(peek(), sign)) return false;
    ++next_;
    return true;
  }

  void expect(const std::string& sign) {
    if (!accept(sign)) refuse(in_quotes(sign));
  }

  [[noreturn]] void refuse(const std::string& wanted) const {
    std::string message = "The formula needs " + wanted;
    if (next_ > 0) message += " after " + in_quotes(tokens_[next_ - 1].text);
    message += peek().kind == Token::Kind::End ? ", but it ends there."
                                               : ", but has " + in_quotes(peek().text) + ".";
    if (next_ > 0 && peek().kind == Token::Kind::Name) {
      message += " A column name with spaces goes in `back-quotes`.";
    }
    throw InputError("formula", message);
  }

  Expression nested(size_t level) {
    limits::formula_nesting.enforce(++depth_, "The formula has at least");
    Expression inner = chain(level);
    --depth_;
    return inner;
  }

  Expression chain(size_t level) {
    if (level == precedence.size()) return unary();
    Expression run = wrapping(Kind::Chain, "", chain(level + 1));
    while (std::ranges::any_of(precedence[level], [&](const auto& sign) { return accept(sign); })) {
      run.labels.push_back(tokens_[next_ - 1].text);
      run.operands.push_back(chain(level + 1));
    }
    if (level == comparisons && run.labels.size() > 1) {
      throw InputError("formula", in_quotes(deparse(run)) +
                                      " chains comparisons. Join them with &: a < x & x < b.");
    }
    return run.labels.empty() ? std::move(run.operands[0]) : std::move(run);
  }

  Expression unary() {
    if (accept("!")) return wrapping(Kind::Unary, "!", nested(comparisons));
    for (const char* sign : {"-", "+"}) {
      if (accept(sign)) return wrapping(Kind::Unary, sign, nested(precedence.size()));
    }
    Expression base = primary();
    if (!accept("^")) return base;
    Expression power = wrapping(Kind::Chain, "", std::move(base));
    power.labels.emplace_back("^");
    power.operands.push_back(nested(precedence.size()));
    return power;
  }

  Expression primary() {
    if (accept("(")) {
      Expression group = wrapping(Kind::Group, "", nested(0));
      expect(")");
      return group;
    }
    const Token& token = peek();
    if (token.kind == Token::Kind::Sign || token.kind == Token::Kind::End) refuse("a column name");
    ++next_;
    if (token.kind == Token::Kind::Number) return {.kind = Kind::Number, .number = token.number};
    if (token.kind == Token::Kind::Text) return {.kind = Kind::Text, .word = token.text};
    return accept("(") ? call(token.text) : Expression{.kind = Kind::Name, .word = token.text};
  }

  Expression call(const std::string& function) {
    Expression out{.kind = Kind::Call, .word = function};
    if (accept(")")) return out;
    for (bool more = true; more; more = accept(",")) {
      const bool named = peek().kind == Token::Kind::Name && is_sign(tokens_[next_ + 1], "=");
      out.labels.push_back(named ? peek().text : "");
      if (named) next_ += 2;
      out.operands.push_back(nested(0));
    }
    expect(")");
    return out;
  }

  std::vector<Token> tokens_;
  size_t next_ = 0;
  int depth_ = 0;
};

}  // namespace

Formula parse_formula(const std::string& text) { return Parser(text).formula(); }

void refuse_missing_target() {
  throw InputError("formula", "A formula needs a target, a ~ and features: y ~ x.");
}

Expression parse_expression(const std::string& text) { return Parser(text).whole_expression(); }

}  // namespace chalkline
