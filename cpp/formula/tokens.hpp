#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace chalkline {

struct Token {
  enum class Kind : std::uint8_t { Number, Text, Name, Sign, End };

  Kind kind = Kind::End;
  std::string text;
  double number = 0;
};

/// The formula's tokens, closed by an End.
std::vector<Token> tokenize(const std::string& formula);

}  // namespace chalkline
