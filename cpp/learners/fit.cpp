#include "learners/fit.hpp"

#include <utility>

#include "learners/multiclass.hpp"

namespace chalkline {
namespace {

template <class Options>
Expansion expansion_in(const Options& options) {
  if constexpr (requires { options.expansion(); }) return options.expansion();
  return {};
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
    Frame frame = training_frame(table, spec.formula, expansion_in(options), sample);
    const Recipe recipe = frame.recipe;
    return fit_of(L::fit(typename L::Input(std::move(frame)), options), recipe);
  });
}

Answers answer(const Predictor& predictor, Frame frame) {
  return with_learner(predictor.state, [&]<class L>(L, const L::State& state) {
    return L::predict(state, typename L::Input(std::move(frame)));
  });
}

}  // namespace chalkline
