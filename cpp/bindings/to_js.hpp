#pragma once

// Results as plain JavaScript values. All is copied, so no caller holds a view of the heap or
// anything that needs delete().

#include <emscripten/val.h>

#include "bindings/reflection.hpp"

namespace chalkline::bindings {

using emscripten::val;

template <class T>
val to_js(const T& value);

template <class Number>
val typed_array(const Number* first, size_t count) {
  return val(emscripten::typed_memory_view(count, first)).call<val>("slice");
}

/// A field that is absent is left out.
template <class Struct>
void add_fields(val& object, const Struct& value) {
  each_field(value, [&]<class Field>(const char* name, const Field& field) {
    if constexpr (Optional<Field>) {
      if (!field) return;
    }
    object.set(name, to_js(field));
  });
}

/// A learner's own state or report goes under its name, as in `predictor.tree`.
template <class Variant>
void add_learners_own(val& object, const Variant& held) {
  with_learner(held, [&]<class L>(L, const auto& own) {
    object.set("model", val(L::name));
    object.set(L::name, to_js(own));
  });
}

inline void add_fields(val& object, const Spec& spec) {
  object.set("formula", spec.formula);
  object.set("missing", to_js(spec.missing));
  with_learner(spec.options, [&]<class L>(L, const auto& options) {
    object.set("model", val(L::name));
    add_fields(object, options);
  });
}

inline void add_fields(val& object, const Predictor& predictor) {
  object.set("classes", to_js(predictor.classes));
  object.set("recipe", to_js(predictor.recipe));
  add_learners_own(object, predictor.state);
}

inline void add_fields(val& object, const Fit& fit) {
  add_fields<FitSummary>(object, fit);
  object.set("parts", to_js(fit.parts));
  object.set("predictor", to_js(fit.predictor));
  add_learners_own(object, fit.report);
}

template <class T>
val to_js(const T& value) {
  if constexpr (std::is_arithmetic_v<T> || std::same_as<T, std::string>) {
    return val(value);
  } else if constexpr (std::is_enum_v<T>) {
    return val(words_of<T>().at(magic_enum::enum_index(value).value_or(-1)).c_str());
  } else if constexpr (NumberList<T>) {
    return typed_array(value.data(), value.size());
  } else if constexpr (std::same_as<T, Matrix>) {
    val columns = val::array();
    for (Index j = 0; j < value.cols(); ++j)
      columns.set(j, typed_array(value.data() + j * value.rows(), value.rows()));
    return columns;
  } else if constexpr (Optional<T>) {
    return value ? to_js(*value) : val::undefined();
  } else if constexpr (List<T>) {
    val items = val::array();
    for (size_t i = 0; i < value.size(); ++i) items.set(i, to_js(value[i]));
    return items;
  } else {
    val object = val::object();
    add_fields(object, value);
    return object;
  }
}

}  // namespace chalkline::bindings
