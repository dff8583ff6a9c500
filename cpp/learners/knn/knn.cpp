#include "learners/knn/knn.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "learners/knn/search.hpp"

namespace chalkline {
Matrix feature_columns(const Design& design) {
  const Indices columns = design.feature_columns();
  if (columns.empty())
    throw InputError("formula",
                     "Nearest neighbours need at least one feature to measure distance by.");
  return design.matrix(columns).transpose();
}

Trained<Knn::State, Knn::Report> Knn::fit(const Design& design, const Options& options) {
  Trained<State, Report> fit{FitSummary::begun(design.frame, predicts)};
  require_whole(options.k, "k", 1);
  if (options.k > fit.n) {
    throw InputError("too-few-rows", "“k” is " + count_text(options.k) +
                                         ", but the number of complete rows is only " +
                                         std::to_string(fit.n) + ". Lower k or add rows.");
  }
  const Matrix x = feature_columns(design);
  Neighbours model{.points = x.reshaped(),
                   .weights = Vector(x.rows()),
                   .targets = fit.cases.observed,
                   .classes = static_cast<int>(fit.classes.size()),
                   .k = static_cast<int>(options.k),
                   .distance = options.distance};
  if (!options.standardize)
    model.unit = binary_unit(x.rowwise().maxCoeff() - x.rowwise().minCoeff());
  Names constant;
  for (Index j = 0; j < x.rows(); ++j) {
    const double spread =
        options.standardize ? standard_deviation(x.row(j).transpose()) : model.unit;
    model.weights[j] = spread > 0 ? 1 / spread : 0;
    if (spread == 0) constant.push_back(design.names[design.names.size() - x.rows() + j]);
  }
  if (!constant.empty()) {
    fit.note(
        NoteKind::Constant,
        "A column that is the same in every row cannot be standardised, so distances leave out " +
            quoted_list(constant) + ".");
  }
  // A fit to part of a table is only there to be tried on the rest.
  const bool is_scored = options.scored && design.frame.sample == Sample::Whole;
  if (is_scored && quick_to_score(model)) {
    fit.measure(predict(model, design));
  } else if (is_scored) {
    fit.note(
        NoteKind::Unscored,
        "Scoring the training rows would take long, so it was skipped. Predict them to get it.");
  }
  fit.state = std::move(model);
  return fit;
}

Answers Knn::predict(const State& model, const Design& design) {
  const Matrix queries = feature_columns(design);
  NeighbourVotes votes = votes_for(model, queries, design.frame.grid_width);
  if (model.classes == 0) return {.values = votes.tallies.row(0).transpose() / model.k};
  return {.labels = std::move(votes.labels), .probabilities = votes.tallies.transpose() / model.k};
}

}  // namespace chalkline
