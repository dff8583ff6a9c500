#include "validate/validation.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "validate/outcomes.hpp"

namespace chalkline {
namespace {

/// For each feature, how many held-out rows had a category that the training rows lacked.
using UnseenRows = std::map<std::string, double>;

/// `held` is a learner's options or state.
template <class Variant>
Names notes_on(const UnseenRows& unseen, const Variant& held) {
  const std::string treatment =
      with_learner(held, [](auto learner, const auto&) { return learner.unseen_category; });
  Names notes;
  for (const auto& [feature, count] : unseen) {
    notes.push_back(count_text(count) + (count == 1 ? " held-out row has" : " held-out rows have") +
                    " a category of " + in_quotes(feature) +
                    " that the model was not trained on. " + treatment);
  }
  return notes;
}

void count_unseen(const Outcomes& outcomes, UnseenRows& unseen) {
  for (const auto& [feature, rows] : outcomes.unseen) unseen[feature] += rows;
}

/// Fits to the rows of all other folds, and tries the fit on the rows of this one.
Outcomes hold_out(const Table& train, const Table& test, const Spec& spec) {
  try {
    return outcomes_of(test, fit_sample(train, spec, Sample::Part).predictor);
  } catch (const InputError& error) {
    if (error.code() != "one-class") throw;
    // Whatever has seen one class can only answer with that.
    const Frame seen = frame_for(train, spec, Sample::Part);
    const Names only = seen.counted.empty() ? as_category(seen.target).levels
                                            : Names{seen.counted[seen.target.data[0] > 0 ? 1 : 0]};
    return outcomes_of_one_class(scoring_frame(test, seen.recipe), only);
  }
}

}  // namespace

Score score(const Table& table, const Predictor& predictor) {
  const Outcomes outcomes = outcomes_of(table, predictor);
  UnseenRows unseen;
  count_unseen(outcomes, unseen);
  Indices rows = outcomes.rows;
  const auto classes = std::ssize(outcomes.classes);
  Score found{static_cast<int>(std::ranges::unique(rows).begin() - rows.begin()),
              error_of(outcomes),
              classes > 0 ? Measure::ErrorRate : Measure::Mse,
              outcomes.classes,
              Matrix::Zero(classes, classes),
              notes_on(unseen, predictor.state)};
  for (Index i = 0; classes > 0 && i < outcomes.observed.size(); ++i) {
    found.confusion(static_cast<Index>(outcomes.observed[i]),
                    static_cast<Index>(outcomes.predicted[i])) += outcomes.weights[i];
  }
  return found;
}

CrossValidation cross_validate(const Table& table, const Spec& spec, double folds, double seed) {
  return cross_validate_choice(table, spec, [&](const Table&) { return spec; }, folds, seed);
}

CrossValidation cross_validate_choice(const Table& table, const Spec& widest,
                                      const std::function<Spec(const Table& train)>& choose,
                                      double folds, double seed, Sample sample) {
  const Frame whole = frame_for(table, widest, sample);
  const Indices fold_of = folds_of(whole, table.rows, folds, seed);
  const Predicts predicts =
      with_learner(widest.options, [](auto learner, const auto&) { return learner.predicts; });
  const bool has_classes = classifies(predicts, whole);
  // What a fold is forgiven, the whole table is not.
  if (has_classes) class_target(whole);
  with_learner(widest.options,
               [&]<class L>(L, const auto&) { std::ignore = typename L::Input(whole); });

  const int count = std::ranges::max(fold_of) + 1;
  Vector errors(count);
  Vector sizes(count);
  UnseenRows unseen;
  for (int fold = 0; fold < count; ++fold) {
    try {
      const Split split = split_at(fold_of, fold);
      const Table train = table.subset(split.train);
      const Outcomes held_out = hold_out(train, table.subset(split.test), choose(train));
      errors[fold] = error_of(held_out);
      sizes[fold] = held_out.weights.sum();
      count_unseen(held_out, unseen);
    } catch (const InputError& error) {
      if (error.code() == "option") throw;
      throw InputError(error.code(), "Cross-validation fails with fold " +
                                         std::to_string(fold + 1) + " held out. " + error.what());
    }
  }
  Names notes = notes_on(unseen, widest.options);
  if (auto note = averaging_note(predicts, whole)) notes.push_back(std::move(*note));
  return {errors.dot(sizes) / sizes.sum(), has_classes ? Measure::ErrorRate : Measure::Mse,
          standard_deviation(errors) / std::sqrt(count), errors, std::move(notes)};
}

}  // namespace chalkline
