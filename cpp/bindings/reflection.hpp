#pragma once

#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>
#include <magic_enum/magic_enum.hpp>
#include <optional>
#include <span>
#include <vector>

#include "bindings/names.hpp"
#include "learners/fit.hpp"

namespace chalkline::bindings {

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

template <class T>
concept List = std::same_as<T, std::vector<typename T::value_type>>;

/// Crosses as a typed array.
template <class T>
concept NumberList =
    std::same_as<T, Vector> || std::same_as<T, std::vector<double>> || std::same_as<T, Indices>;

inline Names spelled(std::span<const std::string_view> names,
                     std::string (*spell)(std::string_view)) {
  Names all;
  for (const std::string_view name : names) all.push_back(spell(name));
  return all;
}

/// In the order of the enum's values.
template <class Enum>
const Names& words_of() {
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): the module has one thread.
  static const Names words = spelled(magic_enum::enum_names<Enum>(), kebab_case);
  return words;
}

/// Calls `visit(name, field)`. Options within options lie flat beside the rest.
template <class Struct, class Visit>
void each_field(Struct& value, const Visit& visit) {
  using Plain = std::remove_const_t<Struct>;
  if constexpr (!std::is_empty_v<Plain>) {
    // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): the module has one thread.
    static const Names names = spelled(boost::pfr::names_as_array<Plain>(), camel_case);
    boost::pfr::for_each_field(value, [&]<class Field>(Field& field, size_t i) {
      if constexpr (Options<Plain> && Options<std::remove_const_t<Field>>) {
        each_field(field, visit);
      } else {
        visit(names[i].c_str(), field);
      }
    });
  }
}

template <class Visit>
void each_learner(const Visit& visit) {
  std::apply([&](auto... learner) { (visit(learner), ...); }, Learners());
}

}  // namespace chalkline::bindings
