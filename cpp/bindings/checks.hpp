#pragma once

// Reads one JavaScript value, or refuses it by name. Ranges are checked where they are used, so
// that native callers are served too.

#include <emscripten/val.h>

#include "core/types.hpp"

namespace chalkline::bindings {

using emscripten::val;

double number_from(const val& value, const char* name);
int integer_from(const val& value, const char* name);
bool truth_from(const val& value, const char* name);
std::string text_from(const val& value, const char* name);
/// The value's position among `words`.
size_t word_from(const val& value, const char* name, const Names& words);
/// Of an array or a typed array.
size_t length_of(const val& value, const char* name);

void require_object(const val& value, const char* name);
void refuse_other_keys(const val& object, const Names& known);

}  // namespace chalkline::bindings
