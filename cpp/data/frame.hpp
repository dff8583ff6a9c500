#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "data/expansion.hpp"
#include "data/filling.hpp"
#include "formula/evaluator.hpp"
#include "formula/terms.hpp"
#include "numeric/model_matrix.hpp"
#include "numeric/polynomials.hpp"

namespace chalkline {

/// A product of whole powers of a frame's atoms: {atom, exponent}. Empty, it is the constant 1.
using Monomial = std::map<int, int>;

/// Whether it is just one atom.
inline bool is_plain(const Monomial& monomial) {
  return monomial.size() == 1 && monomial.begin()->second == 1;
}

/// What was learned about one variable from the training rows.
struct Coding {
  /// Of a category, the baseline first; empty for numbers.
  Names levels;
  /// The share of the rows that each level has.
  Vector shares;
  /// Of each column of an orthogonal poly(), and how many rows it had.
  std::vector<Polynomials> polynomials;
  Indices sample_sizes;
  /// Of a feature that is expanded: its least and greatest value.
  double from = 0;
  double to = 0;
};

/// All that it takes to treat new rows as the training rows were treated.
struct Recipe {
  std::string formula;
  Names columns;
  Expansion basis;
  /// The column of weights, or "".
  std::string weights;
  std::vector<Fill> fills;
  /// For a learner that predicts past gaps: values that let a formula be worked out on such rows.
  std::vector<Fill> stand_ins;
  std::vector<Learned> learned;
  std::vector<Coding> codings;
};

/// One variable of a formula: a category, or one or more numeric columns.
struct Feature {
  std::string label;
  Names levels;
  /// Positions in `levels`, or `unseen`.
  Array codes;
  Vector shares;
  std::vector<Monomial> columns;
  /// Of a poly() of several columns: the degree of each in each column.
  std::vector<Indices> degrees;
  bool has_unseen = false;
  /// The rows to predict that lack it, and have a stand-in.
  Indices gaps;

  /// The code of a held-out row whose category was in no training row.
  static constexpr double unseen = -1;

  [[nodiscard]] bool is_category() const { return !levels.empty(); }
  [[nodiscard]] std::string column_name(size_t k) const;
};

/// How a column of an orthogonal poly() is made from the atom that holds its x.
struct OrthogonalAtom {
  int source = 0;
  int degree = 0;
  Polynomials polynomials;
  double scale = 1;
};

/// A column of numbers, of which the model's columns are products.
struct Atom {
  /// Of a dummy, filled in only if it is asked for.
  mutable Array values;
  /// In the place of `values`: the table's own column.
  const double* borrowed = nullptr;
  /// Of a dummy: the category's place among the features, and its level.
  int feature = -1;
  int level = 0;
};

/// A frame that borrows its table's columns saves copying them, and must not outlive the table.
enum class Storage : std::uint8_t { Copied, Borrowed };

/// Rows that were split off a table at random may lack a rare category, or have the only rows of
/// it. That is an error only in a table that the user gave whole.
enum class Sample : std::uint8_t { Whole, Part };

/// R's model frame: a formula's variables, worked out on the complete rows.
/// Powers and products are kept as monomials in "atoms" (x, log(y)), not multiplied out, so that a
/// solver can see the structure of a polynomial.
struct Frame {
  Recipe recipe;
  Terms terms;
  /// Positions in the table.
  Indices rows;
  int dropped = 0;
  /// If most rows were dropped, a sentence that says why.
  std::string gaps_note;
  Sample sample = Sample::Whole;
  Storage storage = Storage::Copied;
  /// Above 0 if the rows are a grid of that width, which a learner may exploit.
  Index grid_width = 0;
  std::string target_label;
  Values target;
  /// For cbind(yes, no), the two classes, with the event second. The target is then the event's
  /// share, and the weights include the totals, which are kept here too.
  Names counted;
  Array totals;
  /// Empty if every row counts the same. Rows of weight 0 are not in the frame.
  Vector weights;
  /// The sum of the formula's offsets, if it has any.
  Array offset;
  /// One for each of `terms.variables`; blank where no term uses it.
  std::vector<Feature> features;
  std::vector<Atom> atoms;
  std::map<int, OrthogonalAtom> orthogonal;

  [[nodiscard]] Index size() const { return std::ssize(rows); }
  [[nodiscard]] Eigen::Map<const Array> atom(int index) const;
  /// Adds the column (atom − centre) · gain.
  void add_column(ModelMatrix& x, int index, double centre = 0, double gain = 1) const;
  [[nodiscard]] Array values(const Monomial& monomial) const;
  /// Unrounded where it is a poly(): an outlier leaves the other rows only the last digits.
  [[nodiscard]] DoubleDouble wide_atom(int index, Index row) const;
};

/// How a fit wants its frame made.
struct Preparation {
  Expansion basis;
  /// The column of weights, or "".
  std::string weights;
  /// Whether the formula may have offset() and cbind(), as in R's glm().
  bool is_glm = false;
  Missing missing = Missing::Drop;
  Storage storage = Storage::Copied;
  bool predicts_past_gaps = false;
};

Frame training_frame(const Table& table, const std::string& formula,
                     const Preparation& preparation = {}, Sample sample = Sample::Whole);

/// Held-out rows with known targets, treated as the training rows were.
Frame scoring_frame(const Table& table, const Recipe& recipe);

/// For learning without a target, from a formula such as `~ a + b`. It borrows the columns.
Frame unsupervised_frame(const Table& table, const std::string& formula);

/// Has no target.
Frame prediction_frame(const Table& table, const Recipe& recipe, Sample sample = Sample::Whole,
                       Storage storage = Storage::Copied);

/// Which of a table's columns a fit or a prediction reads, so that a caller need pass no others.
Names formula_columns(const std::string& formula, const Names& columns);
Names prediction_columns(const Recipe& recipe);

}  // namespace chalkline
