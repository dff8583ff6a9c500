#include "learners/glm/factorization.hpp"

#include <optional>
#include <ranges>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "numeric/gram.hpp"
#include "numeric/tuned/householder.hpp"
#include "numeric/tuned/products.hpp"

namespace chalkline {
namespace {

/// A column is redundant when less than this share of it is new. It is R's threshold, but applies
/// to centred columns, so a large mean does not make a column look redundant.
constexpr double redundancy = 1e-7;

/// ZᵀZ·γ = Zᵀy, by Cholesky's factorization.
std::optional<TriangularSystem> by_normal_equations(const Matrix& z, const Vector& y) {
  const auto r = cholesky_root(tuned::weighted_gram(z, Array::Ones(z.rows())), 3e-4);
  if (!r) return std::nullopt;
  Vector zty = Vector::Zero(z.cols());
  tuned::add_transposed_product(z, y.data(), zty);
  return TriangularSystem{*r, r->triangularView<Eigen::Upper>().transpose().solve(zty)};
}

/// Gram–Schmidt on R's columns, which have the same lengths and angles as Z's.
Indices redundant_columns(const Matrix& r) {
  Indices redundant;
  Matrix directions(r.rows(), r.cols());
  Index found = 0;
  for (int j = 0; j < r.cols(); ++j) {
    Vector fresh = r.col(j);
    const auto known = directions.leftCols(found);
    for (int pass = 0; pass < 2; ++pass) fresh -= known * (known.transpose() * fresh).eval();
    if (fresh.norm() > redundancy * r.col(j).norm()) {
      directions.col(found++) = fresh.normalized();
    } else {
      redundant.push_back(j);
    }
  }
  return redundant;
}

/// [Z y] = Q·[R c].
TriangularSystem by_qr(const Matrix& z, const Vector& y) {
  const Index p = z.cols();
  const Matrix triangle = tuned::qr_root(z, y);
  const Matrix r = triangle.topLeftCorner(p, p);
  return {r, triangle.col(p).head(p), redundant_columns(r)};
}

Reduced attempt(const Design& design, const Indices& kept, Basis::Mixing mixing, const Vector& y,
                Factorization method, const Vector& root_weights) {
  Reduced out{.kept = kept,
              .basis = Basis::conditioned(design, kept, mixing),
              .root_weights = root_weights};
  out.z = out.basis.matrix(design.frame);
  if (root_weights.size() > 0) out.z.array().colwise() *= root_weights.array();
  std::optional<TriangularSystem> system;
  if (method == Factorization::NormalEquations) system = by_normal_equations(out.z, y);
  if (system) out.used = Factorization::NormalEquations;
  out.system = system ? std::move(*system) : by_qr(out.z, y);
  return out;
}

}  // namespace

/// R·γ = c, from the last row upwards.
Vector TriangularSystem::solve() const { return r.triangularView<Eigen::Upper>().solve(c); }

Matrix TriangularSystem::inverse() const {
  return r.triangularView<Eigen::Upper>().solve(Matrix::Identity(r.rows(), r.cols()));
}

Matrix TriangularSystem::orthonormal(Matrix z) const {
  r.triangularView<Eigen::Upper>().solveInPlace<Eigen::OnTheRight>(z);
  return z;
}

Reduced reduce(const Design& design, const Vector& y, Factorization method,
               const Vector& root_weights) {
  Indices kept = design.all_columns();
  while (!kept.empty()) {
    Indices redundant;
    // Only the second way of mixing tells which column is to blame.
    for (const auto mixing : {Basis::Mixing::Any, Basis::Mixing::Earlier}) {
      Reduced reduced = attempt(design, kept, mixing, y, method, root_weights);
      if (reduced.system.redundant.empty()) return reduced;
      redundant = std::move(reduced.system.redundant);
    }
    for (const int j : std::views::reverse(redundant)) kept.erase(kept.begin() + j);
  }
  throw InputError("constant-column", "There is nothing to fit, because every row is 0 in " +
                                          quoted_list(design.names) + ".");
}

}  // namespace chalkline
