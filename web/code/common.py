# The parts that any template may name.

#: part libraries
import numpy as np
import pandas as pd

#: part descend
# Chalkline's own random numbers, so that the rows are shuffled as they are there.
def lehmer(state):
    while True:
        state = 48271 * state % 2147483647
        yield state

def descend(gradient, theta, n, steps, rate, optimizer, size, draws):
    drift, squares, left, size = 0, 0, [], min(size or n, n)
    for step in range(1, steps + 1):
        if len(left) == 0:  # a new epoch
            left = np.arange(n)
            for i in range(n - 1 if size < n else 0, 0, -1):
                j = next(draws) % (i + 1)
                left[i], left[j] = left[j], left[i]
        g, left = gradient(theta, left[:size]), left[size:]
        if optimizer == "momentum":
            g = drift = 0.9 * drift + g
        if optimizer == "adam":
            drift, squares = 0.9 * drift + 0.1 * g, 0.999 * squares + 0.001 * g ** 2
            g = drift / (1 - 0.9 ** step) / (np.sqrt(squares / (1 - 0.999 ** step)) + 1e-8)
        theta = theta - rate * g
    return theta

#: part by_folds
def by_folds(fold, predict_fold):
    """Cross-validation. predict_fold(k) fits to the other folds, and gives the y and the answer of each row of fold k."""
    each = {k: predict_fold(k) for k in np.unique(fold)}
    return pd.concat([made.assign(fold=k) for k, made in each.items() if made is not None], ignore_index=True)

#: part measure
#: if metric = mse
measure = lambda p: ((p.y - p.answer) ** 2).mean()
#: elif metric = rmse
measure = lambda p: ((p.y - p.answer) ** 2).mean() ** 0.5
#: elif metric = mae
measure = lambda p: abs(p.y - p.answer).mean()
#: elif metric = r2
measure = lambda p: 1 - ((p.y - p.answer) ** 2).mean() / p.y.var(ddof=0) if p.y.nunique() > 1 else np.nan
#: elif metric = error-rate
measure = lambda p: (p.answer != p.y).mean()
#: elif metric = balanced-error
measure = lambda p: (p.answer != p.y).groupby(p.y).mean().mean()
#: elif metric = auc
measure = lambda p: (p.chance.rank()[p.y == 1].mean() - (p.y.sum() + 1) / 2) / (p.y == 0).sum() if p.y.nunique() > 1 else np.nan
#: elif metric = log-loss
measure = lambda p: -np.log(np.maximum(np.where(p.y == 1, p.chance, 1 - p.chance), 1e-15)).mean() if p.chance.between(0, 1).all() else np.nan
#: elif metric = precision
measure = lambda p: p.y[p.answer == 1].mean()
#: elif metric = recall
measure = lambda p: p.answer[p.y == 1].mean()
#: end

#: part scaled columns
X = d[{{names}}].dropna()
#: if standardize
centre, spread = X.mean().values, X.std().replace(0, 1).values
#: else
centre, spread = X.mean().values, 1
#: end
X = (X.values - centre) / spread

#: part summary
print(d.describe(include="all"))
