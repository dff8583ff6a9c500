#include "bindings/checks.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chalkline::bindings {
namespace {

std::string described(const val& value) {
  if (value.isString()) return '"' + value.as<std::string>() + '"';
  if (value.isNumber()) return val::global("String")(value).as<std::string>();
  if (value.isNull()) return "null";
  return value.isArray() ? "a list" : "of type " + value.typeOf().as<std::string>();
}

[[noreturn]] void refuse(const val& value, const char* name, const std::string& wanted) {
  const std::string option = "The option " + in_quotes(name);
  if (value.isUndefined()) throw InputError("option", option + " is missing.");
  throw InputError("option", option + " must be " + wanted + ", not " + described(value) + ".");
}

}  // namespace

double number_from(const val& value, const char* name) {
  if (!value.isNumber()) refuse(value, name, "a number");
  return value.as<double>();
}

int integer_from(const val& value, const char* name) {
  const double number = number_from(value, name);
  if (number != std::floor(number) || std::abs(number) > std::numeric_limits<int>::max())
    refuse(value, name, "a whole number");
  return static_cast<int>(number);
}

bool truth_from(const val& value, const char* name) {
  if (!value.isTrue() && !value.isFalse()) refuse(value, name, "true or false");
  return value.isTrue();
}

std::string text_from(const val& value, const char* name) {
  if (!value.isString()) refuse(value, name, "text");
  return value.as<std::string>();
}

size_t word_from(const val& value, const char* name, const Names& words) {
  const auto found = std::ranges::find(words, value.isString() ? value.as<std::string>() : "");
  if (found != words.end()) return found - words.begin();
  std::string choices;
  for (const std::string& word : words) choices += (choices.empty() ? "\"" : ", \"") + word + '"';
  refuse(value, name, "one of " + choices);
}

size_t length_of(const val& value, const char* name) {
  static const val array_buffer = val::global("ArrayBuffer");
  if (!value.isArray() && !array_buffer.call<bool>("isView", value)) refuse(value, name, "a list");
  return value["length"].as<size_t>();
}

void require_object(const val& value, const char* name) {
  static const val object = val::global("Object");
  if (!object(value).strictlyEquals(value)) refuse(value, name, "an object");
}

void refuse_other_keys(const val& object, const Names& known) {
  const val keys = val::global("Object").call<val>("keys", object);
  for (size_t i = 0; i < keys["length"].as<size_t>(); ++i) {
    const auto key = keys[i].as<std::string>();
    if (std::ranges::find(known, key) == known.end())
      throw InputError("option", "There is no option " + in_quotes(key) + " here.");
  }
}

}  // namespace chalkline::bindings
