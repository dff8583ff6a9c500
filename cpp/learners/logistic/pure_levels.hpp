#pragma once

#include <vector>

#include "data/frame.hpp"

namespace chalkline {

/// The levels of categories whose rows are all of one of two classes. Each separates its rows from
/// the others, and without those rows more levels may do so.
class PureLevels {
 public:
  /// The frame must outlive it.
  PureLevels(const Frame& frame, const Vector& classes);

  [[nodiscard]] const Indices& rows() const { return rows_; }
  [[nodiscard]] const Indices& other_rows() const { return other_rows_; }
  /// What those levels must add to each row's score, for all their rows to have this margin.
  [[nodiscard]] Array shifts(const Array& scores, double margin) const;

 private:
  struct Level {
    const Feature* category;
    int code;
    /// 1 for the event, and −1 for the other class.
    double side;
    /// Those that no earlier level has taken.
    Indices rows;
  };

  /// Takes the rows of this category's pure levels out of `other_rows_`.
  void take_from(const Feature& category, const Vector& classes);

  std::vector<Level> levels_;
  Indices rows_;
  Indices other_rows_;
};

}  // namespace chalkline
