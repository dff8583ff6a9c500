# A selection of features, by the steps of cpp/validate/selection.cpp. It leaves each step's figure in `selection`.

#: part selection
# Selection: {{heading}}.
#: if caveat
# {{caveat}}, so its figures can differ a little.
#: end
{{everyColumn}}

terms = {{terms}}
needs = {{needs}}  # an interaction needs the terms within it
#: if hasLikelihood
allowed = lambda kept: all(kept >= set(needs[term]) for term in kept)
#: else
allowed = lambda kept: all(kept >= set(needs[term]) for term in kept) and len(kept) > 0
#: end
only = lambda kept, X: X.drop(columns=[name for term in terms if term not in kept for name in terms[term]])

#: if by = cv
def error_of(choose, rows, fold):
    def predict_fold(k):
        kept = choose(rows[fold != k], k)
        return predictions(guess, lambda d: only(kept, every_column(d)), rows[fold != k], rows[fold == k])
    p = by_folds(fold, predict_fold)
    #: if classCount
    return (p.answer != p.y).mean()
    #: else
    return ((p.answer - p.y) ** 2).mean()
    #: end

#: end
#: if hasLikelihood
import statsmodels.api as sm
#: end
def select_terms(rows, fold=None):
    #: if by = cv
    validated = lambda kept: error_of(lambda *_: kept, rows, fold)
    #: end
    #: if hasLikelihood
    d = usable(rows, rows)
    whole, y = every_column(d), truth(d).values
    #: if by = bic
    price = np.log(len(d))
    #: else
    price = 2
    #: end
    def misfit(kept):
        X = only(kept, whole).values
        rank = np.linalg.matrix_rank(X / np.linalg.norm(X, axis=0).clip(1e-300))
        #: if classCount = 0
        return rank, len(y) * np.log(sm.OLS(y, X).fit().ssr / len(y))
        #: elif classCount = 2
        return rank, sm.GLM(y, X, sm.families.Binomial()).fit().deviance
        #: else
        return ({{classCount}} - 1) * rank, -2 * sm.MNLogit(y, X).fit(disp=False).llf
        #: end
    judge = lambda kept: np.dot(misfit(kept), [price, 1])
    #: else
    judge = lambda kept: validated(kept) if kept else np.inf
    #: end
    #: if method = best
    #: use best subsets
    #: else
    #: use stepwise
    #: end
    #: if by = cv
    values = [validated(kept) for kept in path]
    kept = min((kept for kept, value in zip(path, values) if value <= min(values) * (1 + 1e-12)), key=len)
    #: else
    values = [judge(kept) for kept in path]
    kept = min((kept for kept, value in zip(path, values) if value <= min(values) + 1e-7), key=len)
    #: end
    return {"path": path, "values": values, "kept": kept}

candidates = train.loc[usable(train, train).index]
#: if by = cv
outer_fold = np.array({{outer}})
inner_folds = [{{inner}}]
selection = select_terms(candidates, outer_fold)
#: else
selection = select_terms(candidates)
#: end
for kept, value in zip(selection["path"], selection["values"]): print(value, [term for term in terms if term in kept])
print("kept", [term for term in terms if term in selection["kept"]])
#: if by = cv
selection["nested"] = error_of(lambda seen, k: select_terms(seen, np.array(inner_folds[k]))["kept"], candidates, outer_fold)
print("nested error", selection["nested"])
#: end

#: part stepwise
    adds = {{adds}}
    now = set() if adds else set(terms)
    path = [now] if allowed(now) else []
    #: if not adds and hasLikelihood and hasRedundancy
    for term in reversed(terms):  # terms that the others make redundant go first
        if allowed(now - {term}) and misfit(now - {term})[0] == misfit(now)[0]: path.append(now := now - {term})
    #: end
    while moves := [now ^ {term} for term in terms if (term in now) != adds and allowed(now ^ {term})]:
        best = min(moves, key=judge)
        #: if not by = cv
        if judge(best) >= judge(now) - 1e-7: break
        #: end
        path.append(now := best)

#: part best subsets
    best, least = {}, np.full(len(terms) + 1, np.inf)
    def explore(kept, free):
        size, value = len(kept), judge(kept)
        if allowed(kept) and value < least[size]: best[size], least[size] = kept, value
        #: if hasLikelihood and not hasRedundancy
        deviance = misfit(kept)[1]  # dropping a term never lowers it, which rules out most subsets
        for i in reversed(range(len(free))):
            sizes = np.arange(size - len(free) + i, size)
            if any(deviance + price * (sizes + 1) < least[sizes]): explore(kept - {free[i]}, free[i + 1:])
        #: else
        for i in reversed(range(len(free))): explore(kept - {free[i]}, free[i + 1:])
        #: end
    explore(set(terms), sorted(terms, key=lambda term: -judge(set(terms) - {term})))
    path = [best[size] for size in sorted(best)]
