// A selection of features in Python, by the steps of cpp/validate/selection.cpp. It leaves each step's figure in `selection`.
import { list, numbers } from "../../code/python.ts";
import { lines, literal } from "../../code/text.ts";
import { columnsFunction } from "../../export/python.ts";
import { headingOf, type Search } from "./search.ts";

const stepwise = ({ method, by, hasRedundancy, hasLikelihood }: Search): string =>
  lines(
    `    now = ${method === "forward" ? "set()" : "set(terms)"}`,
    "    path = [now] if allowed(now) else []",
    method === "backward" &&
      hasLikelihood &&
      hasRedundancy &&
      lines(
        "    for term in reversed(terms):  # terms that the others make redundant go first",
        "        if allowed(now - {term}) and misfit(now - {term})[0] == misfit(now)[0]: path.append(now := now - {term})",
      ),
    `    while moves := [now ^ {term} for term in terms if term ${method === "forward" ? "not in" : "in"} now and allowed(now ^ {term})]:`,
    "        best = min(moves, key=judge)",
    by !== "cv" && "        if judge(best) >= judge(now) - 1e-7: break",
    "        path.append(now := best)",
  );

const bestSubsets = ({ hasLikelihood, hasRedundancy }: Search): string =>
  lines(
    "    best, least = {}, np.full(len(terms) + 1, np.inf)",
    "    def explore(kept, free):",
    "        size, value = len(kept), judge(kept)",
    "        if allowed(kept) and value < least[size]: best[size], least[size] = kept, value",
    hasLikelihood && !hasRedundancy
      ? lines(
          "        deviance = misfit(kept)[1]  # dropping a term never lowers it, which rules out most subsets",
          "        for i in reversed(range(len(free))):",
          "            sizes = np.arange(size - len(free) + i, size)",
          "            if any(deviance + price * (sizes + 1) < least[sizes]): explore(kept - {free[i]}, free[i + 1:])",
        )
      : "        for i in reversed(range(len(free))): explore(kept - {free[i]}, free[i + 1:])",
    "    explore(set(terms), sorted(terms, key=lambda term: -judge(set(terms) - {term})))",
    "    path = [best[size] for size in sorted(best)]",
  );

function deviance(classes: number): string {
  if (classes === 0) return "len(y) * np.log(sm.OLS(y, X).fit().ssr / len(y))";
  return classes === 2
    ? "sm.GLM(y, X, sm.families.Binomial()).fit().deviance"
    : "-2 * sm.MNLogit(y, X).fit(disp=False).llf";
}

export function pythonSearch(search: Search): string {
  const { terms, method, by, hasLikelihood, hasDummies, classes, dealt } = search;
  const names = (all: string[]): string => `[${all.map(literal).join(", ")}]`;
  const columns = search.columns.filter(({ name }) => search.hasCoefficients || name !== "(Intercept)");
  const byTerm = (value: (term: Search["terms"][number]) => string): string =>
    `{${list(terms.map((term) => `${literal(term.label)}: ${value(term)}`)).slice(1, -1)}}`;
  return lines(
    headingOf(search),
    columnsFunction("every_column", columns, hasDummies),
    `terms = ${byTerm((term) => names(term.columns))}`,
    `needs = ${byTerm(({ needs }) => names(Array.from(needs, (j) => terms[j]?.label ?? "")))}  # an interaction needs the terms within it`,
    `allowed = lambda kept: all(kept >= set(needs[term]) for term in kept)${hasLikelihood ? "" : " and len(kept) > 0"}`,
    "only = lambda kept, X: X.drop(columns=[name for term in terms if term not in kept for name in terms[term]])\n",
    dealt &&
      lines(
        "def error_of(choose, rows, fold):",
        "    def one(k):",
        "        kept = choose(rows[fold != k], k)",
        "        return predictions(guess, lambda d: only(kept, every_column(d)), rows[fold != k], rows[fold == k])",
        "    p = pd.concat(map(one, np.unique(fold)))",
        `    return (${classes ? "p.answer != p.y" : "(p.answer - p.y) ** 2"}).mean()\n`,
      ),
    "def select_terms(rows, fold=None):",
    dealt && "    validated = lambda kept: error_of(lambda *_: kept, rows, fold)",
    hasLikelihood
      ? lines(
          "    d = usable(rows, rows)",
          `    whole, y, price = every_column(d), truth(d).values, ${by === "bic" ? "np.log(len(d))" : "2"}`,
          "    def misfit(kept):",
          "        X = only(kept, whole).values",
          `        return ${classes > 2 ? `${classes - 1} * ` : ""}np.linalg.matrix_rank(X / np.linalg.norm(X, axis=0).clip(1e-300)), ${deviance(classes)}`,
          "    judge = lambda kept: np.dot(misfit(kept), [price, 1])",
        )
      : "    judge = lambda kept: validated(kept) if kept else np.inf",
    method === "best" ? bestSubsets(search) : stepwise(search),
    `    values = [${dealt ? "validated" : "judge"}(kept) for kept in path]`,
    `    kept = min((kept for kept, value in zip(path, values) if value <= min(values) ${dealt ? "* (1 + 1e-12)" : "+ 1e-7"}), key=len)`,
    '    return {"path": path, "values": values, "kept": kept}\n',
    "candidates = train.loc[usable(train, train).index]",
    dealt &&
      lines(
        `outer_fold = np.array(${numbers(dealt.outer)})`,
        `inner_folds = [${dealt.inner.map((each) => numbers(each)).join(", ")}]`,
      ),
    `selection = select_terms(candidates${dealt ? ", outer_fold" : ""})`,
    'for kept, value in zip(selection["path"], selection["values"]): print(value, [term for term in terms if term in kept])',
    'print("kept", [term for term in terms if term in selection["kept"]])',
    dealt &&
      lines(
        'selection["nested"] = error_of(lambda seen, k: select_terms(seen, np.array(inner_folds[k]))["kept"], candidates, outer_fold)',
        'print("nested error", selection["nested"])',
      ),
  );
}
