#include <catch2/generators/catch_generators.hpp>

#include "helpers.hpp"
#include "learners/multiclass.hpp"
#include "learners/predict.hpp"
#include "optimize/softmax.hpp"
#include "table/generators.hpp"

using namespace chalkline;
using namespace chalkline::test;

namespace {

using Multiclass = Logistic::Multiclass;

Fit fit_by(const Table& table, Multiclass method, const std::string& formula = "y ~ x") {
  return fit_model(table, {formula, Logistic::Options{.multiclass = method}});
}

}  // namespace

TEST_CASE("the softmax loss agrees with finite differences") {
  const Matrix x{{1, 0.5}, {1, -1}, {1, 2}, {1, 0}};
  const Vector y{{0, 2, 1, 2}};
  const SoftmaxLoss loss(x, y, Matrix{{0.3, -1}, {1, 0.2}, {-0.5, 0.7}},
                         Matrix::Constant(4, 3, 0.1) + x * Matrix{{1, 0, 0}, {0, 1, 0}});
  check_derivatives(loss, Vector{{0.2, -0.4, 0.9, 0.1}});
}

TEST_CASE("softmax on one category gives its shares, with the standard errors of log odds") {
  const Table table = table_of({labels("x", {"p", "p", "p", "p", "q", "q", "q", "q", "q"}),
                                labels("y", {"a", "a", "b", "c", "a", "b", "b", "b", "c"})});
  const Fit fit = fit_by(table, Multiclass::Softmax);
  CHECK(vector_of(predict(fit.predictor, table.subset({8})).probabilities.value())
            .isApprox(Vector{{0.2, 0.6, 0.2}}));
  CHECK(fit.parts[0].name == "b against a");
  CHECK_THAT(fit.parts[0].coefficients[1].estimate, near(std::log(6)));
  CHECK_THAT(fit.parts[0].coefficients[1].se, near(std::sqrt(1 / 2.0 + 1 + 1 + 1 / 3.0), 1e-8));
}

TEST_CASE("one separable class is named, and leaves the other two exact") {
  const Table table = table_of({numbers("x", {-9, -8, 1, 2, 4, 3, 5, 6}),
                                labels("y", {"a", "a", "b", "b", "b", "c", "c", "c"})});
  const double exact = logistic(table.subset({2, 3, 4, 5, 6, 7}), "y ~ x").coefficients[1].estimate;

  const Fit pairs = fit_by(table, Multiclass::OneVsOne);
  CHECK(pairs.status == Status::Separated);
  CHECK_THAT(pairs.notes.at(0), ContainsSubstring("“b against a” and “c against a”"));
  CHECK(pairs.parts[2].status == Status::Ok);
  CHECK_THAT(pairs.parts[2].coefficients[1].estimate, near(exact));

  const Fit all = fit_by(table, Multiclass::Softmax);
  CHECK_THAT(all.notes.at(0), ContainsSubstring("“b against a” and “c against a”"));
  CHECK_THAT(all.parts[1].coefficients[1].estimate - all.parts[0].coefficients[1].estimate,
             near(exact, 1e-8));
  CHECK(all.cases.mistakes == Indices{4, 5});
}

TEST_CASE("unclaimed and tied places are counted, and still get the right label") {
  const Table table = generate(Shape::ThreeBlobs, 45, 1, 2);
  const Fit each = fit_by(table, Multiclass::OneVsAll, "class ~ .");
  const Prediction middle =
      predict(each.predictor, table_of({numbers("x1", {0}), numbers("x2", {0})}));
  CHECK(middle.claims == Indices{0});
  CHECK(middle.scores.value()[middle.codes.value()[0]] == std::ranges::max(middle.scores.value()));

  // b beats a, a beats c and c beats b; b by the most.
  Predictor cycle = fit_by(table, Multiclass::OneVsOne, "class ~ 1").predictor;
  for (int pair = 0; pair < 3; ++pair)
    std::get<Logistic::State>(cycle.state).scores[pair].weights =
        Vector{{3, -1, 0.5}}.segment(pair, 1);
  const Prediction tied = predict(cycle, table.subset({0}));
  CHECK(tied.scores == std::vector<double>{1, 1, 1});
  CHECK(tied.claims == Indices{3});
  CHECK(tied.codes == Indices{1});
}

TEST_CASE("a ridge shrinks a standardised slope by a known factor, by any solver") {
  const Table table = table_of({numbers("x", {1, 2, 3, 4}), numbers("y", {2, 3, 5, 4})});
  const Linear::Options options{
      GENERATE(Linear::Solver::Qr, Linear::Solver::Descent),
      {.ridge = 0.75, .standardize = GENERATE(true, false), .descent = {.steps = 5000}}};
  const Fit fit = fit_model(table, {"y ~ x", options});
  // The standardised column has mean square 3/4, so λ = 3/4 halves the slope.
  CHECK_THAT(fit.coefficients[1].estimate, near(0.4, 1e-7));
  CHECK_THAT(fit.notes.back(), ContainsSubstring("ridge penalty (λ = 0.75"));
}

TEST_CASE("the schemes serve a learner that is not logistic") {
  // Its score is how much nearer a row is to the second class's mean than to the first's.
  const Array x{{0, 1, 10, 11, 20, 21}};
  const Classes classes{{"a", "b", "c"}, Vector{{0, 0, 1, 1, 2, 2}}};
  std::vector<Vector> scores;
  Names names;
  const auto fit = [&](const Classes& two, const std::optional<Indices>& rows) {
    const Array own = rows ? Array(x(*rows)) : x;
    const Array y = two.codes;
    scores.emplace_back((x - (own * (1 - y)).sum() / (1 - y).sum()).abs() -
                        (x - (own * y).sum() / y.sum()).abs());
    names.push_back(contest_name(two.names));
  };
  one_vs_one(classes, fit);
  CHECK(answer_by_votes(6, 3, [&](size_t i) { return scores[i]; }).labels ==
        Indices{0, 0, 1, 1, 2, 2});
  one_vs_all(classes, fit);
  CHECK(names == Names{"b against a", "c against a", "c against b", "a against the rest",
                       "b against the rest", "c against the rest"});
  CHECK(scores[3][0] == 15);
}
