#include "bindings/guarded.hpp"
#include "models/fit.hpp"
#include "models/odds.hpp"
#include "models/predict.hpp"

namespace chalkline::bindings {

EMSCRIPTEN_BINDINGS(models) {
  register_words<Model>({"linear", "logistic", "knn", "tree"});
  register_words<Solver>({"qr", "normal", "newton", "descent", "given"});
  register_words<Multiclass>({"automatic", "one-vs-all", "one-vs-one", "softmax"});
  register_words<Distance>({"euclidean", "manhattan", "chebyshev"});
  register_words<Criterion>({"gini", "entropy", "misclassification"});
  value_object<DescentOptions>("DescentOptions")
      .field("rate", &DescentOptions::rate)
      .field("steps", &DescentOptions::steps)
      .field("tolerance", &DescentOptions::tolerance)
      .field("blowUp", &DescentOptions::blow_up)
      .field("start", &DescentOptions::start);
  value_object<ChosenSplit>("ChosenSplit")
      .field("path", &ChosenSplit::path)
      .field("feature", &ChosenSplit::feature)
      .field("threshold", &ChosenSplit::threshold);
  register_type<std::vector<ChosenSplit>>("ChosenSplit[]");
  value_object<TreeOptions>("TreeOptions")
      .field("criterion", &TreeOptions::criterion)
      .field("maxDepth", &TreeOptions::max_depth)
      .field("minLeaf", &TreeOptions::min_leaf)
      .field("alpha", &TreeOptions::alpha)
      .field("maxSplits", &TreeOptions::max_splits)
      .field("chosen", &TreeOptions::chosen);
  value_object<Spec>("Spec")
      .field("model", &Spec::model)
      .field("formula", &Spec::formula)
      .field("solver", &Spec::solver)
      .field("standardize", &Spec::standardize)
      .field("descent", &Spec::descent)
      .field("theta", &Spec::theta)
      .field("ridge", &Spec::ridge)
      .field("basis", &Spec::basis)
      .field("multiclass", &Spec::multiclass)
      .field("k", &Spec::k)
      .field("distance", &Spec::distance)
      .field("tree", &Spec::tree)
      .field("scored", &Spec::scored);

  register_words<Ending>(
      {"split", "pure", "max-depth", "min-leaf", "no-gain", "pruned", "not-grown"});
  register_type<std::vector<Ending>>(("(" + union_of<Ending>() + ")[]").c_str());
  value_object<Tree>("Tree")
      .field("left", &Tree::left)
      .field("feature", &Tree::feature)
      .field("threshold", &Tree::threshold)
      .field("levelsStart", &Tree::levels_start)
      .field("levels", &Tree::levels)
      .field("rows", &Tree::rows)
      .field("value", &Tree::value)
      .field("label", &Tree::label)
      .field("impurity", &Tree::impurity)
      .field("gain", &Tree::gain)
      .field("order", &Tree::order)
      .field("ending", &Tree::ending);
  register_optional<Tree>();
  value_object<Neighbours>("Neighbours")
      .field("points", &Neighbours::points)
      .field("weights", &Neighbours::weights)
      .field("unit", &Neighbours::unit)
      .field("targets", &Neighbours::targets)
      .field("classes", &Neighbours::classes)
      .field("k", &Neighbours::k)
      .field("distance", &Neighbours::distance);
  register_optional<Neighbours>();
  value_object<LinearScore>("LinearScore")
      .field("basis", &LinearScore::basis)
      .field("weights", &LinearScore::weights)
      .field("remainders", &LinearScore::remainders);
  register_type<std::vector<LinearScore>>("LinearScore[]");
  value_object<Predictor>("Predictor")
      .field("model", &Predictor::model)
      .field("classes", &Predictor::classes)
      .field("recipe", &Predictor::recipe)
      .field("multiclass", &Predictor::multiclass)
      .field("scores", &Predictor::scores)
      .field("neighbours", &Predictor::neighbours)
      .field("tree", &Predictor::tree);

  register_words<Status>({"ok", "step-limit", "aliased", "separated", "diverged"});
  register_words<Stop>({"converged", "step-limit", "bouncing", "unstable", "diverged"});
  value_object<Path>("Path")
      .field("step", &Path::step)
      .field("loss", &Path::loss)
      .field("theta", &Path::theta)
      .field("gradient", &Path::gradient);
  value_object<Descent>("Descent")
      .field("stop", &Descent::stop)
      .field("steps", &Descent::steps)
      .field("theta", &Descent::theta)
      .field("path", &Descent::path);
  value_object<DescentReport>("DescentReport")
      .field("run", &DescentReport::run)
      .field("scaling", &DescentReport::scaling);
  register_optional<DescentReport>();
  value_object<PruningPath>("PruningPath")
      .field("alpha", &PruningPath::alpha)
      .field("leaves", &PruningPath::leaves)
      .field("impurity", &PruningPath::impurity);
  value_object<TreeReport>("TreeReport")
      .field("features", &TreeReport::features)
      .field("levels", &TreeReport::levels)
      .field("pruning", &TreeReport::pruning)
      .field("splits", &TreeReport::splits);
  register_optional<TreeReport>();
  value_object<Coefficient>("Coefficient")
      .field("term", &Coefficient::term)
      .field("estimate", &Coefficient::estimate)
      .field("se", &Coefficient::se)
      .field("statistic", &Coefficient::statistic)
      .field("p", &Coefficient::p)
      .field("lower", &Coefficient::lower)
      .field("upper", &Coefficient::upper);
  register_type<std::vector<Coefficient>>("Coefficient[]");
  value_object<Metrics>("Metrics")
      .field("rss", &Metrics::rss)
      .field("mse", &Metrics::mse)
      .field("rmse", &Metrics::rmse)
      .field("tss", &Metrics::tss)
      .field("r2", &Metrics::r2)
      .field("deviance", &Metrics::deviance)
      .field("logLoss", &Metrics::log_loss)
      .field("logLikelihood", &Metrics::log_likelihood)
      .field("accuracy", &Metrics::accuracy)
      .field("leaves", &Metrics::leaves);
  value_object<Cases>("Cases")
      .field("rows", &Cases::rows)
      .field("observed", &Cases::observed)
      .field("fitted", &Cases::fitted)
      .field("error", &Cases::error)
      .field("mistakes", &Cases::mistakes);
  value_object<Part>("Part")
      .field("name", &Part::name)
      .field("status", &Part::status)
      .field("coefficients", &Part::coefficients)
      .field("predictor", &Part::predictor);
  register_type<std::vector<Part>>("Part[]");
  value_object<Fit>("Fit")
      .field("model", &Fit::model)
      .field("status", &Fit::status)
      .field("n", &Fit::n)
      .field("dropped", &Fit::dropped)
      .field("target", &Fit::target)
      .field("classes", &Fit::classes)
      .field("coefficients", &Fit::coefficients)
      .field("aliased", &Fit::aliased)
      .field("metrics", &Fit::metrics)
      .field("notes", &Fit::notes)
      .field("cases", &Fit::cases)
      .field("descent", &Fit::descent)
      .field("tree", &Fit::tree)
      .field("parts", &Fit::parts)
      .field("predictor", &Fit::predictor);
  value_object<Prediction>("Prediction")
      .field("values", &Prediction::values)
      .field("codes", &Prediction::codes)
      .field("probabilities", &Prediction::probabilities)
      .field("scores", &Prediction::scores)
      .field("strengths", &Prediction::strengths)
      .field("claims", &Prediction::claims)
      .field("logOdds", &Prediction::log_odds)
      .field("odds", &Prediction::odds);
  expose<fit_model>("fitModel");
  expose<predict>("predict");

  value_object<Interval>("Interval")
      .field("lower", &Interval::lower)
      .field("upper", &Interval::upper);
  register_optional<Interval>();
  value_object<GroupOdds>("GroupOdds")
      .field("events", &GroupOdds::events)
      .field("others", &GroupOdds::others)
      .field("total", &GroupOdds::total)
      .field("risk", &GroupOdds::risk)
      .field("odds", &GroupOdds::odds)
      .field("logOdds", &GroupOdds::log_odds);
  value_object<OddsTable>("OddsTable")
      .field("baseline", &OddsTable::baseline)
      .field("compared", &OddsTable::compared)
      .field("oddsRatio", &OddsTable::odds_ratio)
      .field("logOddsRatio", &OddsTable::log_odds_ratio)
      .field("percentChange", &OddsTable::percent_change)
      .field("riskRatio", &OddsTable::risk_ratio)
      .field("standardError", &OddsTable::standard_error)
      .field("interval", &OddsTable::interval)
      .field("hasEmptyCell", &OddsTable::has_empty_cell);
  value_object<Stratum>("Stratum").field("name", &Stratum::name).field("counts", &Stratum::counts);
  register_type<std::vector<Stratum>>("Stratum[]");
  value_object<CrossTable>("CrossTable")
      .field("counts", &CrossTable::counts)
      .field("dropped", &CrossTable::dropped)
      .field("strata", &CrossTable::strata);
  value_object<OddsEffect>("OddsEffect")
      .field("logOdds", &OddsEffect::log_odds)
      .field("ratio", &OddsEffect::ratio)
      .field("percentChange", &OddsEffect::percent_change)
      .field("interval", &OddsEffect::interval);
  expose<odds_table>("oddsTable");
  expose<cross_table>("crossTable");
  expose<odds_effect>("oddsEffect");
}

}  // namespace chalkline::bindings
