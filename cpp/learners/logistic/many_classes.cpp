#include "learners/logistic/many_classes.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "learners/logistic/separation.hpp"
#include "learners/logistic/softmax_fit.hpp"
#include "learners/logistic/two_classes.hpp"
#include "learners/multiclass.hpp"

namespace chalkline {
namespace {

void add_part(LogisticFit& fit, LogisticFit binary) {
  for (const std::string& term : binary.aliased) {
    if (std::ranges::find(fit.aliased, term) == fit.aliased.end()) fit.aliased.push_back(term);
  }
  binary.state.scores[0].error_root.resize(0, 0);
  fit.state.scores.push_back(binary.state.scores[0]);
  fit.parts.push_back(
      {binary.classes, binary.status, std::move(binary.coefficients), std::move(binary.state)});
}

void flag_parts(LogisticFit& fit, bool descends) {
  const auto flag = [&](Status status, const std::string& before, const std::string& after) {
    Names names;
    for (const auto& part : fit.parts) {
      if (part.status == status) names.push_back(contest_name(part.classes));
    }
    if (!names.empty()) fit.flag(status, before + quoted_list(names) + after);
  };
  flag(Status::Separated, "The classes are separated in ",
       ", so some coefficients there have no finite estimate. Any other classifiers are not "
       "affected.");
  flag(Status::Diverged, "Descent diverged for ", ". Use a smaller step size.");
  if (descends) {
    flag(Status::StepLimit, "Descent ran out of steps for ", ".");
  } else {
    flag(Status::StepLimit, "For ", ", " + unsettled_note());
  }
  if (!fit.aliased.empty()) {
    fit.flag(Status::Aliased, "Left out as redundant, in at least one classifier: " +
                                  quoted_list(fit.aliased) + ".");
  }
}

}  // namespace

LogisticFit fit_many_classes(const Design& design, const Classes& classes,
                             const Logistic::Options& options) {
  using enum Logistic::Multiclass;
  const auto scheme = options.multiclass.value_or(OneVsAll);
  const bool descends = options.solver == Logistic::Solver::Descent;
  if (options.solver == Logistic::Solver::Given || (descends && scheme == Softmax)) {
    throw InputError(
        "option",
        "With " + std::to_string(classes.names.size()) +
            " classes, “solver” must be newton, or descent for one-vs-all and one-vs-one.");
  }
  if (design.frame.offset.size() > 0)
    throw InputError("formula", "offset() needs a target with two classes.");
  LogisticFit fit{FitSummary::begun(design.frame, classes),
                  {.classes = static_cast<int>(classes.names.size()), .multiclass = scheme}};
  if (scheme == Softmax) {
    solve_softmax(fit, design, options.glm);
    return fit;
  }
  const auto fit_part = [&](const Classes& two, const std::optional<Indices>& rows) {
    add_part(fit, rows ? fit_two_classes(design.subset(*rows), two, options)
                       : fit_two_classes(design, two, options));
  };
  (scheme == OneVsAll ? one_vs_all : one_vs_one)(classes, fit_part);
  flag_parts(fit, descends);
  return fit;
}

}  // namespace chalkline
