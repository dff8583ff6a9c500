#include "validate/selection.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "core/limits.hpp"
#include "core/progress.hpp"
#include "core/text.hpp"
#include "validate/subsets.hpp"

namespace chalkline {
namespace {

struct Step {
  Subset subset;
  double value = 0;
};

/// Of equally good steps, the one with the fewest terms.
std::vector<Step>::const_iterator chosen_among(const std::vector<Step>& path,
                                               const SelectionOptions& options) {
  const double least = std::ranges::min(path, {}, &Step::value).value;
  const double slack = options.by == SelectionCriterion::Cv ? 1e-12 * least : 1e-7;
  return std::ranges::min_element(path, {}, [&](const Step& step) {
    return std::pair(step.value > least + slack, std::ranges::count(step.subset, true));
  });
}

class Search {
 public:
  Search(const Submodels& models, const SelectionOptions& options)
      : models_(models),
        options_(options),
        price_(options.by == SelectionCriterion::Bic ? std::log(models.rows()) : 2) {}

  [[nodiscard]] std::vector<Step> path() const {
    const bool validates = options_.by == SelectionCriterion::Cv && models_.has_likelihood();
    std::optional<Stage> stage(std::in_place, 0, validates ? 2 : 1);
    std::vector<Step> steps =
        options_.method == SelectionMethod::Best ? best_of_each_size() : stepwise();
    const auto count = static_cast<double>(steps.size());
    for (int i = 0; validates && i < std::ssize(steps); ++i) {
      stage.emplace(count + i, 2 * count);
      steps[i].value = validated(steps[i].subset);
    }
    return steps;
  }

 private:
  [[nodiscard]] double validated(const Subset& subset) const {
    const Spec spec = models_.spec(subset);
    const auto same = [&](const Table&) -> const Spec& { return spec; };
    return cross_validate_choice(models_.table(), spec, same, options_.folds, options_.seed,
                                 Sample::Part)
        .error;
  }

  [[nodiscard]] double criterion(const Misfit& misfit) const {
    // A model that passes through every row has nothing left to be judged by.
    if (models_.is_saturated(misfit)) return infinity;
    return misfit.deviance + price_ * misfit.parameters;
  }

  [[nodiscard]] double value_of(const Subset& subset) const {
    return models_.has_likelihood() ? criterion(models_.misfit(subset)) : validated(subset);
  }

  /// As in R, terms that the others make redundant go first, from the last.
  [[nodiscard]] std::optional<Subset> without_redundant_term(const Subset& subset) const {
    if (!models_.has_redundancy()) return std::nullopt;
    const double parameters = models_.misfit(subset).parameters;
    for (size_t j = subset.size(); j-- > 0;) {
      Subset leaner = subset;
      leaner[j] = false;
      if (subset[j] && models_.is_allowed(leaner) &&
          models_.misfit(leaner).parameters == parameters)
        return leaner;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::vector<Step> stepwise() const {
    const bool adds = options_.method == SelectionMethod::Forward;
    Subset now(models_.size(), !adds);
    std::vector<Step> steps;
    if (models_.is_allowed(now)) steps.push_back({now, value_of(now)});
    while (const auto leaner = adds ? std::nullopt : without_redundant_term(now)) {
      now = *leaner;
      steps.push_back({now, value_of(now)});
    }
    for (;;) {
      // Each step has one model fewer to try than the one before.
      const auto size = static_cast<double>(now.size());
      const auto left = static_cast<double>(std::ranges::count(now, !adds));
      std::optional<Step> best;
      for (size_t j = 0; j < now.size(); ++j) {
        Subset next = now;
        next[j] = adds;
        if (now[j] == adds || !models_.is_allowed(next)) continue;
        const Stage stage(
            size * (size + 1) / 2 - left * (left + 1) / 2 + left * static_cast<double>(j) / size,
            size * (size + 1) / 2);
        const double value = value_of(next);
        if (!best || value < best->value) best = {next, value};
      }
      if (!best || (adds && std::isinf(best->value))) return steps;
      const bool helps = steps.empty() || best->value < steps.back().value - 1e-7;
      if (!helps && options_.by != SelectionCriterion::Cv) return steps;
      now = best->subset;
      steps.push_back(*best);
    }
  }

  [[nodiscard]] std::vector<Step> best_of_each_size() const {
    const bool is_narrow = models_.is_quick() && models_.columns() <= 40;
    (is_narrow ? limits::quick_subset_terms : limits::subset_terms)
        .enforce(static_cast<double>(models_.size()), "Best-subset selection has");
    std::map<Index, Step> best;
    Subset all(models_.size(), true);
    explore(all, by_importance(), best);
    std::vector<Step> steps;
    steps.reserve(best.size());
    for (const auto& [size, step] : best) steps.push_back(step);
    return steps;
  }

  /// Dropping the weightiest terms first lets the most subsets be ruled out together.
  [[nodiscard]] Indices by_importance() const {
    Indices order;
    std::vector<double> loss;
    for (int j = 0; j < static_cast<int>(models_.size()); ++j) {
      Subset without(models_.size(), true);
      without[j] = false;
      order.push_back(j);
      loss.push_back(models_.is_quick() ? models_.misfit(without).deviance : 0);
    }
    std::ranges::stable_sort(order, std::greater(), [&](int j) { return loss[j]; });
    return order;
  }

  /// Branch and bound, over `subset` and all that dropping some of `free` leaves of it.
  void explore(Subset& subset, std::span<const int> free, std::map<Index, Step>& best) const {
    const Index size = std::ranges::count(subset, true);
    const bool is_allowed = models_.is_allowed(subset);
    std::optional<Misfit> misfit;
    if (models_.is_quick()) misfit = models_.misfit(subset);
    if (is_allowed) {
      const double value = misfit ? criterion(*misfit) : value_of(subset);
      if (!best.contains(size) || value < best[size].value) best[size] = {subset, value};
    }
    for (size_t i = free.size(); i-- > 0;) {
      const auto rest = free.subspan(i + 1);
      if (misfit && is_ruled_out(*misfit, subset, size - 1 - std::ssize(rest), size - 1, best))
        continue;
      // Dropping this term leaves 2 to the power of the rest to explore.
      const double branch = std::exp2(static_cast<double>(rest.size()));
      const Stage stage(1, std::exp2(static_cast<double>(free.size())) / branch);
      subset[free[i]] = false;
      explore(subset, rest, best);
      subset[free[i]] = true;
    }
  }

  /// Dropping a term never lowers the deviance, and each term that is left has a coefficient.
  [[nodiscard]] bool is_ruled_out(const Misfit& misfit, const Subset& subset, Index fewest,
                                  Index most, const std::map<Index, Step>& best) const {
    if (misfit.parameters <= static_cast<double>(std::ranges::count(subset, true))) return false;
    for (Index size = fewest; size <= most; ++size) {
      const auto known = best.find(size);
      if (known == best.end() ||
          criterion({misfit.deviance, static_cast<double>(size + 1)}) < known->second.value)
        return false;
    }
    return true;
  }

  const Submodels& models_;
  const SelectionOptions& options_;
  double price_;
};

}  // namespace

Selection select_terms(const Table& table, const Spec& spec, const SelectionOptions& options) {
  const Submodels models(table, spec, Sample::Whole);
  if (models.size() == 0) throw InputError("formula", "The formula has no terms to choose among.");
  if (options.by != SelectionCriterion::Cv && !models.has_likelihood()) {
    throw InputError("option",
                     "AIC and BIC need a linear or logistic model that is fitted exactly, "
                     "with no penalty. Select by cross-validation instead.");
  }
  if (options.method != SelectionMethod::Forward && models.has_likelihood() &&
      models.is_saturated(models.misfit(Subset(models.size(), true)))) {
    throw InputError("too-few-rows", "The whole formula has a coefficient for each of the " +
                                         count_text(models.rows()) +
                                         " rows, so it fits them all exactly. Leave out any column "
                                         "that names the rows, or select forward.");
  }
  const bool is_nested = options.by == SelectionCriterion::Cv;
  std::optional<Stage> stage(std::in_place, 0, is_nested ? options.folds + 1 : 1);
  const std::vector<Step> path = Search(models, options).path();
  const auto best = chosen_among(path, options);
  Selection found{.terms = models.labels(best->subset),
                  .formula = models.spec(best->subset).formula,
                  .chosen = static_cast<int>(best - path.begin())};
  for (const auto& [subset, value] : path) found.steps.push_back({models.labels(subset), value});
  if (!is_nested) return found;
  stage.emplace(1 / options.folds, 1 + 1 / options.folds);
  const auto choose = [&](const Table& train) {
    const Submodels within(train, spec, Sample::Part);
    const std::vector<Step> own = Search(within, options).path();
    return within.spec(chosen_among(own, options)->subset);
  };
  found.nested = cross_validate_choice(models.table(), spec, choose, options.folds, options.seed);
  return found;
}

}  // namespace chalkline
