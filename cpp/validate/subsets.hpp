#pragma once

#include <functional>
#include <optional>

#include "learners/fit.hpp"

namespace chalkline {

/// Which of a formula's terms a model has.
using Subset = std::vector<bool>;

/// How well a model of greatest likelihood fits.
struct Misfit {
  /// −2 × the log-likelihood, less what every subset shares.
  double deviance = 0;
  double parameters = 0;
};

/// The models that use some of one spec's terms, all on the same rows.
class Submodels {
 public:
  Submodels(const Table& table, const Spec& widest, Sample sample);

  [[nodiscard]] size_t size() const { return terms_.list.size(); }
  [[nodiscard]] int rows() const { return table_.rows; }
  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] Names labels(const Subset& subset) const;
  [[nodiscard]] Spec spec(const Subset& subset) const;

  /// An interaction needs the terms within it, and a model needs something to fit.
  [[nodiscard]] bool is_allowed(const Subset& subset) const;
  [[nodiscard]] bool has_likelihood() const { return has_likelihood_; }
  [[nodiscard]] bool has_redundancy() const { return has_redundancy_; }
  /// Whether a misfit takes microseconds, and no fit.
  [[nodiscard]] bool is_quick() const { return root_.size() > 0; }
  /// Of the model matrix, if it is quick.
  [[nodiscard]] size_t columns() const { return term_of_.size(); }
  [[nodiscard]] bool is_saturated(const Misfit& misfit) const {
    return misfit.parameters >= most_parameters_;
  }
  [[nodiscard]] Misfit misfit(const Subset& subset) const;

 private:
  void reduce_rows(const Design& design);

  Table table_;
  Spec widest_;
  Terms terms_;
  bool has_likelihood_ = false;
  bool has_redundancy_ = false;
  bool needs_a_term_ = false;
  double most_parameters_ = 0;
  /// For least squares: the R of [X y] = QR, which has every subset's RSS in it.
  Matrix root_;
  /// The term that each column of X belongs to; −1 for the intercept.
  Indices term_of_;
};

}  // namespace chalkline
