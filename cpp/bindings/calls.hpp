#pragma once

#include "algebra/comparison.hpp"
#include "algebra/typesetting.hpp"
#include "bindings/reflection.hpp"
#include "core/random.hpp"
#include "data/python_formula.hpp"
#include "derive/derivation.hpp"
#include "derive/python_rule.hpp"
#include "landscape/landscape.hpp"
#include "learners/priors.hpp"
#include "stats/association.hpp"
#include "stats/bayes_classifier.hpp"
#include "stats/exploration.hpp"
#include "stats/odds.hpp"
#include "stats/summary.hpp"
#include "table/generators.hpp"
#include "unsupervised/clustering.hpp"
#include "unsupervised/explain_clusters.hpp"
#include "unsupervised/explain_components.hpp"
#include "unsupervised/pca.hpp"
#include "validate/anova.hpp"
#include "validate/diagnostics.hpp"
#include "validate/inspection.hpp"
#include "validate/map.hpp"
#include "validate/path.hpp"
#include "validate/pure_noise.hpp"
#include "validate/resampling.hpp"
#include "validate/rounds.hpp"
#include "validate/selection.hpp"
#include "validate/threshold.hpp"
#include "validate/validation.hpp"

namespace chalkline::bindings {

/// Calls `visit` with each list of the functions that JavaScript may call.
template <class Visit>
void each_list_of_calls(const Visit& visit) {
  visit(Calls<generate, bootstrap_rows, uniform_column, noise_column, evaluate_column>());
  visit(Calls<training_columns, prediction_columns, python_formula>());
  visit(Calls<derive_column, frozen_rule, frozen_formula, python_rule>());
  visit(Calls<histogram, box_plots, contingency, correlations, associations,
              distances_between_rows>());
  visit(Calls<complete_spec, fit_model, predict, decision_map>());
  visit(Calls<summarize, odds_table, cross_table, odds_effect>());
  visit(Calls<score, split_rows, assign_folds, cross_validate, error_in_use>());
  visit(Calls<outcomes_of, hold_out_folds, notes_on_unseen, measurement_of, by_fold,
              paired_difference, confusion_of>());
  visit(Calls<diagnose, anova, select_terms, permutation_importance, partial_dependence>());
  visit(Calls<penalty_path, cross_validate_path, cross_validate_rounds>());
  visit(Calls<with_prior, posterior_by_prior, bayes_classifier>());
  visit(Calls<cluster, principal_components>());
  visit(Calls<starting_centres, k_means_steps, centre_map, silhouettes, cut_tree>());
  visit(Calls<project_on_line, rebuild_rows>());
  visit(Calls<bootstrap, scatter_of, bin_counts, leave_one_out_error, learning_curve,
              bias_variance>());
  visit(Calls<bootstrap_measure, select_from_noise, best_of_tries>());
  visit(Calls<decide, roc_curve, threshold_curve, logit, crossing, separating_shifts>());
  visit(Calls<loss_geometry, trajectory, loss_surface, gradient_work>());
  visit(Calls<typeset, compare_formulas>());
  each_learner([&]<class L>(L) { visit(typename L::Explanations()); });
}

}  // namespace chalkline::bindings
