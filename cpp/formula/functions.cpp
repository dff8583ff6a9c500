#include "formula/functions.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <map>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formula/categories.hpp"

namespace chalkline {
namespace {

using Type = Values::Kind;

const std::map<std::string, double (*)(double)> elementary{
    {"abs", [](double x) { return std::abs(x); }},
    {"as.numeric", [](double x) { return x; }},
    {"ceiling", [](double x) { return std::ceil(x); }},
    {"cos", [](double x) { return std::cos(x); }},
    {"exp", [](double x) { return std::exp(x); }},
    {"floor", [](double x) { return std::floor(x); }},
    {"log10", [](double x) { return std::log10(x); }},
    {"log1p", [](double x) { return std::log1p(x); }},
    {"log2", [](double x) { return std::log2(x); }},
    {"sin", [](double x) { return std::sin(x); }},
    {"sqrt", [](double x) { return std::sqrt(x); }},
    {"tan", [](double x) { return std::tan(x); }}};

const std::map<std::string, double (*)(const Array&)> statistics{
    {"max", [](const Array& x) { return x.maxCoeff(); }},
    {"mean", [](const Array& x) { return x.mean(); }},
    {"median", [](const Array& x) { return quantile(in_order(x), 0.5); }},
    {"min", [](const Array& x) { return x.minCoeff(); }},
    {"sd", [](const Array& x) { return standard_deviation(x); }}};

Array argument(const Evaluator& evaluator, const Expression& expression) {
  return numeric(evaluator.evaluate(expression), expression);
}

/// Missing values are always passed over, whatever `na.rm` says.
double statistic(const Evaluator& evaluator, const Expression& call) {
  return evaluator.learned(call, [&] {
    if (call.word == "quantile") {
      const auto arguments = match_arguments(call, {"x", "probs", "na.rm"}, 2);
      return quantiles(evaluator, *arguments[0], Vector{{evaluator.single(*arguments[1])}});
    }
    if (std::ranges::count(call.labels, "") > 1) {
      throw InputError("formula", in_quotes(deparse(call)) + " must have one column. To compare " +
                                      "row by row, use pmin() or pmax().");
    }
    const Array x = evaluator.sample_of(*match_arguments(call, {"x", "na.rm"}, 1)[0]);
    return Vector{{statistics.at(call.word)(x)}};
  })[0];
}

Values as_is(const Evaluator& evaluator, const Expression& call) {
  return evaluator.evaluate(*match_arguments(call, {"x"}, 1)[0]);
}

Values logarithm(const Evaluator& evaluator, const Expression& call) {
  const auto arguments = match_arguments(call, {"x", "base"}, 1);
  const auto log_of = [&](const Expression* x) -> Array {
    return argument(evaluator, *x).unaryExpr([](double each) { return std::log(each); });
  };
  if (arguments[1] == nullptr) return {Type::Number, log_of(arguments[0])};
  return {Type::Number, log_of(arguments[0]) / log_of(arguments[1])};
}

/// A half goes to the even digit. Printing does that exactly, where multiplying by 10 would round.
double round_to(double x, int digits) {
  if (digits <= 0) return std::nearbyint(x / std::pow(10, -digits)) * std::pow(10, -digits);
  std::array<char, 400> text{};
  std::snprintf(text.data(), text.size(), "%.*f", digits, x);
  return std::strtod(text.data(), nullptr);
}

Values rounding(const Evaluator& evaluator, const Expression& call) {
  const auto arguments = match_arguments(call, {"x", "digits"}, 1);
  const double wanted = arguments[1] == nullptr ? 0 : evaluator.single(*arguments[1]);
  const auto digits = static_cast<int>(std::clamp(std::floor(wanted + 0.5), -300.0, 60.0));
  return {Type::Number, argument(evaluator, *arguments[0]).unaryExpr([&](double x) {
            return round_to(x, digits);
          })};
}

Values extreme(const Evaluator& evaluator, const Expression& call) {
  if (call.operands.empty() || std::ranges::count(call.labels, "") != std::ssize(call.labels))
    throw InputError("formula", call.word + "() needs numbers, as in " + call.word + "(x, 0).");
  Array found = argument(evaluator, call.operands[0]);
  for (size_t i = 1; i < call.operands.size(); ++i) {
    const Array other = argument(evaluator, call.operands[i]);
    found = call.word == "pmin" ? found.min(other).eval() : found.max(other).eval();
  }
  return {Type::Number, found};
}

/// max.col(cbind(a, b, …), "first"): which of them is the greatest, from 1.
Values greatest_column(const Evaluator& evaluator, const Expression& call) {
  const auto arguments = match_arguments(call, {"m", "ties.method"}, 1);
  if (!arguments[0]->is_call("cbind") || arguments[0]->operands.empty() ||
      arguments[1] == nullptr || arguments[1]->word != "first")
    throw InputError("formula", R"(max.col() must be as in max.col(cbind(a, b), "first").)");
  Array greatest = evaluator.constant(-infinity);
  Array found = evaluator.constant(1);
  double place = 0;
  for (const Expression& operand : arguments[0]->operands) {
    const Array values = argument(evaluator, operand);
    found = (values > greatest).select(++place, found);
    greatest = greatest.max(values);
  }
  return {Type::Number, found};
}

Values scale(const Evaluator& evaluator, const Expression& call) {
  const auto arguments = match_arguments(call, {"x", "center", "scale"}, 1);
  const Vector learned = evaluator.learned(call, [&] {
    const Array x = evaluator.sample_of(*arguments[0]);
    const auto n = static_cast<double>(x.size());
    const bool centres = flag_of(arguments[1], "center", true);
    const double spread =
        centres ? standard_deviation(x) : root_mean_square(x) * std::sqrt(n / std::max(1.0, n - 1));
    // A constant column stays constant, and is then reported as one.
    const bool scales = flag_of(arguments[2], "scale", true) && spread > 0;
    return Vector{{centres ? x.mean() : 0, scales ? spread : 1}};
  });
  return {Type::Number, (argument(evaluator, *arguments[0]) - learned[0]) / learned[1]};
}

const std::map<std::string, Values (*)(const Evaluator&, const Expression&)> others{
    {"I", as_is},         {"as.factor", factor}, {"cut", cut},      {"factor", factor},
    {"ifelse", if_else},  {"log", logarithm},    {"pmax", extreme}, {"pmin", extreme},
    {"relevel", relevel}, {"round", rounding},   {"scale", scale},  {"max.col", greatest_column}};

}  // namespace

bool is_statistic(const Expression& call) {
  return call.kind == Expression::Kind::Call &&
         (statistics.contains(call.word) || call.word == "quantile");
}

bool varies_by_row(const Expression& expression, const Table& table) {
  if (expression.kind == Expression::Kind::Name) return table.has(expression.word);
  return !is_statistic(expression) &&
         std::ranges::any_of(expression.operands,
                             [&](const Expression& each) { return varies_by_row(each, table); });
}

Values call_function(const Evaluator& evaluator, const Expression& call) {
  if (is_statistic(call)) return {Type::Number, evaluator.constant(statistic(evaluator, call))};
  if (others.contains(call.word)) return others.at(call.word)(evaluator, call);
  if (elementary.contains(call.word)) {
    const Array x = argument(evaluator, *match_arguments(call, {"x"}, 1)[0]);
    return {Type::Number, x.unaryExpr(elementary.at(call.word))};
  }
  if (call.word == "poly" || call.word == "offset")
    throw InputError("formula", call.word + "() must be a term by itself.");
  if (call.word == "cbind")
    throw InputError("formula", "cbind() must be the whole target, as in cbind(yes, no) ~ x.");
  Names known{"poly", "offset", "quantile"};
  for (const auto& each : elementary) known.push_back(each.first);
  for (const auto& each : statistics) known.push_back(each.first);
  for (const auto& each : others) known.push_back(each.first);
  std::ranges::sort(known);
  std::string list;
  for (const std::string& name : known) list += (list.empty() ? "" : ", ") + name;
  throw InputError("formula", "The function " + call.word +
                                  "() is not supported. A formula may use " + list +
                                  ". A derived column may also use fct_lump_prop, grepl, gsub, "
                                  "is.na, k_means, nchar, principal_component, sub and substr.");
}

}  // namespace chalkline
