// Compiled for speed: it runs for each row.

#include "data/basis.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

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
  for (int atom = 0; atom < std::ssize(basis.atoms); ++atom) {
    const Atom& own = design.frame.atoms[atom];
    if (own.feature >= 0) {
      const double share = design.frame.features[own.feature].shares[own.level];
      basis.atoms[atom].polynomials =
          Polynomials::standardizing({share, std::sqrt(share * (1 - share))});
      continue;
    }
    const Numbers sample = design.frame.atom(atom);
    if (raised[atom]) basis.atoms[atom].unit = binary_unit(sample);
    basis.atoms[atom].polynomials = Polynomials::orthogonal_over(sample, highest[atom]);
  }
  return basis;
}

ModelMatrix Basis::view(const Frame& frame) const {
  ModelMatrix z(frame.size());
  for (const Factors& factors : columns) {
    // Most columns are one feature, which needs no copy.
    if (factors.size() == 1 && factors[0].power + factors[0].degree == 1) {
      const auto& [unit, polynomials] = atoms.at(factors[0].atom);
      const bool centred = factors[0].degree == 1;
      frame.add_column(z, factors[0].atom, centred ? polynomials.centre[0] : 0,
                       centred ? polynomials.gain[0] : 1 / unit);
      continue;
    }
    Array product = Array::Ones(frame.size());
    for (const BasisFactor& factor : factors) {
      const BasisAtom& atom = atoms.at(factor.atom);
      const Array x = frame.atom(factor.atom);
      for (int k = 0; k < factor.power; ++k) product *= x / atom.unit;
      if (factor.degree > 0) product *= atom.polynomials.at(x, factor.degree);
    }
    z.add_own(std::move(product));
  }
  return z;
}

DoubleDoubleVector Basis::wide_row(const Frame& frame, Index row) const {
  // Many columns share an atom, so its value and its first polynomial are worked out once.
  struct Known {
    DoubleDouble x;
    DoubleDouble standardised;
  };
  std::vector<Known> known(atoms.size());
  for (int i = 0; i < std::ssize(atoms); ++i) {
    known[i].x = frame.wide_atom(i, row);
    if (atoms[i].polynomials.centre.size() > 0)
      known[i].standardised = atoms[i].polynomials.at(known[i].x, 1);
  }
  DoubleDoubleVector entries(columns.size(), 1);
  for (size_t j = 0; j < columns.size(); ++j) {
    DoubleDouble& product = entries[j];
    const auto multiply = [&](DoubleDouble by) {
      product = product.high == 1 && product.low == 0 ? by : product * by;
    };
    for (const auto& [index, power, degree] : columns[j]) {
      const auto& [x, standardised] = known[index];
      for (int k = 0; k < power; ++k) multiply(x * (1 / atoms[index].unit));
      if (degree > 0) multiply(degree == 1 ? standardised : atoms[index].polynomials.at(x, degree));
    }
  }
  return entries;
}

std::vector<DoubleDoubleVector> Basis::change_of_basis() const {
  const auto positions = positions_of(columns);
  std::vector<DoubleDoubleVector> change;
  for (const Factors& factors : columns) {
    DoubleDouble scale = 1;
    std::vector<DoubleDoubleVector> multiples;
    for (const BasisFactor& factor : factors) {
      const BasisAtom& atom = atoms[factor.atom];
      for (int k = 0; k < factor.power; ++k) scale = scale * (1 / atom.unit);
      multiples.push_back(atom.polynomials.expanded(factor.degree));
    }
    DoubleDoubleVector& column = change.emplace_back(columns.size());
    each_monomial(factors, [&](const Monomial& monomial, const Indices& degrees) {
      DoubleDouble multiple = scale;
      for (size_t i = 0; i < factors.size(); ++i) multiple = multiple * multiples[i][degrees[i]];
      column[positions.at(monomial)] = multiple;
      return true;
    });
  }
  return change;
}

}  // namespace chalkline
