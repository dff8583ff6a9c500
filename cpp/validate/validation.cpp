#include "validate/validation.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "formula/evaluator.hpp"

namespace chalkline {
namespace {

Score score_classes(const Values& target, const Indices& labels, Names classes) {
  const Values truth = as_category(target);
  for (const std::string& name : truth.levels) {
    if (std::ranges::find(classes, name) == classes.end()) classes.push_back(name);
  }
  const Array actual = recoded(truth.data, level_positions(truth.levels, classes));
  Matrix confusion = Matrix::Zero(std::ssize(classes), std::ssize(classes));
  for (Index i = 0; i < actual.size(); ++i) ++confusion(static_cast<Index>(actual[i]), labels[i]);
  const double n = confusion.sum();
  return {static_cast<int>(n), (n - confusion.trace()) / n, Measure::ErrorRate, std::move(classes),
          std::move(confusion)};
}

/// For each feature, how many held-out rows had a category that the training rows lacked.
using UnseenRows = std::map<std::string, double>;

/// `held` is a learner's options or state.
template <class Variant>
Names notes_on(const UnseenRows& unseen, const Variant& held) {
  const std::string treatment =
      with_learner(held, [](auto learner, const auto&) { return learner.unseen_category; });
  Names notes;
  for (const auto& [feature, count] : unseen) {
    if (count == 0) continue;
    notes.push_back(count_text(count) + (count == 1 ? " held-out row has" : " held-out rows have") +
                    " a category of " + in_quotes(feature) +
                    " that the model was not trained on. " + treatment);
  }
  return notes;
}

Score score_rows(const Table& table, const Predictor& predictor, UnseenRows& unseen) {
  const Recipe& recipe = predictor.recipe;
  const Expression target = expand_terms(recipe.formula, recipe.columns).required_target();
  Names needed = prediction_columns(recipe);
  for (std::string& name : columns_read(target, recipe.columns)) needed.push_back(std::move(name));
  const Table known = table.subset(table.complete_rows(needed));
  if (known.rows == 0)
    throw InputError("no-rows", "There are no complete rows to score the model on.");

  Frame frame = prediction_frame(known, recipe, Sample::Part);
  for (const Feature& feature : frame.features)
    unseen[feature.label] += static_cast<double>((feature.codes == Feature::unseen).count());
  Evaluator evaluator(known, frame.rows);
  evaluator.allow_absent_baseline();
  if (predictor.classes.empty()) {
    const Vector y = evaluator.numbers(target);
    return {known.rows,
            (y - answer(predictor, std::move(frame)).values).squaredNorm() / known.rows};
  }
  const Values truth = evaluator.values(target);
  return score_classes(truth, answer(predictor, std::move(frame)).labels, predictor.classes);
}

Indices folds_of(const Frame& frame, double folds, double seed) {
  require_whole(folds, "folds", 2);
  const auto rows = static_cast<int>(frame.size());
  if (rows < 2) throw InputError("too-few-rows", "Cross-validation needs at least two rows.");
  Indices order = Random(seed).permutation(rows);
  const auto few = static_cast<int>(limits::classes.most);
  if (distinct_values(frame.target.data, few + 1) <= few) {
    // Classes are taken as they turn up, so that their names do not matter.
    std::map<double, size_t> turn;
    for (const int i : order) turn.emplace(frame.target.data[i], turn.size());
    std::ranges::stable_sort(order, {}, [&](int i) { return turn[frame.target.data[i]]; });
  }
  const auto count = static_cast<int>(std::min<double>(folds, rows));
  Indices fold_of(rows + frame.dropped, -1);
  for (int place = 0; place < rows; ++place) fold_of[frame.rows[order[place]]] = place % count;
  return fold_of;
}

/// Fits to the rows of all other folds, and scores on the rows of this one.
Score hold_out(int fold, const Indices& fold_of, const Table& table, const Spec& spec,
               UnseenRows& unseen) {
  Split split;
  for (int row = 0; row < table.rows; ++row) {
    if (fold_of[row] >= 0) (fold_of[row] == fold ? split.test : split.train).push_back(row);
  }
  const Table train = table.subset(split.train);
  const Table test = table.subset(split.test);
  try {
    return score_rows(test, fit_sample(train, spec, Sample::Part).predictor, unseen);
  } catch (const InputError& error) {
    if (error.code() != "one-class") throw;
    // Whatever has seen one class can only answer with that.
    const auto target = [&](const Table& rows) {
      return training_frame(rows, spec.formula, {}, Sample::Part).target;
    };
    return score_classes(target(test), Indices(test.rows), as_category(target(train)).levels);
  }
}

}  // namespace

Score score(const Table& table, const Predictor& predictor) {
  UnseenRows unseen;
  Score found = score_rows(table, predictor, unseen);
  found.notes = notes_on(unseen, predictor.state);
  return found;
}

Split split_rows(int rows, double test_share, double seed) {
  if (std::isnan(test_share) || test_share <= 0 || test_share >= 1)
    throw InputError("option", "“testShare” must be between 0 and 1.");
  if (rows < 2)
    throw InputError("too-few-rows", "It takes two rows to have one to train on and one to test.");
  const Indices order = Random(seed).permutation(rows);
  const auto cut = order.begin() + std::clamp<Index>(std::lround(test_share * rows), 1, rows - 1);
  Split split{{cut, order.end()}, {order.begin(), cut}};
  std::ranges::sort(split.train);
  std::ranges::sort(split.test);
  return split;
}

Indices assign_folds(const Table& table, const std::string& formula, double folds, double seed) {
  return folds_of(training_frame(table, formula), folds, seed);
}

CrossValidation cross_validate(const Table& table, const Spec& spec, double folds, double seed) {
  const Frame whole = training_frame(table, spec.formula);
  const Indices fold_of = folds_of(whole, folds, seed);
  const Predicts predicts =
      with_learner(spec.options, [](auto learner, const auto&) { return learner.predicts; });
  const bool has_classes = classifies(predicts, whole);
  // What a fold is forgiven, the whole table is not.
  if (has_classes) class_target(whole);
  with_learner(spec.options,
               [&]<class L>(L, const auto&) { const typename L::Input input(whole); });

  const int count = std::ranges::max(fold_of) + 1;
  Vector errors(count);
  Vector sizes(count);
  UnseenRows unseen;
  for (int fold = 0; fold < count; ++fold) {
    try {
      const Score held_out = hold_out(fold, fold_of, table, spec, unseen);
      errors[fold] = held_out.error;
      sizes[fold] = held_out.n;
    } catch (const InputError& error) {
      if (error.code() == "option") throw;
      throw InputError(error.code(), "Cross-validation fails with fold " +
                                         std::to_string(fold + 1) + " held out. " + error.what());
    }
  }
  Names notes = notes_on(unseen, spec.options);
  if (auto note = averaging_note(predicts, whole)) notes.push_back(std::move(*note));
  return {errors.dot(sizes) / sizes.sum(), has_classes ? Measure::ErrorRate : Measure::Mse,
          standard_deviation(errors) / std::sqrt(count), errors, std::move(notes)};
}

}  // namespace chalkline
