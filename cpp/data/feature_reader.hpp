#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "data/frame.hpp"
#include "formula/evaluator.hpp"

namespace chalkline {

/// Fills in a frame's features and atoms, learning their codings or applying learned ones.
class FeatureReader {
 public:
  enum class Purpose : std::uint8_t { Learn, Apply };

  FeatureReader(const Table& table, Frame& frame, Purpose purpose);

  void read_all();

 private:
  /// The table’s own numbers, if they can stand for the variable as they are.
  [[nodiscard]] const double* borrowable(const Expression& variable) const;
  Feature read(const Expression& variable, Coding& coding);
  [[nodiscard]] Feature category(const std::string& label, const Values& values,
                                 Coding& coding) const;
  void learn_levels(const Values& category, bool is_logical, Coding& coding) const;
  Feature expanded(const Expression& variable, Coding& coding);
  Feature polynomial(const Expression& call, Coding& coding);
  void learn_polynomials(const Expression& x, int degree, Coding& coding) const;
  Monomial as_monomial(const Expression& expression);
  Monomial add_atom(Array values);

  const Table& table_;
  Frame& frame_;
  bool learning_;
  Evaluator evaluator_;
  std::map<std::string, Monomial> atom_named_;
};

}  // namespace chalkline
