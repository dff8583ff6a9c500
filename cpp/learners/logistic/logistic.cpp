#include "learners/logistic/logistic.hpp"

#include "learners/glm/solvers.hpp"
#include "learners/logistic/deviance.hpp"
#include "learners/logistic/many_classes.hpp"
#include "learners/logistic/two_classes.hpp"
#include "learners/multiclass.hpp"
#include "optimize/softmax.hpp"

namespace chalkline {
namespace {

Answers by_event_score(const Vector& z, std::optional<Logistic::Multiclass> method) {
  Answers answers = answer_by_log_odds(z);
  if (method == Logistic::Multiclass::OneVsAll) answers.scores = answers.probabilities;
  if (method == Logistic::Multiclass::OneVsOne) {
    const Eigen::ArrayXX<bool> event = answers.probabilities.col(1).array() >= 0.5;
    answers.scores.resize(z.size(), 2);
    answers.scores << (!event).cast<double>(), event.cast<double>();
  }
  answers.claims.assign(z.size(), 1);
  return answers;
}

}  // namespace

LogisticFit Logistic::fit(const Design& design, const Options& options) {
  check_penalties(options.glm);
  const Classes classes = class_target(design.frame);
  const bool has_two = classes.names.size() == 2;
  LogisticFit fit = (has_two ? fit_two_classes : fit_many_classes)(design, classes, options);
  if (has_two) fit.state.multiclass = options.multiclass;
  const Answers answers = predict(fit.state, design);
  fit.measure(answers);
  if (has_two) {
    measure_binomial(fit, design.frame, answers.strengths.col(1));
  } else if (options.multiclass == Multiclass::Softmax) {
    fit.measure_likelihood(softmax_losses(answers.strengths, classes.codes));
  }
  if (fit.metrics.deviance && options.solver == Solver::Newton && !options.glm.is_penalised())
    compare_with_null(fit, design);
  if (options.solver != Solver::Given) note_penalties(fit, options.glm);
  return fit;
}

Answers Logistic::predict(const State& state, const Design& design) {
  const auto scores = [&](size_t i) { return state.scores.at(i).at(design.frame); };
  const Index rows = design.frame.size();
  if (state.classes == 2) return by_event_score(scores(0), state.multiclass);
  if (state.multiclass == Multiclass::OneVsOne) return answer_by_votes(rows, state.classes, scores);
  Matrix z(rows, state.classes);
  for (Index k = 0; k < z.cols(); ++k) z.col(k) = scores(k);
  Answers answers = answer_by_largest(z);
  if (state.multiclass == Multiclass::Softmax) {
    answers.probabilities = softmax(z);
  } else {
    answers.scores = sigmoid(z.reshaped()).reshaped(z.rows(), z.cols());
    answers.claims = count_in_each_row(answers.scores.array() >= 0.5);
  }
  return answers;
}

}  // namespace chalkline
