#pragma once

// What a type, function, field or enumerator is called in JavaScript, from its name in C++.

#include <cctype>
#include <source_location>
#include <string>
#include <string_view>
#include <type_traits>

namespace chalkline::bindings {

/// The X of a signature that ends in `[T = X]`.
consteval std::string_view template_argument(std::string_view signature) {
  const size_t start = signature.rfind(" = ") + 3;
  return signature.substr(start, signature.size() - start - 1);
}

template <class T>
consteval std::string_view qualified_name() {
  return template_argument(std::source_location::current().function_name());
}

template <auto function>
consteval std::string_view function_name() {
  const auto qualified = template_argument(std::source_location::current().function_name());
  return qualified.substr(qualified.rfind(':') + 1);
}

/// A struct named so is given by callers: each field is optional, and no other is allowed.
template <class T>
concept Options = std::is_aggregate_v<T> && qualified_name<T>().ends_with("Options");

/// `max_depth` is `maxDepth`.
inline std::string camel_case(std::string_view name) {
  std::string out;
  for (size_t i = 0; i < name.size(); ++i)
    out += name[i] == '_' ? static_cast<char>(std::toupper(name[++i])) : name[i];
  return out;
}

/// `OneVsAll` is `one-vs-all`.
inline std::string kebab_case(std::string_view name) {
  std::string out;
  for (const char letter : name) {
    if (std::isupper(letter) != 0 && !out.empty()) out += '-';
    out += static_cast<char>(std::tolower(letter));
  }
  return out;
}

}  // namespace chalkline::bindings
