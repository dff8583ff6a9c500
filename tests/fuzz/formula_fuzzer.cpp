// Any bytes, as a formula, must give a fit that predicts or an InputError: no crash, leak or other
// exception. Writing an expression out and reading it again must change nothing.

#include <cstdint>
#include <cstdlib>

#include "algebra/typesetting.hpp"
#include "core/error.hpp"
#include "formula/parser.hpp"
#include "learners/fit.hpp"
#include "learners/predict.hpp"

namespace chalkline {
namespace {

void fit_and_predict(const Spec& spec) {
  static const Table table{6,
                           {{"y", Vector{{1, 0, 1, 1, 0, 0}}},
                            {"x", Vector{{-2, 0, 0.5, 3, 7, 1e3}}},
                            {"z", Vector{{1, 2, 2, not_available, 5, 6}}},
                            {"g", Vector{{0, 1, 2, 0, 1, 2}}, Names{"a", "b", "c"}}}};
  predict(fit_model(table, spec).predictor, table);
}

void check_round_trip(const std::string& text) {
  const std::string written = deparse(parse_expression(text));
  try {
    if (deparse(parse_expression(written)) != written) std::abort();
  } catch (const InputError&) {
    std::abort();
  }
}

void try_out(const std::string& text) {
  for (const int part : {0, 1, 2, 3}) {
    try {
      if (part == 0) check_round_trip(text);
      if (part == 1) fit_and_predict({"y ~ " + text, Linear::Options()});
      if (part == 2) fit_and_predict({"y ~ " + text, Tree::Options()});
      if (part == 3) typeset(text, {"x", "y", "z"});
    } catch (const InputError& error) {
      if (*error.what() == '\0') std::abort();
    }
  }
}

}  // namespace
}  // namespace chalkline

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, size_t size) {
  chalkline::try_out({bytes, bytes + size});
  return 0;
}
