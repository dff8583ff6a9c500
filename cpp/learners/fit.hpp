#pragma once

#include <boost/mp11/algorithm.hpp>
#include <string>
#include <variant>
#include <vector>

#include "core/error.hpp"
#include "learners/all.hpp"
#include "learners/glm/linear_score.hpp"

namespace chalkline {

template <class List>
struct OneOf;

/// Each variant holds the struct of one learner, at that learner's place in the list.
template <Learner... L>
struct OneOf<std::tuple<L...>> {
  using Options = std::variant<typename L::Options...>;
  using State = std::variant<typename L::State...>;
  using Report = std::variant<typename L::Report...>;
};

/// Calls `visit(learner, value)` with what such a variant holds.
template <class Variant, class Visit>
decltype(auto) with_learner(const Variant& held, const Visit& visit) {
  return boost::mp11::mp_with_index<std::tuple_size_v<Learners>>(held.index(), [&](auto place) {
    return visit(std::tuple_element_t<place, Learners>{}, std::get<place>(held));
  });
}

/// What to fit, and how. The options say which learner.
struct Spec {
  std::string formula;
  OneOf<Learners>::Options options;
  Missing missing = Missing::Drop;
};

/// All that predicting needs of a fit.
struct Predictor {
  /// None for a regression.
  Names classes;
  Recipe recipe;
  OneOf<Learners>::State state;

  template <Learner L>
  [[nodiscard]] const L::State& as() const {
    if (const auto* own = std::get_if<typename L::State>(&state)) return *own;
    throw InputError("option", "This needs another kind of model.");
  }
};

/// A `Classifier`, ready to predict by itself.
struct Part {
  std::string name;
  Status status = Status::Ok;
  Coefficients coefficients;
  Predictor predictor;
};

struct Fit : FitSummary {
  OneOf<Learners>::Report report;
  std::vector<Part> parts;
  Predictor predictor;
};

Fit fit_model(const Table& table, const Spec& spec);

Fit fit_sample(const Table& table, const Spec& spec, Sample sample);

/// What the spec makes of this frame's target.
Predicts predicts_of(const Spec& spec, const Frame& frame);

/// A part of a table may have too few different numbers to show that they are not classes. This
/// spec treats the target of each part as the whole table's is treated.
Spec for_parts_of(const Frame& whole, Spec spec);

/// The frame that the spec is fitted to.
Frame frame_for(const Table& table, const Spec& spec, Sample sample = Sample::Whole);

/// Which of a table's columns that frame reads, so that a caller need pass no others.
Names training_columns(const Spec& spec, const Names& columns);

/// Of a model that is one score Θᵀx, which has intervals and diagnostics. Any other is refused.
const LinearScore& only_score(const Predictor& predictor);

Answers answer(const Predictor& predictor, Frame frame);

/// Crossing from JavaScript fills in a spec's defaults, and this hands it back.
inline Spec complete_spec(const Spec& spec) { return spec; }

}  // namespace chalkline
