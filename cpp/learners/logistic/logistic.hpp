#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "learners/glm/linear_score.hpp"
#include "learners/glm/options.hpp"
#include "learners/learner.hpp"
#include "learners/logistic/boundary.hpp"

namespace chalkline {

/// R's glm(family = binomial): Pr(y = 1 | x) = g(Θᵀx), with the θ of greatest likelihood.
struct Logistic {
  static constexpr auto name = "logistic";
  static constexpr auto predicts = Predicts::Classes;
  static constexpr auto unseen_category = as_average_category;
  using Input = Design;
  using Explanations = Calls<project, complete_squares>;

  enum class Solver : std::uint8_t { Newton, Descent, Given };
  enum class Multiclass : std::uint8_t { OneVsAll, OneVsOne, Softmax };

  struct Options {
    Solver solver = Solver::Newton;
    /// Unless given, one-vs-all for three classes or more.
    std::optional<Multiclass> multiclass;
    GlmOptions glm;

    [[nodiscard]] Preparation preparation() const { return glm.preparation(); }
  };
  struct State {
    /// One; or one for each class; or one for each pair (0, 1), (0, 2), … (1, 2), …
    std::vector<LinearScore> scores;
    int classes = 2;
    std::optional<Multiclass> multiclass;

    [[nodiscard]] const LinearScore* only_score() const {
      return classes == 2 ? scores.data() : nullptr;
    }
  };
  struct Report {};

  static Trained<State, Report> fit(const Design& design, const Options& options);
  /// With two classes, a probability of exactly 0.5 predicts the event.
  static Answers predict(const State& state, const Design& design);
};

using LogisticFit = Trained<Logistic::State, Logistic::Report>;

}  // namespace chalkline
