#include "models/multiclass.hpp"

#include <algorithm>
#include <utility>

#include "data/error.hpp"
#include "data/text.hpp"
#include "models/logistic.hpp"
#include "models/separation.hpp"
#include "models/softmax_fit.hpp"
#include "optimize/losses.hpp"
#include "optimize/softmax.hpp"

namespace chalkline {
namespace {

void add_part(Fit& fit, Fit binary) {
  const std::string name = binary.classes[1] + " against " + binary.classes[0];
  for (const std::string& term : binary.aliased) {
    if (std::ranges::find(fit.aliased, term) == fit.aliased.end()) fit.aliased.push_back(term);
  }
  fit.predictor.scores.push_back(binary.predictor.scores[0]);
  fit.parts.push_back(
      {name, binary.status, std::move(binary.coefficients), std::move(binary.predictor)});
}

/// N classifiers, each of one class against all the other rows.
void one_vs_all(Fit& fit, const Design& design, const Classes& classes, const Spec& spec) {
  for (int k = 0; k < std::ssize(classes.names); ++k) {
    const Vector y = (classes.codes.array() == k).cast<double>();
    add_part(fit, fit_two_classes(design, {{"the rest", classes.names[k]}, y}, spec));
  }
}

/// N(N − 1)/2 classifiers, each fitted to the rows of just two classes.
void one_vs_one(Fit& fit, const Design& design, const Classes& classes, const Spec& spec) {
  for (int a = 0; a < std::ssize(classes.names); ++a) {
    for (int b = a + 1; b < std::ssize(classes.names); ++b) {
      Indices rows;
      for (int i = 0; i < classes.codes.size(); ++i) {
        if (classes.codes[i] == a || classes.codes[i] == b) rows.push_back(i);
      }
      const Vector y = (classes.codes(rows).array() == b).cast<double>();
      add_part(fit, fit_two_classes(design.subset(rows), {{classes.names[a], classes.names[b]}, y},
                                    spec));
    }
  }
}

void flag_parts(Fit& fit, const Spec& spec) {
  const auto flag = [&](Status status, const std::string& before, const std::string& after) {
    Names names;
    for (const Part& part : fit.parts) {
      if (part.status == status) names.push_back(part.name);
    }
    if (!names.empty()) fit.flag(status, before + quoted_list(names) + after);
  };
  const std::string shown = spec.solver == Solver::Descent ? "" : " " + faint_ridge_note();
  flag(
      Status::Separated, "The classes are separated in ",
      ", so no finite estimate exists there." + shown + " Any other classifiers are not affected.");
  flag(Status::Diverged, "Descent diverged for ", ". Use a smaller step size.");
  if (spec.solver == Solver::Descent) {
    flag(Status::StepLimit, "Descent ran out of steps for ", ".");
  } else {
    flag(Status::StepLimit, "For ", ", " + unsettled_note());
  }
  if (!fit.aliased.empty()) {
    fit.flag(Status::Aliased, "Left out as redundant, in at least one classifier: " +
                                  quoted_list(fit.aliased) + ".");
  }
}

Indices largest_in_each_row(const Matrix& scores) {
  Indices best(scores.rows());
  for (Index i = 0; i < scores.rows(); ++i) scores.row(i).maxCoeff(&best[i]);
  return best;
}

Indices count_in_each_row(const Eigen::ArrayXX<bool>& flags) {
  const Eigen::ArrayXi counts = flags.cast<int>().rowwise().sum();
  return {counts.begin(), counts.end()};
}

Answers by_event_score(const Vector& z, Multiclass method) {
  Answers answers{.probabilities = Matrix(z.size(), 2), .strengths = Matrix::Zero(z.size(), 2)};
  answers.probabilities << sigmoid(-z), sigmoid(z);
  answers.strengths.col(1) = z;
  const Eigen::ArrayXX<bool> event = answers.probabilities.col(1).array() >= 0.5;
  answers.labels = count_in_each_row(event);
  if (method == Multiclass::OneVsAll) answers.scores = answers.probabilities;
  if (method == Multiclass::OneVsOne) {
    answers.scores.resize(z.size(), 2);
    answers.scores << (!event).cast<double>(), event.cast<double>();
  }
  answers.claims.assign(z.size(), 1);
  return answers;
}

Answers by_votes(const Predictor& predictor, const Frame& frame) {
  const auto count = std::ssize(predictor.classes);
  Eigen::ArrayXXd votes = Eigen::ArrayXXd::Zero(frame.size(), count);
  Eigen::ArrayXXd confidence = votes;
  size_t pair = 0;
  for (Index a = 0; a < count; ++a) {
    for (Index b = a + 1; b < count; ++b) {
      const Array p = sigmoid(predictor.scores.at(pair++).at(frame));
      votes.col(a) += (p < 0.5).cast<double>();
      votes.col(b) += (p >= 0.5).cast<double>();
      confidence.col(a) += 1 - p;
      confidence.col(b) += p;
    }
  }
  const Eigen::ArrayXX<bool> leading = votes == votes.rowwise().maxCoeff().replicate(1, count);
  return {.labels = largest_in_each_row(leading.select(confidence, -1)),
          .scores = votes,
          .claims = count_in_each_row(leading)};
}

}  // namespace

Fit fit_multiclass(const Design& design, const Classes& classes, const Spec& spec) {
  const Multiclass method =
      spec.multiclass == Multiclass::Automatic ? Multiclass::OneVsAll : spec.multiclass;
  if (spec.solver == Solver::Given ||
      (spec.solver == Solver::Descent && method == Multiclass::Softmax)) {
    throw InputError(
        "option",
        "With " + std::to_string(classes.names.size()) +
            " classes, “solver” must be newton, or descent for one-vs-all and one-vs-one.");
  }
  Fit fit = Fit::begun(Model::Logistic, design.frame);
  fit.set_classes(classes);
  fit.predictor.multiclass = method;
  if (method == Multiclass::Softmax) {
    solve_softmax(fit, design, spec.ridge);
  } else {
    (method == Multiclass::OneVsAll ? one_vs_all : one_vs_one)(fit, design, classes, spec);
    flag_parts(fit, spec);
  }
  const Answers answers = answer_by_scores(fit.predictor, design.frame);
  fit.measure(answers);
  if (method == Multiclass::Softmax)
    fit.measure_likelihood(softmax_losses(answers.strengths, classes.codes));
  return fit;
}

Answers answer_by_scores(const Predictor& predictor, const Frame& frame) {
  if (predictor.classes.size() == 2)
    return by_event_score(predictor.scores.at(0).at(frame), predictor.multiclass);
  if (predictor.multiclass == Multiclass::OneVsOne) return by_votes(predictor, frame);
  Matrix z(frame.size(), predictor.classes.size());
  for (Index k = 0; k < z.cols(); ++k) z.col(k) = predictor.scores.at(k).at(frame);
  Answers answers{.labels = largest_in_each_row(z), .strengths = z};
  if (predictor.multiclass == Multiclass::Softmax) {
    answers.probabilities = softmax(z);
  } else {
    answers.scores = sigmoid(z.reshaped()).reshaped(z.rows(), z.cols());
    answers.claims = count_in_each_row(answers.scores.array() >= 0.5);
  }
  return answers;
}

}  // namespace chalkline
