#pragma once

#include <string>
#include <vector>

#include "core/types.hpp"
#include "formula/tokens.hpp"

namespace chalkline::algebra {

[[noreturn]] void refuse(const std::string& message);

/// The tokens of a student's formula, with each name spelt as the question has it. `np.` and
/// `math.` are dropped, `xy` is x and then y, and the dot before a method is a sign. `sumover` and
/// `prodover` stand for Σ and Π.
std::vector<Token> words_of(const std::string& text, const Names& variables);

}  // namespace chalkline::algebra
