#include "formula/categories.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace chalkline {
namespace {

using Kind = Expression::Kind;
using Type = Values::Kind;

/// Levels that get the same label become one. NaN stays, for the evaluator to name its row.
Values relabelled(const Values& category, const Names& labels, const Expression& call) {
  if (labels.size() != category.levels.size()) {
    throw InputError("formula", in_quotes(deparse(call)) + " needs " +
                                    std::to_string(category.levels.size()) + " labels, but has " +
                                    std::to_string(labels.size()) + ".");
  }
  Names distinct;
  for (const std::string& label : labels) {
    if (std::ranges::find(distinct, label) == distinct.end()) distinct.push_back(label);
  }
  if (category.data.hasNaN()) return category;
  return {Type::Category, recoded(category.data, level_positions(labels, distinct)), distinct};
}

/// Of equal width, with the outer two moved out by a thousandth of the range.
Vector even_breaks(const Array& x, double count) {
  require_whole(count, "breaks", 2, limits::model_columns.most);
  const double least = x.minCoeff();
  const double range = x.maxCoeff() - least;
  const auto last = static_cast<Index>(count);
  const double margin = (range > 0 ? range : std::max(std::abs(least), 1.0)) / 1000;
  if (range == 0) return Vector::LinSpaced(last + 1, least - margin, least + margin);
  Vector breaks = Vector::NullaryExpr(
      last + 1, [&](Index i) { return least + static_cast<double>(i) * (range / count); });
  breaks[0] = least - margin;
  breaks[last] = x.maxCoeff() + margin;
  return breaks;
}

/// "(74,78]", with three digits, or as many more as tell the breaks apart.
Names interval_labels(const Bins& bins) {
  Names ends;
  for (int digits = 3; digits <= 17; ++digits) {
    ends.clear();
    for (const double end : bins.breaks) ends.push_back(general_text(end, digits));
    if (std::ranges::adjacent_find(ends) == ends.end()) break;
  }
  Names labels;
  for (size_t i = 1; i < ends.size(); ++i)
    labels.push_back((bins.right ? "(" : "[") + ends[i - 1] + "," + ends[i] +
                     (bins.right ? "]" : ")"));
  if (bins.closed && bins.right) labels.front().front() = '[';
  if (bins.closed && !bins.right) labels.back().back() = ']';
  return labels;
}

}  // namespace

Names sorted_union(Names all, const Names& more) {
  all.insert(all.end(), more.begin(), more.end());
  const auto lowered = [](std::string text) {
    for (char& letter : text)
      letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
  };
  std::ranges::sort(all, [&](const std::string& a, const std::string& b) {
    return lowered(a) != lowered(b) ? lowered(a) < lowered(b) : a > b;
  });
  all.erase(std::ranges::unique(all).begin(), all.end());
  return all;
}

Vector numbers_in(const Evaluator& evaluator, const Expression& list) {
  if (list.kind == Kind::Group) return numbers_in(evaluator, list.operands[0]);
  if (list.kind == Kind::Chain && list.labels == Names{":"}) {
    const double from = evaluator.single(list.operands[0]);
    const double to = evaluator.single(list.operands[1]);
    const double count = std::floor(std::abs(to - from)) + 1;
    limits::model_columns.enforce(count, in_quotes(deparse(list)) + " could make");
    return Vector::NullaryExpr(static_cast<Index>(count), [&](Index i) {
      return from + std::copysign(static_cast<double>(i), to - from);
    });
  }
  if (list.is_call("unique")) {
    std::vector<double> distinct;
    for (const double number : numbers_in(evaluator, *match_arguments(list, {"x"}, 1)[0])) {
      if (std::ranges::count(distinct, number) == 0) distinct.push_back(number);
    }
    return Vector::Map(distinct.data(), std::ssize(distinct));
  }
  if (!list.is_call("c")) return Vector{{evaluator.single(list)}};
  std::vector<double> all;
  for (const Expression& item : list.operands) {
    const Vector part = numbers_in(evaluator, item);
    all.insert(all.end(), part.begin(), part.end());
  }
  return Vector::Map(all.data(), std::ssize(all));
}

Names labels_in(const Evaluator& evaluator, const Expression& list) {
  if (list.kind == Kind::Text) return {list.word};
  if (list.kind == Kind::Name && (list.word == "TRUE" || list.word == "FALSE")) return {list.word};
  Names all;
  if (!list.is_call("c")) {
    for (const double number : numbers_in(evaluator, list)) all.push_back(level_name(number));
    return all;
  }
  for (const Expression& item : list.operands)
    std::ranges::move(labels_in(evaluator, item), std::back_inserter(all));
  return all;
}

Vector quantiles(const Evaluator& evaluator, const Expression& x, const Vector& shares) {
  if ((shares.array() < 0 || shares.array() > 1).any())
    throw InputError("formula", "quantile() needs shares from 0 to 1.");
  const Array sorted = in_order(evaluator.sample_of(x));
  return shares.unaryExpr([&](double share) { return quantile(sorted, share); });
}

Values membership(const Evaluator& evaluator, const Values& values, const Expression& list) {
  const Values category = as_category(values);
  const Array places = level_positions(category.levels, labels_in(evaluator, list));
  return {Type::Logical, recoded(category.data, (!places.isNaN()).cast<double>())};
}

Values factor(const Evaluator& evaluator, const Expression& call) {
  const auto arguments = match_arguments(call, {"x", "levels", "labels"}, 1);
  Values category = as_category(evaluator.values(*arguments[0]));
  if (arguments[1] != nullptr) {
    const Names levels = labels_in(evaluator, *arguments[1]);
    category = {Type::Category, recoded(category.data, level_positions(category.levels, levels)),
                levels};
  }
  if (arguments[2] == nullptr) return category;
  if (arguments[1] == nullptr) {
    // Labels go by position, so the positions must be those of the training rows.
    const Vector known = evaluator.learned(call, [&] {
      Array sorted = in_order(evaluator.sample_of(*arguments[0]));
      return Vector(sorted.head(std::ranges::unique(sorted).begin() - sorted.begin()));
    });
    Names levels;
    for (const double number : known) levels.push_back(level_name(number));
    category = {Type::Category, recoded(category.data, level_positions(category.levels, levels)),
                levels};
  }
  return relabelled(category, labels_in(evaluator, *arguments[2]), call);
}

Values relevel(const Evaluator& evaluator, const Expression& call) {
  const auto arguments = match_arguments(call, {"x", "ref"}, 2);
  Values category = evaluator.evaluate(*arguments[0]);
  if (category.kind != Type::Category) {
    throw InputError("formula", "relevel() needs categories. Write relevel(factor(" +
                                    deparse(*arguments[0]) + "), ref = …).");
  }
  const Expression& wanted = *arguments[1];
  Names order = category.levels;
  auto baseline = wanted.kind == Kind::Text ? std::ranges::find(order, wanted.word) : order.end();
  // A bare number is a position among the levels, as in R.
  if (wanted.number >= 1 && wanted.number <= static_cast<double>(order.size())) {
    baseline = order.begin() + static_cast<Index>(wanted.number) - 1;
  }
  if (baseline == order.end()) {
    if (evaluator.has_new_rows()) return category;
    throw InputError("unknown-level", "The baseline " + deparse(wanted) + " is not a level of " +
                                          in_quotes(deparse(*arguments[0])) + ". Give one of " +
                                          quoted_list(order) + ", in quotation marks.");
  }
  std::rotate(order.begin(), baseline, baseline + 1);
  return {Type::Category, recoded(category.data, level_positions(category.levels, order)), order};
}

Values if_else(const Evaluator& evaluator, const Expression& call) {
  const auto arguments = match_arguments(call, {"test", "yes", "no"}, 3);
  const Array test = numeric(evaluator.evaluate(*arguments[0]), *arguments[0]);
  Indices if_so;
  Indices if_not;
  for (int i = 0; i < test.size(); ++i) (test[i] != 0 ? if_so : if_not).push_back(i);
  Values yes = evaluator.evaluate_at(*arguments[1], if_so);
  Values no = evaluator.evaluate_at(*arguments[2], if_not);
  Values joined{yes.kind == no.kind ? yes.kind : Type::Number, Array(test.size())};
  if (yes.kind == Type::Category || no.kind == Type::Category) {
    yes = as_category(yes);
    no = as_category(no);
    joined = {Type::Category, joined.data, sorted_union(yes.levels, no.levels)};
    yes.data = recoded(yes.data, level_positions(yes.levels, joined.levels));
    no.data = recoded(no.data, level_positions(no.levels, joined.levels));
  }
  joined.data(if_so) = yes.data;
  joined.data(if_not) = no.data;
  return joined;
}

Bins bins_of(const Evaluator& evaluator, const Expression& call) {
  const auto arguments =
      match_arguments(call, {"x", "breaks", "labels", "include.lowest", "right"}, 2);
  Bins bins{.x = arguments[0],
            .right = flag_of(arguments[4], "right", true),
            .closed = flag_of(arguments[3], "include.lowest", false),
            .are_learned = arguments[1]->is_call("quantile")};
  if (!bins.are_learned) bins.breaks = numbers_in(evaluator, *arguments[1]);
  if (bins.are_learned || bins.breaks.size() == 1) {
    bins.are_learned = true;
    bins.breaks = evaluator.learned(call, [&] {
      if (bins.breaks.size() == 1)
        return even_breaks(evaluator.sample_of(*arguments[0]), bins.breaks[0]);
      const auto inner = match_arguments(*arguments[1], {"x", "probs", "na.rm"}, 1);
      return quantiles(evaluator, *inner[0],
                       inner[1] == nullptr ? Vector::LinSpaced(5, 0, 1).eval()
                                           : numbers_in(evaluator, *inner[1]));
    });
  }
  std::ranges::sort(bins.breaks);
  if (bins.breaks.size() < 2 || std::ranges::adjacent_find(bins.breaks) != bins.breaks.end()) {
    throw InputError("formula",
                     in_quotes(deparse(call)) + " needs two or more breaks, and no two the same.");
  }
  bins.labels =
      arguments[2] == nullptr ? interval_labels(bins) : labels_in(evaluator, *arguments[2]);
  return bins;
}

Values cut(const Evaluator& evaluator, const Expression& call) {
  const Bins bins = bins_of(evaluator, call);
  const Vector& breaks = bins.breaks;
  const Index count = breaks.size() - 1;
  const bool takes_all = bins.are_learned && evaluator.has_new_rows();
  const Array codes = evaluator.numbers(*bins.x).unaryExpr([&](double value) {
    const auto after = bins.right ? std::ranges::lower_bound(breaks, value)
                                  : std::ranges::upper_bound(breaks, value);
    const Index bin = after - breaks.begin() - 1;
    const bool is_on_end = bins.closed && (value == breaks[0] || value == breaks[count]);
    if ((bin < 0 || bin >= count) && !is_on_end && !takes_all) return not_available;
    return static_cast<double>(std::clamp<Index>(bin, 0, count - 1));
  });
  return relabelled({Type::Category, codes, Names(count)}, bins.labels, call);
}

}  // namespace chalkline
