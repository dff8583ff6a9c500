#pragma once

#include <cstdint>

#include "validate/validation.hpp"

namespace chalkline {

enum class SelectionMethod : std::uint8_t { Forward, Backward, Best };
enum class SelectionCriterion : std::uint8_t { Aic, Bic, Cv };

struct SelectionOptions {
  SelectionMethod method = SelectionMethod::Forward;
  SelectionCriterion by = SelectionCriterion::Aic;
  double folds = 10;
  double seed = 1;
};

struct SelectionStep {
  Names terms;
  /// The criterion as R's step() prints it, or the cross-validated error.
  double value = 0;
};

struct Selection {
  /// In the formula's order.
  Names terms;
  std::string formula;
  /// The models on the way, or for `Best` the best of each size. One of them was chosen.
  std::vector<SelectionStep> steps;
  int chosen = 0;
  /// By cross-validation: the error of the whole procedure, repeated within each fold. The chosen
  /// step's own value is too hopeful, since it is the least of many.
  std::optional<CrossValidation> nested;
};

/// Chooses among a formula's terms, on the rows that the whole formula can use. By AIC or BIC,
/// stepping stops when no step helps. By cross-validation it goes all the way, and the best step is
/// chosen; a model with a likelihood takes each step by AIC, and any other by cross-validation.
Selection select_terms(const Table& table, const Spec& spec, const SelectionOptions& options);

}  // namespace chalkline
