#include <utility>

#include "bindings/guarded.hpp"
#include "data/basis.hpp"
#include "data/formula/evaluator.hpp"
#include "data/generators.hpp"
#include "data/random.hpp"
#include "data/scaling.hpp"

namespace chalkline::bindings {
namespace {

std::optional<Refusal> take_refusal() { return std::exchange(refusal, std::nullopt); }

// A member pointer would have Embind copy the columns in.
std::vector<Column> columns_of(const Table& table) { return table.columns; }
void take_columns(Table& table, std::vector<Column> columns) { table.columns = std::move(columns); }

}  // namespace

EMSCRIPTEN_BINDINGS(data) {
  register_type<Vector>("Float64Array");
  register_type<Matrix>("Float64Array[]");
  register_type<Indices>("Int32Array");
  register_type<Names>("string[]");
  register_type<std::vector<Names>>("string[][]");
  register_type<std::vector<Indices>>("Int32Array[]");
  register_optional<double>();
  register_optional<Vector>();
  register_optional<Indices>();
  register_optional<Names>();

  value_object<Refusal>("Refusal")
      .field("code", &Refusal::code)
      .field("message", &Refusal::message);
  register_optional<Refusal>();
  emscripten::function("takeRefusal", &take_refusal);

  value_object<Column>("Column")
      .field("name", &Column::name)
      .field("values", &Column::values)
      .field("levels", &Column::levels);
  register_type<std::vector<Column>>("Column[]");
  value_object<Table>("Table")
      .field("rows", &Table::rows)
      .field("columns", &columns_of, &take_columns);

  value_object<Polynomials>("Polynomials")
      .field("centre", &Polynomials::centre)
      .field("carry", &Polynomials::carry)
      .field("gain", &Polynomials::gain);
  register_words<Family>({"none", "gaussian", "sine"});
  value_object<Expansion>("Expansion")
      .field("family", &Expansion::family)
      .field("size", &Expansion::size);
  value_object<Coding>("Coding")
      .field("levels", &Coding::levels)
      .field("shares", &Coding::shares)
      .field("polynomials", &Coding::polynomials)
      .field("sampleSize", &Coding::sample_size)
      .field("from", &Coding::from)
      .field("to", &Coding::to);
  register_type<std::vector<Coding>>("Coding[]");
  value_object<Recipe>("Recipe")
      .field("formula", &Recipe::formula)
      .field("columns", &Recipe::columns)
      .field("basis", &Recipe::basis)
      .field("codings", &Recipe::codings);

  value_object<BasisFactor>("BasisFactor")
      .field("atom", &BasisFactor::atom)
      .field("power", &BasisFactor::power)
      .field("degree", &BasisFactor::degree);
  register_type<std::vector<BasisFactor>>("BasisFactor[]");
  register_type<std::vector<std::vector<BasisFactor>>>("BasisFactor[][]");
  value_object<BasisAtom>("BasisAtom")
      .field("unit", &BasisAtom::unit)
      .field("polynomials", &BasisAtom::polynomials);
  register_type<std::vector<BasisAtom>>("BasisAtom[]");
  value_object<Basis>("Basis").field("atoms", &Basis::atoms).field("columns", &Basis::columns);

  value_object<Scaling>("Scaling")
      .field("centre", &Scaling::centre)
      .field("spread", &Scaling::spread);

  register_words<Shape>(
      {"blobs", "circles", "moons", "xor", "spirals", "diagonal", "three-blobs", "wave", "hill"});
  expose<generate>("generate");
  expose<bootstrap_rows>("bootstrapRows");
  expose<uniform_column>("uniformColumn");
  expose<noise_column>("noiseColumn");
  expose<evaluate_column>("evaluateColumn");
  expose<training_columns>("trainingColumns");
  expose<prediction_columns>("predictionColumns");
}

}  // namespace chalkline::bindings
