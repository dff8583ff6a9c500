#pragma once

// Teaches Embind to pass vectors, matrices and enums as plain JavaScript values. Everything is
// copied, so no caller holds a view of the heap or anything that needs delete().

#include <emscripten/bind.h>

#include <algorithm>
#include <string>
#include <type_traits>
#include <vector>

#include "data/table.hpp"

namespace chalkline::bindings {

using emscripten::register_optional;
using emscripten::register_type;
using emscripten::val;
using emscripten::value_object;

/// Specialised with `to_js` and `from_js` for each type that crosses as a plain value.
template <class T>
struct Plain;

template <class Container>
struct AsTypedArray {
  static val to_js(const Container& values) {
    return val(emscripten::typed_memory_view(values.size(), values.data())).call<val>("slice");
  }
  static Container from_js(const val& array) {
    Container values(array["length"].as<int>());
    val(emscripten::typed_memory_view(values.size(), values.data())).call<void>("set", array);
    return values;
  }
};

template <>
struct Plain<Vector> : AsTypedArray<Vector> {};

template <>
struct Plain<std::vector<int>> : AsTypedArray<std::vector<int>> {};

template <class Item>
struct Plain<std::vector<Item>> {
  static val to_js(const std::vector<Item>& items) {
    val array = val::array();
    for (const Item& item : items) array.call<void>("push", val(item));
    return array;
  }
  static std::vector<Item> from_js(const val& array) {
    std::vector<Item> items(array["length"].as<size_t>());
    for (size_t i = 0; i < items.size(); ++i) items[i] = array[i].template as<Item>();
    return items;
  }
};

/// Field by field, since Embind would copy each column's values a second time.
template <>
inline std::vector<Column> Plain<std::vector<Column>>::from_js(const val& array) {
  std::vector<Column> columns(array["length"].as<size_t>());
  for (size_t i = 0; i < columns.size(); ++i) {
    const val levels = array[i]["levels"];
    columns[i].name = array[i]["name"].as<std::string>();
    columns[i].values = Plain<Vector>::from_js(array[i]["values"]);
    if (!levels.isUndefined()) columns[i].levels = Plain<Names>::from_js(levels);
  }
  return columns;
}

/// A list of columns.
template <>
struct Plain<Matrix> {
  static val to_js(const Matrix& matrix) {
    val columns = val::array();
    for (const auto column : matrix.colwise())
      columns.call<void>("push", Plain<Vector>::to_js(column));
    return columns;
  }
  static Matrix from_js(const val& array) {
    const auto columns = Plain<std::vector<Vector>>::from_js(array);
    Matrix matrix(columns.empty() ? 0 : columns[0].size(), columns.size());
    for (Index j = 0; j < matrix.cols(); ++j) matrix.col(j) = columns[j].head(matrix.rows());
    return matrix;
  }
};

/// An enum's names, in the order of its values.
template <class Enum>
inline std::vector<std::string> words;

template <class Enum>
  requires std::is_enum_v<Enum>
struct Plain<Enum> {
  static val to_js(Enum value) { return val(words<Enum>.at(static_cast<size_t>(value))); }
  static Enum from_js(const val& word) {
    const auto found = std::ranges::find(words<Enum>, word.as<std::string>());
    return static_cast<Enum>(found - words<Enum>.begin());
  }
};

/// The enum's TypeScript type.
template <class Enum>
std::string union_of() {
  std::string type;
  for (const std::string& name : words<Enum>) type += (type.empty() ? "\"" : " | \"") + name + "\"";
  return type;
}

template <class Enum>
void register_words(const std::vector<std::string>& names) {
  words<Enum> = names;
  register_type<Enum>(union_of<Enum>().c_str());
}

template <class T>
struct PlainBinding {
  using WireType = emscripten::EM_VAL;
  static WireType toWireType(const T& value) { return Plain<T>::to_js(value).release_ownership(); }
  static T fromWireType(WireType handle) { return Plain<T>::from_js(val::take_ownership(handle)); }
};

}  // namespace chalkline::bindings

namespace emscripten::internal {

template <class Item>
struct BindingType<std::vector<Item>> : chalkline::bindings::PlainBinding<std::vector<Item>> {};

template <>
struct BindingType<chalkline::Vector> : chalkline::bindings::PlainBinding<chalkline::Vector> {};

template <>
struct BindingType<chalkline::Matrix> : chalkline::bindings::PlainBinding<chalkline::Matrix> {};

template <class Enum>
struct BindingType<Enum, std::enable_if_t<std::is_enum_v<Enum>>>
    : chalkline::bindings::PlainBinding<Enum> {};

}  // namespace emscripten::internal
