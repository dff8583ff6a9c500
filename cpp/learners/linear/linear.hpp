#pragma once

#include <cstdint>

#include "learners/glm/effects.hpp"
#include "learners/glm/linear_score.hpp"
#include "learners/glm/options.hpp"
#include "learners/learner.hpp"
#include "learners/linear/normal_equations.hpp"
#include "optimize/lasso.hpp"

namespace chalkline {

/// R's lm(): the θ that makes RSS = Σ (yᵢ − Θᵀxᵢ)² least.
struct Linear {
  static constexpr auto name = "linear";
  static constexpr auto predicts = Predicts::Numbers;
  static constexpr auto unseen_category = as_average_category;
  using Input = Design;
  using Explanations = Calls<shrinkage, normal_equations, solving_cost, weighted_columns,
                             standard_effects, in_data_units>;

  enum class Solver : std::uint8_t { Qr, Normal, Descent, Given };

  struct Options {
    Solver solver = Solver::Qr;
    GlmOptions glm;

    [[nodiscard]] Preparation preparation() const { return glm.preparation(); }
  };
  struct State {
    LinearScore score;

    [[nodiscard]] const LinearScore* only_score() const { return &score; }
  };
  struct Report {};

  static Trained<State, Report> fit(const Design& design, const Options& options);
  static Answers predict(const State& state, const Design& design);
};

}  // namespace chalkline
