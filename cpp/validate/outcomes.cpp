#include "validate/outcomes.hpp"

#include <algorithm>
#include <utility>

#include "data/response.hpp"

namespace chalkline {
namespace {

/// All but the predictions. `entries` gets the position in the frame of each entry.
Outcomes observed_in(const Frame& frame, const Names& classes, Indices& entries) {
  Outcomes found{.classes = classes, .weights = frame.weights};
  Values truth = frame.target;
  if (frame.counted.empty()) {
    for (int i = 0; i < frame.size(); ++i) entries.push_back(i);
    if (found.weights.size() == 0) found.weights = Vector::Ones(frame.size());
  } else {
    const WrittenOut each = written_out(frame);
    entries = each.rows;
    found.weights = each.weights;
    truth = {Values::Kind::Category, each.is_event, frame.counted};
  }
  for (const int i : entries) found.rows.push_back(frame.rows[i]);
  if (classes.empty()) {
    found.observed = numeric(truth, frame.terms.required_target());
    return found;
  }
  truth = as_category(truth);
  for (const std::string& name : truth.levels) {
    if (std::ranges::count(found.classes, name) == 0) found.classes.push_back(name);
  }
  found.observed = recoded(truth.data, level_positions(truth.levels, found.classes));
  return found;
}

}  // namespace

Outcomes Outcomes::subset(const Indices& entries) const {
  Outcomes part{.classes = classes,
                .observed = observed(entries),
                .predicted = predicted(entries),
                .weights = weights(entries),
                .are_margins = are_margins};
  if (chances.size() > 0) part.chances = chances(entries);
  for (const int i : entries) {
    part.rows.push_back(rows[i]);
    if (!folds.empty()) part.folds.push_back(folds[i]);
  }
  return part;
}

Outcomes outcomes_of(const Table& table, const Predictor& predictor) {
  Frame frame = scoring_frame(table, predictor.recipe);
  Indices entries;
  Outcomes found = observed_in(frame, predictor.classes, entries);
  for (const Feature& feature : frame.features) {
    const auto count = static_cast<int>((feature.codes == Feature::unseen).count());
    if (count > 0) found.unseen.push_back({feature.label, count});
  }
  const Answers answers = answer(predictor, std::move(frame));
  found.predicted = Vector::NullaryExpr(std::ssize(entries), [&](Index i) -> double {
    return predictor.classes.empty() ? answers.values[entries[i]] : answers.labels[entries[i]];
  });
  if (answers.probabilities.cols() == 2) found.chances = answers.probabilities(entries, 1);
  found.are_margins = answers.margins.size() > 0;
  if (found.are_margins) found.chances = answers.margins(entries);
  return found;
}

Outcomes outcomes_of_one_class(const Frame& frame, const Names& classes) {
  Indices entries;
  Outcomes found = observed_in(frame, classes, entries);
  found.predicted = Vector::Zero(std::ssize(entries));
  return found;
}

double error_of(const Outcomes& outcomes) {
  const Array gaps = outcomes.observed - outcomes.predicted;
  const Array losses =
      outcomes.classes.empty() ? gaps.square().eval() : (gaps != 0).cast<double>().eval();
  return (outcomes.weights.array() * losses).sum() / outcomes.weights.sum();
}

}  // namespace chalkline
