#include "data/basis.hpp"

#include <algorithm>

namespace chalkline {
namespace {

using Factors = std::vector<BasisFactor>;

Monomial leading_monomial(const Factors& factors) {
  Monomial monomial;
  for (const BasisFactor& factor : factors) monomial[factor.atom] = factor.power + factor.degree;
  return monomial;
}

/// Calls `visit(monomial, degrees)` for each monomial that the product holds when multiplied out,
/// until it returns false. Tells whether it never did.
template <class Visit>
bool each_monomial(const Factors& factors, const Visit& visit) {
  Indices degrees(factors.size(), 0);
  for (;;) {
    Monomial monomial;
    for (size_t i = 0; i < factors.size(); ++i) {
      const int exponent = factors[i].power + degrees[i];
      if (exponent > 0) monomial[factors[i].atom] = exponent;
    }
    if (!visit(monomial, degrees)) return false;
    size_t i = 0;
    while (i < factors.size() && degrees[i] == factors[i].degree) degrees[i++] = 0;
    if (i == factors.size()) return true;
    ++degrees[i];
  }
}

std::map<Monomial, int> positions_of(const std::vector<Factors>& columns) {
  std::map<Monomial, int> positions;
  for (int j = 0; j < std::ssize(columns); ++j) positions.emplace(leading_monomial(columns[j]), j);
  return positions;
}

/// Trades powers for polynomial degrees for as long as no monomial outside the model comes in.
void swap_in_polynomials(Factors& factors, const std::map<Monomial, int>& positions, int last) {
  const auto in_model = [&](const Monomial& monomial, const Indices& /*degrees*/) {
    const auto found = positions.find(monomial);
    return found != positions.end() && found->second <= last;
  };
  for (BasisFactor& factor : factors) {
    while (factor.power > 0) {
      const BasisFactor before = factor;
      factor = {factor.atom, factor.power - 1, factor.degree + 1};
      if (each_monomial(factors, in_model)) continue;
      factor = before;
      break;
    }
  }
}

}  // namespace

Basis Basis::plain(const Design& design, const Indices& chosen) {
  Basis basis{.atoms = std::vector<BasisAtom>(design.frame.atoms.size())};
  for (const int j : chosen) {
    Factors& factors = basis.columns.emplace_back();
    for (const auto& [atom, exponent] : design.columns[j]) factors.push_back({atom, exponent, 0});
  }
  return basis;
}

Basis Basis::conditioned(const Design& design, const Indices& chosen, Mixing mixing) {
  Basis basis = plain(design, chosen);
  const auto positions = positions_of(basis.columns);
  const auto count = static_cast<int>(chosen.size());
  Indices highest(basis.atoms.size(), 0);
  std::vector<bool> raised(basis.atoms.size());
  for (int j = 0; j < count; ++j) {
    swap_in_polynomials(basis.columns[j], positions, mixing == Mixing::Earlier ? j : count);
    for (const BasisFactor& factor : basis.columns[j]) {
      highest[factor.atom] = std::max(highest[factor.atom], factor.degree);
      if (factor.power > 0) raised[factor.atom] = true;
    }
  }
  for (size_t atom = 0; atom < basis.atoms.size(); ++atom) {
    const Array& sample = design.frame.atoms[atom];
    if (raised[atom]) basis.atoms[atom].unit = binary_unit(sample);
    basis.atoms[atom].polynomials = Polynomials::orthogonal_over(sample, highest[atom]);
  }
  return basis;
}

// Most columns are one feature, which can be handed over as an expression, without a copy.
template <class Use>
void Basis::with_column(const Frame& frame, Index j, const Use& use) const {
  if (columns[j].size() == 1 && columns[j][0].power + columns[j][0].degree == 1) {
    const auto& [unit, polynomials] = atoms.at(columns[j][0].atom);
    const bool centred = columns[j][0].degree == 1;
    use((frame.atoms.at(columns[j][0].atom) - (centred ? polynomials.centre[0] : 0)) *
        (centred ? polynomials.gain[0] : 1 / unit));
    return;
  }
  Array product = Array::Ones(frame.size());
  for (const BasisFactor& factor : columns[j]) {
    const BasisAtom& atom = atoms.at(factor.atom);
    const Array& x = frame.atoms.at(factor.atom);
    for (int k = 0; k < factor.power; ++k) product *= x / atom.unit;
    if (factor.degree > 0) product *= atom.polynomials.at(x, factor.degree);
  }
  use(product);
}

Matrix Basis::matrix(const Frame& frame) const {
  Matrix z(frame.size(), columns.size());
  for (Index j = 0; j < z.cols(); ++j)
    with_column(frame, j, [&](const auto& column) { z.col(j) = column; });
  return z;
}

Array Basis::times(const Frame& frame, const Vector& gamma) const {
  Array total = Array::Zero(frame.size());
  for (Index j = 0; j < gamma.size(); ++j)
    with_column(frame, j, [&](const auto& column) { total += gamma[j] * column; });
  return total;
}

WideVector Basis::wide_row(const Frame& frame, Index row) const {
  WideVector entries(columns.size(), 1);
  for (size_t j = 0; j < columns.size(); ++j) {
    Wide& product = entries[j];
    for (const BasisFactor& factor : columns[j]) {
      const BasisAtom& atom = atoms[factor.atom];
      const Wide x = frame.wide_atom(factor.atom, row);
      for (int k = 0; k < factor.power; ++k) product = product * (x * (1 / atom.unit));
      if (factor.degree > 0) product = product * atom.polynomials.at(x, factor.degree);
    }
  }
  return entries;
}

std::vector<WideVector> Basis::change_of_basis() const {
  const auto positions = positions_of(columns);
  std::vector<WideVector> change;
  for (const Factors& factors : columns) {
    Wide scale = 1;
    std::vector<WideVector> multiples;
    for (const BasisFactor& factor : factors) {
      const BasisAtom& atom = atoms[factor.atom];
      for (int k = 0; k < factor.power; ++k) scale = scale * (1 / atom.unit);
      multiples.push_back(atom.polynomials.expanded(factor.degree));
    }
    WideVector& column = change.emplace_back(columns.size());
    each_monomial(factors, [&](const Monomial& monomial, const Indices& degrees) {
      Wide multiple = scale;
      for (size_t i = 0; i < factors.size(); ++i) multiple = multiple * multiples[i][degrees[i]];
      column[positions.at(monomial)] = multiple;
      return true;
    });
  }
  return change;
}

}  // namespace chalkline
