#include "validate/validation.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "core/progress.hpp"
#include "core/text.hpp"
#include "learners/predict.hpp"
#include "validate/measures.hpp"

namespace chalkline {
namespace {

/// `held` is a learner's options or state.
template <class Variant>
Names notes_on(const Outcomes& outcomes, const Variant& held) {
  std::map<std::string, double> unseen;
  for (const auto& [feature, rows] : outcomes.unseen) unseen[feature] += rows;
  return unseen_notes(unseen, "held-out row", treatment_of_unseen(held));
}

/// The classes that only the scored rows have come after the `known` ones.
std::string new_classes_note(const Outcomes& outcomes, const Names& known) {
  const Names others(outcomes.classes.begin() + std::ssize(known), outcomes.classes.end());
  return "The model was trained on " + quoted_list(known) + ", and not on " + quoted_list(others) +
         ", so every row of " + (others.size() > 1 ? "those classes" : "that class") +
         " counts as wrong.";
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

/// Adds one fold's outcomes, whose classes may be fewer or in another order.
void append(Outcomes& all, Index& count, const Outcomes& held_out, const Indices& rows, int fold) {
  const Index n = held_out.observed.size();
  const Array positions = level_positions(held_out.classes, all.classes);
  const auto coded = [&](const Array& values) {
    return all.classes.empty() ? values : recoded(values, positions);
  };
  all.observed.segment(count, n) = coded(held_out.observed);
  all.predicted.segment(count, n) = coded(held_out.predicted);
  all.weights.segment(count, n) = held_out.weights;
  // A fit that has seen only one class is sure of it.
  all.chances.segment(count, n) =
      held_out.chances.size() > 0 ? held_out.chances : all.predicted.segment(count, n).eval();
  all.are_margins |= held_out.are_margins;
  count += n;
  for (const int row : held_out.rows) all.rows.push_back(rows[row]);
  all.folds.resize(count, fold);
  all.unseen.insert(all.unseen.end(), held_out.unseen.begin(), held_out.unseen.end());
}

/// `whole` is the frame of the widest spec. Rows that it drops are passed over.
Outcomes hold_out_each(
    const Table& table, const Frame& whole, const Spec& widest,
    const std::function<Spec(const Table& train)>& choose, const Indices& folds,
    const std::function<void(Table& test)>& alter = [](Table&) {}) {
  Indices fold_of(table.rows, -1);
  for (const int row : whole.rows) fold_of[row] = folds.at(row);
  // A row of counts has an entry for each class.
  const Vector room = Vector::Zero((whole.counted.empty() ? 1 : 2) * whole.size());
  Outcomes all{.observed = room, .predicted = room, .weights = room, .chances = room};
  // What a fold is forgiven, the whole table is not.
  if (classifies(predicts_of(widest, whole), whole)) all.classes = class_target(whole).names;
  with_learner(widest.options,
               [&]<class L>(L, const auto&) { std::ignore = typename L::Input(whole); });

  const int last = std::ranges::max(fold_of);
  Index count = 0;
  for (int fold = 0; fold <= last; ++fold) {
    const Split split = split_at(fold_of, fold);
    if (split.test.empty()) continue;
    const Stage stage(fold, last + 1);
    try {
      auto [train, test] = divided(table, split);
      alter(test);
      append(all, count, hold_out(train, test, for_parts_of(whole, choose(train))), split.test,
             fold);
    } catch (const InputError& error) {
      if (error.code() == "option") throw;
      throw InputError(error.code(), "Cross-validation fails with fold " +
                                         std::to_string(fold + 1) + " held out. " + error.what());
    }
  }
  for (Vector* values : {&all.observed, &all.predicted, &all.weights})
    values->conservativeResize(count);
  all.chances.conservativeResize(all.classes.size() == 2 ? count : 0);
  return all;
}

}  // namespace

Outcomes hold_out_folds(const Table& table, const Spec& spec, const Indices& folds) {
  return hold_out_each(
      table, frame_for(table, spec), spec, [&](const Table&) { return spec; }, folds);
}

Names notes_on_unseen(const Outcomes& outcomes, const Spec& spec) {
  return notes_on(outcomes, spec.options);
}

Score score(const Table& table, const Predictor& predictor) {
  const Outcomes outcomes = outcomes_of(table, predictor);
  Indices rows = outcomes.rows;
  Names notes = notes_on(outcomes, predictor.state);
  if (outcomes.classes.size() > predictor.classes.size())
    notes.push_back(new_classes_note(outcomes, predictor.classes));
  return {static_cast<int>(std::ranges::unique(rows).begin() - rows.begin()),
          error_of(outcomes),
          outcomes.classes.empty() ? Measure::Mse : Measure::ErrorRate,
          outcomes.classes,
          confusion_of(outcomes),
          std::move(notes)};
}

CrossValidation cross_validate(const Table& table, const Spec& spec, double folds, double seed) {
  return cross_validate_choice(table, spec, [&](const Table&) { return spec; }, folds, seed);
}

double error_in_use(const Table& table, const Spec& spec, const std::string& column,
                    const std::string& stand_in, double folds, double seed) {
  const Frame whole = frame_for(table, spec);
  const auto hide = [&](Table& test) {
    Column unknown = test.column(stand_in);
    unknown.name = test.column(column).name;
    *std::ranges::find(test.columns, column, &Column::name) = std::move(unknown);
  };
  return error_of(hold_out_each(
      table, whole, spec, [&](const Table&) { return spec; },
      folds_of(whole, table.rows, folds, seed), hide));
}

CrossValidation cross_validate_choice(const Table& table, const Spec& widest,
                                      const std::function<Spec(const Table& train)>& choose,
                                      double folds, double seed, Sample sample) {
  const Frame whole = frame_for(table, widest, sample);
  const Outcomes all =
      hold_out_each(table, whole, widest, choose, folds_of(whole, table.rows, folds, seed));
  const Metric metric = all.classes.empty() ? Metric::Mse : Metric::ErrorRate;
  const Vector errors = by_fold(all, metric);
  Names notes = notes_on(all, widest.options);
  if (auto note = averaging_note(predicts_of(widest, whole), whole))
    notes.push_back(std::move(*note));
  return {error_of(all), all.classes.empty() ? Measure::Mse : Measure::ErrorRate,
          mean_of_folds(errors).standard_error, errors, std::move(notes)};
}

}  // namespace chalkline
