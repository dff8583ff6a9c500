#include "data/response.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace chalkline {
namespace {

Array amounts(const Evaluator& evaluator, const Expression& column, const Frame& frame) {
  Array values = evaluator.numbers(column);
  for (Index i = 0; i < values.size(); ++i) {
    if (values[i] >= 0) continue;
    throw InputError("option", in_quotes(deparse(column)) + " is negative in row " +
                                   std::to_string(frame.rows[i] + 1) +
                                   ". A weight or a count must be 0 or more.");
  }
  return values;
}

void read_counts(const Evaluator& evaluator, const Expression& target, Frame& frame) {
  if (target.operands.size() != 2)
    throw InputError("formula", "cbind() needs two columns of counts, as in cbind(yes, no) ~ x.");
  const Array yes = amounts(evaluator, target.operands[0], frame);
  frame.totals = yes + amounts(evaluator, target.operands[1], frame);
  frame.counted = {deparse(target.operands[1]), deparse(target.operands[0])};
  frame.target = {Values::Kind::Number, (frame.totals > 0).select(yes / frame.totals, 0)};
  if (frame.weights.size() == 0) frame.weights = Vector::Ones(frame.size());
  frame.weights.array() *= frame.totals;
}

}  // namespace

void read_response(const Table& table, Frame& frame) {
  const Expression& target = frame.terms.required_target();
  frame.target_label = deparse(target);
  Evaluator evaluator(table, frame.rows, frame.recipe.learned);
  if (frame.sample == Sample::Part) evaluator.expect_new_rows();
  const std::string& weights = frame.recipe.weights;
  if (!weights.empty() && table.has(weights))
    frame.weights = amounts(evaluator, {.kind = Expression::Kind::Name, .word = weights}, frame);
  if (target.is_call("cbind")) {
    read_counts(evaluator, target, frame);
  } else {
    frame.target = evaluator.values(target);
  }
  if (frame.weights.size() == 0 || frame.weights.minCoeff() > 0) return;

  Indices kept;
  Indices rows;
  for (int i = 0; i < frame.size(); ++i) {
    if (frame.weights[i] == 0) continue;
    kept.push_back(i);
    rows.push_back(frame.rows[i]);
  }
  if (kept.empty()) throw InputError("no-rows", "Every row has a weight or a count of 0.");
  frame.rows = rows;
  frame.weights = frame.weights(kept).eval();
  frame.target.data = frame.target.data(kept).eval();
  if (frame.totals.size() > 0) frame.totals = frame.totals(kept).eval();
}

WrittenOut written_out(const Frame& frame) {
  Indices rows;
  std::vector<double> classes;
  std::vector<double> weights;
  for (int i = 0; i < frame.size(); ++i) {
    for (const double is_event : {0.0, 1.0}) {
      const double share = is_event == 1 ? frame.target.data[i] : 1 - frame.target.data[i];
      if (share == 0) continue;
      rows.push_back(i);
      classes.push_back(is_event);
      weights.push_back(share * frame.weights[i]);
    }
  }
  return {rows, Vector::Map(classes.data(), std::ssize(rows)),
          Vector::Map(weights.data(), std::ssize(rows))};
}

}  // namespace chalkline
