#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "core/calls.hpp"
#include "learners/fit_summary.hpp"

namespace chalkline {

struct Predictor;
struct Spec;

/// One of the two-class models within a multi-class fit.
template <class State>
struct Classifier {
  /// The second is the event.
  Names classes;
  Status status = Status::Ok;
  Coefficients coefficients;
  State state;
};

/// What a learner's `fit` gives.
template <class State, class Report>
struct Trained : FitSummary {
  State state;
  Report report;
  std::vector<Classifier<State>> parts;
};

/// All that a learner must have. Its three structs are plain aggregates, from which the bindings,
/// the defaults and the TypeScript types follow.
template <class L>
concept Learner =
    requires(const L::Input& input, const L::Options& options, const L::State& state) {
      { L::name } -> std::convertible_to<std::string_view>;
      { L::predicts } -> std::convertible_to<Predicts>;
      // A `Design` for the model matrix, or a `Frame` for the variables as they are.
      requires std::constructible_from<typename L::Input, Frame>;
      // The state is all that predicting needs. The report is whatever else there is to show.
      { L::fit(input, options) } -> std::same_as<Trained<typename L::State, typename L::Report>>;
      { L::predict(state, input) } -> std::same_as<Answers>;
      // A sentence on what becomes of a held-out row with a category that no training row had.
      { L::unseen_category } -> std::convertible_to<std::string_view>;
      // `Calls` that show how the model comes to its answers.
      typename L::Explanations;
    };

/// The `unseen_category` of a learner that reads a `Design`.
inline constexpr auto as_average_category =
    "Such a row is scored as an average of the other categories.";

/// And of one that is made of trees.
inline constexpr auto as_most_rows =
    "At a split on it, such a row goes the way that most rows went.";

}  // namespace chalkline
