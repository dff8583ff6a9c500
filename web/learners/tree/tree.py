#: part fitting
# Where two splits are equally good, or a leaf's classes tie, this tool may choose otherwise.
#: if suitsScikitLearn
#: if classifies
from sklearn.tree import DecisionTreeClassifier, export_text
model = DecisionTreeClassifier(criterion={{criterion}}, max_depth={{maxDepth}}, min_samples_leaf={{minLeaf}}, ccp_alpha={{alpha}}, random_state=0)
#: else
from sklearn.tree import DecisionTreeRegressor, export_text
model = DecisionTreeRegressor(max_depth={{maxDepth}}, min_samples_leaf={{minLeaf}}, ccp_alpha={{alpha}}, random_state=0)
#: end
#: use fit model
print(export_text(model, feature_names=list(X), decimals=5))
#: else
# scikit-learn cannot split categories into subsets, place splits by hand or use the error rate, so the splits are written out.
as_label = lambda x: x if isinstance(x, str) else str(x).upper() if isinstance(x, bool) else f"{x:.15g}"
leaf = np.broadcast_to({{leaf}}, len(y))
#: if classifies
fitted = y.groupby(leaf).transform(lambda y: y.mode().iloc[0])
print(pd.crosstab(leaf, y.values))
#: else
fitted = y.groupby(leaf).transform("mean")
print(y.groupby(leaf).mean())
#: end
#: use training error
#: end

#: part probe
#: if suitsScikitLearn
#: use probe model
#: end

#: part guess
#: if grownWhole
def guess(X, y, new, depth={{maxDepth}}, least={{minLeaf}}, alpha={{alpha}}):
    """A tree by Chalkline's own rules. Each row of S sums up one set of rows."""
    categories = {{categories}}
    n, y, both = len(X), y.values, pd.concat([X, new])
    #: if classifies
    Y, count = np.eye(y.max() + 1)[y], lambda S: S.sum(-1)
    #: if criterion = gini
    cost = lambda S: S.sum(-1) - (S ** 2).sum(-1) / S.sum(-1)
    #: elif criterion = entropy
    cost = lambda S: -(S * np.log2(np.maximum(S, 1) / S.sum(-1, keepdims=True))).sum(-1)
    #: else
    cost = lambda S: S.sum(-1) - S.max(-1)
    #: end
    #: else
    Y, count = np.c_[np.ones(n), (y - y.mean()) ** 2, y - y.mean()], lambda S: S[..., 0]
    cost = lambda S: S[..., 1] - S[..., 2] ** 2 / S[..., 0]
    #: end
    out = np.zeros((2, len(both)))

    def grow(rows, depth, above):
        i = rows[rows < n]
        total, best = Y[i].sum(0), np.inf
        above, price = above + [-total], cost(total) + alpha * n
        for name in X if depth > 0 and np.ptp(y[i]) > 0 else []:
            x = both[name].values[rows]
            S = pd.DataFrame(Y[i]).groupby(x[rows < n]).sum()
            values, S, m = S.index.values, S.values, len(S)
            if m < 2: continue
            if name in categories:
                #: if manyClasses
                subsets = np.array([[(code ^ code >> 1) >> k & 1 for k in range(m)] for code in range(1, 2 ** (m - 1))], bool)
                #: else
                subsets = np.arange(m - 1)[:, None] >= (S[:, -1] / count(S)).argsort(kind="stable").argsort()
                #: end
            below = subsets @ S if name in categories else S.cumsum(0)[:-1]
            after = np.where(np.minimum(count(below), count(total - below)) < least, np.inf, cost(below) + cost(total - below))
            at = np.argmax(after <= after.min() + 1e-11 * cost(total))
            if after[at] >= best - 1e-11 * cost(total): continue
            best = after[at]
            if name in categories:  # one that these rows lack goes to the larger side
                goes_left = np.where(pd.Index(x).isin(values), pd.Index(x).isin(values[subsets[at]]), 2 * count(below[at]) > len(i))
            else:
                goes_left = x < (values[at] + values[at + 1]) / 2
        if best < np.inf:
            split = grow(rows[goes_left], depth - 1, above) + grow(rows[~goes_left], depth - 1, above)
            if split < price * (1 - 1e-10): return split
        #: if classifies
        out[:, rows] = [[np.lexsort(above)[0]], [total[-1] / len(i)]]  # a tie goes the way of the parent
        #: else
        out[:, rows] = [[y[i].mean()], [total[-1] / len(i)]]
        #: end
        return price

    grow(np.arange(len(both)), depth, [])
    return out[:, n:]
#: end
