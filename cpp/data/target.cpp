#include "data/target.hpp"

#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace chalkline {
namespace {

std::string about_one_class(const Frame& frame, const std::string& only) {
  const std::string& label = frame.target_label;
  if (frame.target.kind != Values::Kind::Logical)
    return "The target " + in_quotes(label) + " has only one class, " + in_quotes(only);
  const std::string question = label.starts_with("I(") && label.find(')') == label.size() - 1
                                   ? label.substr(2, label.size() - 3)
                                   : label;
  return std::string("The target has only one class: every row answers ") +
         (only == "TRUE" ? "yes" : "no") + " to " + in_quotes(question);
}

}  // namespace

Vector numeric_target(const Frame& frame) {
  if (!frame.counted.empty())
    throw InputError("not-numeric",
                     "The counts in " + in_quotes(frame.target_label) + " need a logistic model.");
  if (frame.target.kind == Values::Kind::Category) {
    throw InputError("not-numeric", "The target " + in_quotes(frame.target_label) +
                                        " holds categories, and a linear model predicts numbers. " +
                                        "Choose a numeric target, or a logistic model.");
  }
  const Array& y = frame.target.data;
  const double size = root_mean_square(y);
  const double sum_of_squares = size * size * static_cast<double>(y.size());
  if (size > 0 && !std::isnormal(sum_of_squares)) {
    throw InputError("not-finite", "The squares of the target " + in_quotes(frame.target_label) +
                                       " are too large or too small to hold. Change its units.");
  }
  return y;
}

Classes class_target(const Frame& frame) {
  const std::string target = "The target " + in_quotes(frame.target_label);
  if (!frame.counted.empty()) {
    const Array& shares = frame.target.data;
    if (shares.maxCoeff() > 0 && shares.minCoeff() < 1) return {frame.counted, shares};
    throw InputError("one-class", target + " counts only " +
                                      in_quotes(frame.counted[shares[0] > 0 ? 1 : 0]) +
                                      ". A classifier needs rows of at least two classes.");
  }
  if (frame.target.kind == Values::Kind::Number) {
    const Array& y = frame.target.data;
    const auto most = static_cast<int>(limits::classes.most);
    const int distinct = distinct_values(y, most + 1);
    if (distinct > most || (distinct > 2 && (y != y.floor()).any())) {
      throw InputError("not-classes",
                       target + " is a measurement, not a set of up to 50 classes. Ask a " +
                           "yes-or-no question of it, such as I(" + frame.target_label +
                           " >= " + number_text(y.mean(), 3) + "), or fit a linear model.");
    }
  }
  Values category = as_category(frame.target);
  limits::classes.enforce(static_cast<double>(category.levels.size()), target + " has");
  if (category.levels.size() == 1) {
    throw InputError("one-class", about_one_class(frame, category.levels[0]) +
                                      ". A classifier needs rows of at least two classes.");
  }
  return {std::move(category.levels), category.data.matrix()};
}

Vector known_targets(const Frame& frame, const Names& classes) {
  if (classes.empty()) return numeric_target(frame);
  const Values truth = as_category(frame.target);
  for (const std::string& name : truth.levels) {
    if (std::ranges::count(classes, name) == 0)
      throw InputError("one-class", "No row to learn from has " + in_quotes(name) + " as its " +
                                        in_quotes(frame.target_label) +
                                        ". Add rows of that class.");
  }
  return recoded(truth.data, level_positions(truth.levels, classes));
}

}  // namespace chalkline
