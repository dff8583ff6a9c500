#: part fitting
from scipy.special import softmax
from scipy.stats import norm
# scikit-learn's naive Bayes cannot mix numbers with categories, and divides variances by n, so the rule is written out.
categories = {{categories}}

def posterior(X, y, new, laplace={{laplace}}):
    priors = y.value_counts(normalize=True).sort_index()
    #: if priors
    priors[:] = {{priors}}
    #: end
    log_joint = np.tile(np.log(priors.values), (len(new), 1))
    for name in X:
        if name in categories:
            counts = pd.crosstab(X[name], y) + laplace
            log_joint += np.log(counts / counts.sum()).reindex(new[name], fill_value=0).values
        elif X[name].std() > 0:
            by_class = X[name].groupby(y)
            spread = by_class.std().where(lambda spread: spread > 0, X[name].std() / 1000)
            log_joint += norm.logpdf(new[[name]].values, by_class.mean().values, spread.values)
    return pd.DataFrame(softmax(log_joint, axis=1), new.index, priors.index)

fitted = posterior(X, y, X).idxmax(axis=1)
#: use training error

#: part probe
print(posterior(X, y, columns(probe)))

#: part guess
def guess(X, y, new):
    chances = posterior(X, y, new)
    return chances.idxmax(axis=1), chances.iloc[:, -1]
