#include "validate/rounds.hpp"

#include <algorithm>

#include "core/progress.hpp"
#include "validate/folds.hpp"

namespace chalkline {
namespace {

/// A model that stopped early stays as it is.
Vector errors_of(const Table& table, const Predictor& predictor, Index rounds) {
  const auto [losses, mistakes] = boosting_errors(table, predictor);
  const std::vector<double>& errors = mistakes.empty() ? losses : mistakes;
  return Vector::NullaryExpr(
      rounds + 1, [&](Index round) { return errors[std::min<size_t>(round, errors.size() - 1)]; });
}

}  // namespace

RoundErrors cross_validate_rounds(const Table& table, const Spec& spec, double folds, double seed) {
  const auto* options = std::get_if<Boosting::Options>(&spec.options);
  if (options == nullptr) throw InputError("option", "Only boosting has rounds.");
  const Fit whole = fit_model(table, spec);
  const auto rounds = static_cast<Index>(options->trees);
  RoundErrors found{errors_of(table, whole.predictor, rounds), Vector::Zero(rounds + 1)};
  const Indices fold_of = folds_of(frame_for(table, spec), table.rows, folds, seed);
  const int count = std::ranges::max(fold_of) + 1;
  for (int fold = 0; fold < count; ++fold) {
    const Stage stage(fold, count);
    const auto [train, test] = divided(table, split_at(fold_of, fold));
    found.validated += errors_of(test, fit_sample(train, spec, Sample::Part).predictor, rounds) *
                       test.rows / whole.n;
  }
  return found;
}

}  // namespace chalkline
