// Compiled for speed: it runs for each row.

#include "learners/predict.hpp"

#include <set>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "optimize/losses.hpp"
#include "stats/distributions.hpp"

namespace chalkline {
namespace {

/// A prediction that says only which rows have an unseen category.
Prediction unseen_in(const Frame& frame, const Predictor& predictor) {
  std::set<int> rows;
  std::map<std::string, double> counts;
  for (const Feature& feature : frame.features) {
    if (!feature.has_unseen) continue;
    counts[feature.label] = static_cast<double>((feature.codes == Feature::unseen).count());
    for (Index i = 0; i < frame.size(); ++i) {
      if (feature.codes[i] == Feature::unseen) rows.insert(frame.rows[i]);
    }
  }
  if (counts.empty()) return {};
  return {.unseen = Indices(rows.begin(), rows.end()),
          .notes = unseen_notes(counts, "row", treatment_of_unseen(predictor.state))};
}

/// A new case's own variance, in units of σ². A case of weight w is a mean of w, and has 1 / w.
Array case_variance(const Table& table, const Frame& frame) {
  if (!table.has(frame.recipe.weights)) return Array::Ones(frame.size());
  const Column& weights = table.column(frame.recipe.weights);
  const Array own = weights.values(frame.rows);
  if (weights.levels || (own <= 0).any()) {
    throw InputError("not-numeric", "The weights in " + in_quotes(frame.recipe.weights) +
                                        " must be numbers above 0.");
  }
  return own.inverse();
}

}  // namespace

Names unseen_notes(const std::map<std::string, double>& counts, const std::string& row,
                   const std::string& treatment) {
  if (counts.empty()) return {};
  Names features;
  for (const auto& [feature, count] : counts) features.push_back(feature);
  const double count = counts.begin()->second;
  const std::string start =
      counts.size() > 1 ? "In " + quoted_list(features) + ", some " + row + "s have a category"
                        : count_text(count) + " " + row + (count == 1 ? " has" : "s have") +
                              " a category of " + in_quotes(features[0]);
  return {start + " that the model was not trained on. " + treatment};
}

Prediction predict(const Predictor& predictor, const Table& table, const PredictOptions& options) {
  Prediction made = predict_grid(predictor, table, 0);
  if (!options.interval) return made;
  const LinearScore& score = only_score(predictor);
  const bool is_of_case = options.interval == IntervalKind::Prediction;
  if (is_of_case && !predictor.classes.empty()) {
    throw InputError("option",
                     "A new case is of one class or the other, so a logistic model has only "
                     "the “interval” \"confidence\".");
  }
  const Design design(prediction_frame(table, predictor.recipe, Sample::Part));
  Array variance = score.unscaled_variance(design.frame);
  if (is_of_case) variance += case_variance(table, design.frame);
  const Array reach = critical_value_95(score.freedom) * score.sigma * variance.sqrt();
  const Array middle = score.at(design.frame);
  const auto end = [&](const Array& scores) {
    const Array values = predictor.classes.empty() ? scores : sigmoid(scores);
    std::vector<double> all(table.rows, not_available);
    for (Index i = 0; i < values.size(); ++i) all[design.frame.rows[i]] = values[i];
    return all;
  };
  made.lower = end(middle - reach);
  made.upper = end(middle + reach);
  return made;
}

Frame probe_frame(const Table& table, const Predictor& predictor) {
  Frame frame = prediction_frame(table, predictor.recipe);
  if (frame.size() == 0) throw InputError("no-rows", "The probe needs a value for every feature.");
  return frame;
}

Prediction predict_grid(const Predictor& predictor, const Table& table, Index width) {
  limits::cells.enforce(
      static_cast<double>(table.rows) * static_cast<double>(predictor.classes.size()),
      "With a column for each class, the prediction has");
  Frame frame = prediction_frame(table, predictor.recipe, Sample::Part, Storage::Borrowed);
  Prediction made = unseen_in(frame, predictor);
  const Indices rows = frame.rows;
  if (frame.size() == table.rows) frame.grid_width = width;
  const Answers answers = answer(predictor, std::move(frame));

  const auto numbers = [&](const Eigen::Ref<const Matrix>& part) -> Prediction::Flat {
    if (part.cols() == 0) return std::nullopt;
    std::vector<double> all(part.cols() * table.rows, not_available);
    for (Index k = 0; k < part.cols(); ++k) {
      for (Index i = 0; i < part.rows(); ++i) all[rows[i] * part.cols() + k] = part(i, k);
    }
    return all;
  };
  const auto whole_numbers = [&](const Indices& part) {
    Indices all(table.rows, -1);
    for (size_t i = 0; i < part.size(); ++i) all[rows[i]] = part[i];
    return all;
  };
  if (predictor.classes.empty()) {
    made.values = numbers(answers.values);
    return made;
  }
  made.codes = whole_numbers(answers.labels);
  made.probabilities = numbers(answers.probabilities);
  made.scores = numbers(answers.scores);
  made.strengths = numbers(answers.strengths);
  if (answers.probabilities.cols() == 0 && predictor.classes.size() == 2)
    made.margins = numbers(answers.margins);
  if (made.scores) made.claims = whole_numbers(answers.claims);
  if (answers.strengths.cols() == 2) {
    made.log_odds = numbers(answers.strengths.col(1));
    made.odds = numbers(answers.strengths.col(1).array().exp());
  }
  return made;
}

}  // namespace chalkline
