#pragma once

// Arguments from plain JavaScript values. An option that is not given keeps its struct's default.

#include "bindings/checks.hpp"
#include "bindings/reflection.hpp"

namespace chalkline::bindings {

/// Of typed arrays, since the module started.
inline double bytes_read = 0;

template <class T>
void read(T& into, const val& value, const char* name);

template <class Container>
void read_items(Container& into, const val& list, const char* name) {
  const size_t count = length_of(list, name);
  into.resize(count);
  if constexpr (std::is_arithmetic_v<typename Container::value_type>) {
    if (!list.isArray()) {
      val(emscripten::typed_memory_view(count, into.data())).call<void>("set", list);
      bytes_read += static_cast<double>(count * sizeof(into[0]));
      return;
    }
  }
  for (size_t i = 0; i < count; ++i) read(into.data()[i], list[i], name);
}

inline void read_columns(Matrix& into, const val& list, const char* name) {
  std::vector<Vector> columns;
  read(columns, list, name);
  into.resize(columns.empty() ? 0 : columns[0].size(), std::ssize(columns));
  for (Index j = 0; j < into.cols(); ++j) {
    if (columns[j].size() != into.rows()) throw InputError("option", "The columns are uneven.");
    into.col(j) = columns[j];
  }
}

/// `others` are keys that belong to something else.
template <class Struct>
void read_fields(Struct& into, const val& object, const Names& others = {}) {
  each_field(into, [&](const char* name, auto& field) {
    const val value = object[name];
    if (!Options<Struct> || !value.isUndefined()) read(field, value, name);
  });
  if constexpr (Options<Struct>) {
    Names known = others;
    each_field(into, [&](const char* name, const auto&) { known.emplace_back(name); });
    refuse_other_keys(object, known);
  }
}

/// Calls `visit` with the learner that the object's `model` names.
template <class Visit>
void with_named_learner(const val& object, const Visit& visit) {
  Names names;
  each_learner([&]<class L>(L) { names.emplace_back(L::name); });
  const std::string& chosen = names[word_from(object["model"], "model", names)];
  each_learner([&]<class L>(L learner) {
    if (chosen == L::name) visit(learner);
  });
}

inline void read_fields(Spec& spec, const val& object) {
  with_named_learner(object, [&]<class L>(L) {
    read(spec.formula, object["formula"], "formula");
    if (!object["missing"].isUndefined()) read(spec.missing, object["missing"], "missing");
    read_fields(spec.options.emplace<typename L::Options>(), object,
                {"model", "formula", "missing"});
  });
}

inline void read_fields(Predictor& predictor, const val& object) {
  read(predictor.classes, object["classes"], "classes");
  read(predictor.recipe, object["recipe"], "recipe");
  with_named_learner(object, [&]<class L>(L) {
    read(predictor.state.emplace<typename L::State>(), object[L::name], L::name);
  });
}

template <class T>
void read(T& into, const val& value, const char* name) {
  if constexpr (std::same_as<T, double>) {
    into = number_from(value, name);
  } else if constexpr (std::same_as<T, int>) {
    into = integer_from(value, name);
  } else if constexpr (std::same_as<T, bool>) {
    into = truth_from(value, name);
  } else if constexpr (std::same_as<T, std::string>) {
    into = text_from(value, name);
  } else if constexpr (std::is_enum_v<T>) {
    into = magic_enum::enum_value<T>(word_from(value, name, words_of<T>()));
  } else if constexpr (std::same_as<T, Matrix>) {
    read_columns(into, value, name);
  } else if constexpr (NumberList<T> || List<T>) {
    read_items(into, value, name);
  } else if constexpr (Optional<T>) {
    if (!value.isUndefined()) read(into.emplace(), value, name);
  } else {
    require_object(value, name);
    read_fields(into, value);
  }
}

}  // namespace chalkline::bindings
