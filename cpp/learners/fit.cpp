#include "learners/fit.hpp"

#include <utility>

#include "learners/multiclass.hpp"

namespace chalkline {
namespace {

Preparation preparation_for(const Spec& spec) {
  Preparation preparation =
      with_learner(spec.options, [](auto, const auto& options) -> Preparation {
        if constexpr (requires { options.preparation(); }) return options.preparation();
        return {};
      });
  preparation.missing = spec.missing;
  return preparation;
}

template <class State, class Report>
Fit fit_of(Trained<State, Report> trained, const Recipe& recipe) {
  Fit fit{.report = std::move(trained.report),
          .predictor = {trained.classes, recipe, std::move(trained.state)}};
  for (auto& [classes, status, coefficients, state] : trained.parts) {
    fit.parts.push_back({contest_name(classes),
                         status,
                         std::move(coefficients),
                         {classes, recipe, std::move(state)}});
  }
  static_cast<FitSummary&>(fit) = std::move(trained);
  return fit;
}

}  // namespace

Fit fit_model(const Table& table, const Spec& spec) {
  return fit_sample(table, spec, Sample::Whole);
}

Fit fit_sample(const Table& table, const Spec& spec, Sample sample) {
  return with_learner(spec.options, [&]<class L>(L, const L::Options& options) {
    Preparation preparation = preparation_for(spec);
    preparation.storage = Storage::Borrowed;
    Frame frame = training_frame(table, spec.formula, preparation, sample);
    const Recipe recipe = frame.recipe;
    return fit_of(L::fit(typename L::Input(std::move(frame)), options), recipe);
  });
}

Predicts predicts_of(const Spec& spec, const Frame& frame) {
  return with_learner(spec.options, [&](auto learner, const auto& options) -> Predicts {
    if constexpr (requires { options.predicts(frame); }) return options.predicts(frame);
    return learner.predicts;
  });
}

Spec for_parts_of(const Frame& whole, Spec spec) {
  std::visit(
      [&](auto& options) {
        if constexpr (requires { options.keep_to(whole); }) options.keep_to(whole);
      },
      spec.options);
  return spec;
}

Frame frame_for(const Table& table, const Spec& spec, Sample sample) {
  return training_frame(table, spec.formula, preparation_for(spec), sample);
}

Names training_columns(const Spec& spec, const Names& columns) {
  Names read = formula_columns(spec.formula, columns);
  const std::string weights = preparation_for(spec).weights;
  if (weights.empty()) return read;
  if (std::ranges::count(columns, weights) == 0) refuse_unknown_column(weights, columns);
  read.push_back(weights);
  return read;
}

const LinearScore& only_score(const Predictor& predictor) {
  const LinearScore* score =
      with_learner(predictor.state, [](auto, const auto& state) -> const LinearScore* {
        if constexpr (requires { state.only_score(); }) return state.only_score();
        return nullptr;
      });
  if (score != nullptr) return *score;
  throw InputError("option", "This needs a linear model, or a logistic model of two classes.");
}

Answers answer(const Predictor& predictor, Frame frame) {
  return with_learner(predictor.state, [&]<class L>(L, const L::State& state) {
    return L::predict(state, typename L::Input(std::move(frame)));
  });
}

}  // namespace chalkline
