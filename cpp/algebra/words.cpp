#include "algebra/words.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include "algebra/functions.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace chalkline::algebra {
namespace {

const Names others{"e", "pi", "if", "else", "sumover", "prodover"};

/// So that y_hat is yhat, and a phone's capital letter does no harm.
std::string simplified(std::string name) {
  std::erase(name, '_');
  for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
  return name;
}

std::optional<std::string> known_as(const std::string& word, const Names& variables) {
  if (std::ranges::count(variables, word) > 0) return word;
  const auto is_like = [&](const std::string& name) {
    return simplified(name) == simplified(word);
  };
  if (std::ranges::count_if(variables, is_like) == 1)
    return *std::ranges::find_if(variables, is_like);
  if (const Function* function = function_called(simplified(word))) return function->names[0];
  if (std::ranges::count(others, word) > 0) return word;
  // A textbook writes x_i for a row of the list x.
  if (word.ends_with("_i")) return known_as(word.substr(0, word.size() - 2), variables);
  return std::nullopt;
}

/// The known names that a word is run together from, the longest first; or none.
Names parts_of(std::string word, const Names& variables) {
  Names parts;
  for (size_t length = word.size(); length > 0;) {
    const auto name = known_as(word.substr(0, length), variables);
    if (!name) {
      --length;
      continue;
    }
    parts.push_back(*name);
    word.erase(0, length);
    length = word.size();
  }
  return word.empty() ? parts : Names{};
}

void add_names(std::string word, const Names& variables, std::vector<Token>& tokens) {
  for (const std::string prefix : {"np.", "numpy.", "math."}) {
    if (word.starts_with(prefix)) word.erase(0, prefix.size());
  }
  while (!word.empty()) {
    const std::string piece = word.substr(0, std::max<size_t>(1, word.find('.')));
    const bool is_dot = word[0] == '.';
    word.erase(0, is_dot ? 1 : piece.size());
    if (is_dot) {
      tokens.push_back({Token::Kind::Sign, "."});
      continue;
    }
    const Names parts = piece.size() > 40 ? Names{} : parts_of(piece, variables);
    if (parts.empty()) {
      refuse("There is no " + in_quotes(piece) + " in this question." +
             (variables.empty() ? "" : " You can use " + quoted_list(variables) + "."));
    }
    for (const std::string& name : parts) tokens.push_back({Token::Kind::Name, name});
  }
}

void refuse_foreign_signs(const std::string& text) {
  if (text.find('\\') != std::string::npos) refuse("Type plain text, not TeX: a / b, x^2, exp(z).");
  if (text.find('|') != std::string::npos) refuse("For an absolute value, write abs(x).");
  if (text.find('@') != std::string::npos || text.find("%*%") != std::string::npos)
    refuse("For a dot product, write sum(a * b).");
  const size_t equals = text.find('=');
  if (equals != std::string::npos && text.find("==") != equals &&
      (equals == 0 || text.find_first_of("<>!", equals - 1) != equals - 1))
    refuse("Type only what comes after the equals sign.");
  const std::string_view signs = " _.,+-*/^()<>=!";
  const auto foreign = std::ranges::find_if(text, [&](unsigned char each) {
    return std::isalnum(each) == 0 && signs.find(static_cast<char>(each)) == std::string_view::npos;
  });
  if (foreign == text.end()) return;
  const auto next = std::find_if(foreign + 1, text.end(),
                                 [](unsigned char each) { return (each & 0xC0U) != 0x80U; });
  refuse("The sign " + in_quotes({foreign, next}) + " has no meaning here.");
}

}  // namespace

void refuse(const std::string& message) { throw InputError("formula", message); }

std::vector<Token> words_of(const std::string& text, const Names& variables) {
  limits::typed_formula_length.enforce(static_cast<double>(text.size()), "The formula has");
  refuse_foreign_signs(text);
  // R would read x<-1 as an assignment.
  std::string spaced;
  for (const char each : text)
    spaced += each == '-' && spaced.ends_with('<') ? " -" : std::string{each};
  std::vector<Token> tokens;
  for (const Token& token : tokenize(spaced)) {
    if (token.kind == Token::Kind::Name) {
      add_names(token.text, variables, tokens);
    } else {
      tokens.push_back(token);
    }
  }
  return tokens;
}

}  // namespace chalkline::algebra
