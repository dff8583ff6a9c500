#include "bindings/guarded.hpp"
#include "evaluate/landscape.hpp"
#include "evaluate/map.hpp"
#include "evaluate/normal_equations.hpp"
#include "evaluate/python.hpp"
#include "evaluate/summary.hpp"
#include "evaluate/threshold.hpp"
#include "evaluate/validation.hpp"
#include "evaluate/workings.hpp"

namespace chalkline::bindings {

EMSCRIPTEN_BINDINGS(evaluate) {
  register_words<Loss>({"squared", "log", "two-valleys", "four-valleys"});
  value_object<GridAxis>("GridAxis")
      .field("from", &GridAxis::from)
      .field("to", &GridAxis::to)
      .field("cells", &GridAxis::cells);
  value_object<Landscape>("Landscape")
      .field("loss", &Landscape::loss)
      .field("formula", &Landscape::formula)
      .field("standardize", &Landscape::standardize);
  value_object<Minimum>("Minimum")
      .field("theta", &Minimum::theta)
      .field("coefficients", &Minimum::coefficients)
      .field("loss", &Minimum::loss);
  register_type<std::vector<Minimum>>("Minimum[]");
  value_object<Paces>("Paces")
      .field("small", &Paces::small)
      .field("good", &Paces::good)
      .field("overshooting", &Paces::overshooting)
      .field("diverging", &Paces::diverging);
  value_object<Survey>("Survey")
      .field("minima", &Survey::minima)
      .field("curvature", &Survey::curvature)
      .field("stabilityLimit", &Survey::stability_limit)
      .field("condition", &Survey::condition)
      .field("paces", &Survey::paces)
      .field("scaling", &Survey::scaling)
      .field("from", &Survey::from)
      .field("to", &Survey::to)
      .field("start", &Survey::start);
  value_object<Walk>("Walk").field("run", &Walk::run).field("coefficients", &Walk::coefficients);
  value_object<GradientWork>("GradientWork")
      .field("x", &GradientWork::x)
      .field("y", &GradientWork::y)
      .field("fitted", &GradientWork::fitted)
      .field("error", &GradientWork::error)
      .field("terms", &GradientWork::terms)
      .field("sums", &GradientWork::sums);
  expose<survey>("survey");
  expose<walk>("walk");
  expose<loss_surface>("lossSurface");
  expose<gradient_work>("gradientWork");

  value_object<NormalEquations>("NormalEquations")
      .field("x", &NormalEquations::x)
      .field("y", &NormalEquations::y)
      .field("xtx", &NormalEquations::xtx)
      .field("xty", &NormalEquations::xty);
  value_object<SolvingCost>("SolvingCost")
      .field("forming", &SolvingCost::forming)
      .field("inverting", &SolvingCost::inverting);
  expose<normal_equations>("normalEquations");
  expose<solving_cost>("solvingCost");

  value_object<Decisions>("Decisions")
      .field("truePositives", &Decisions::true_positives)
      .field("falsePositives", &Decisions::false_positives)
      .field("falseNegatives", &Decisions::false_negatives)
      .field("trueNegatives", &Decisions::true_negatives)
      .field("mistakes", &Decisions::mistakes)
      .field("accuracy", &Decisions::accuracy)
      .field("truePositiveRate", &Decisions::true_positive_rate)
      .field("falsePositiveRate", &Decisions::false_positive_rate);
  value_object<Roc>("Roc")
      .field("threshold", &Roc::threshold)
      .field("falsePositiveRate", &Roc::false_positive_rate)
      .field("truePositiveRate", &Roc::true_positive_rate)
      .field("area", &Roc::area);
  expose<decide>("decide");
  expose<roc_curve>("rocCurve");
  expose<logit>("logit");
  expose<crossing>("crossing");
  expose<separating_shifts>("separatingShifts");

  value_object<Spread>("Spread")
      .field("least", &Spread::least)
      .field("lowerQuartile", &Spread::lower_quartile)
      .field("median", &Spread::median)
      .field("mean", &Spread::mean)
      .field("upperQuartile", &Spread::upper_quartile)
      .field("greatest", &Spread::greatest)
      .field("sd", &Spread::sd);
  register_optional<Spread>();
  value_object<ColumnSummary>("ColumnSummary")
      .field("name", &ColumnSummary::name)
      .field("missing", &ColumnSummary::missing)
      .field("distinct", &ColumnSummary::distinct)
      .field("spread", &ColumnSummary::spread)
      .field("levels", &ColumnSummary::levels)
      .field("counts", &ColumnSummary::counts);
  register_type<std::vector<ColumnSummary>>("ColumnSummary[]");
  value_object<PythonFormula>("PythonFormula")
      .field("target", &PythonFormula::target)
      .field("features", &PythonFormula::features)
      .field("columns", &PythonFormula::columns);
  expose<python_formula>("pythonFormula");
  expose<summarize>("summarize");

  value_object<MapAxis>("MapAxis").field("column", &MapAxis::column).field("grid", &MapAxis::grid);
  register_words<Measure>({"mse", "error-rate"});
  value_object<Score>("Score")
      .field("n", &Score::n)
      .field("error", &Score::error)
      .field("classes", &Score::classes)
      .field("confusion", &Score::confusion)
      .field("measure", &Score::measure)
      .field("notes", &Score::notes);
  value_object<Split>("Split").field("train", &Split::train).field("test", &Split::test);
  value_object<CrossValidation>("CrossValidation")
      .field("error", &CrossValidation::error)
      .field("standardError", &CrossValidation::standard_error)
      .field("foldErrors", &CrossValidation::fold_errors)
      .field("measure", &CrossValidation::measure)
      .field("notes", &CrossValidation::notes);
  expose<decision_map>("decisionMap");
  expose<score>("score");
  expose<split_rows>("splitRows");
  expose<assign_folds>("assignFolds");
  expose<cross_validate>("crossValidate");

  value_object<Projection>("Projection")
      .field("score", &Projection::score)
      .field("norm", &Projection::norm)
      .field("distance", &Projection::distance)
      .field("foot", &Projection::foot);
  value_object<NeighbourSearch>("NeighbourSearch")
      .field("rows", &NeighbourSearch::rows)
      .field("distances", &NeighbourSearch::distances)
      .field("weights", &NeighbourSearch::weights)
      .field("reach", &NeighbourSearch::reach)
      .field("measured", &NeighbourSearch::measured)
      .field("from", &NeighbourSearch::from)
      .field("to", &NeighbourSearch::to)
      .field("opened", &NeighbourSearch::opened);
  value_object<SplitCandidates>("SplitCandidates")
      .field("thresholds", &SplitCandidates::thresholds)
      .field("subsets", &SplitCandidates::subsets)
      .field("impurity", &SplitCandidates::impurity)
      .field("gain", &SplitCandidates::gain);
  register_type<std::vector<SplitCandidates>>("SplitCandidates[]");
  expose<weighted_columns>("weightedColumns");
  expose<standard_effects>("standardEffects");
  expose<project>("project");
  value_object<CompletedSquares>("CompletedSquares")
      .field("centre", &CompletedSquares::centre)
      .field("theta", &CompletedSquares::theta);
  expose<complete_squares>("completeSquares");
  expose<in_data_units>("inDataUnits");
  expose<search_neighbours>("searchNeighbours");
  expose<tree_path>("treePath");
  expose<split_candidates>("splitCandidates");
}

}  // namespace chalkline::bindings
