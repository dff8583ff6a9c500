#: part function
from scipy.special import softmax
from scipy.stats import multivariate_normal
# scikit-learn divides its covariances by n, so the rule is written out.
def discriminant(X, y, new):
    X = X.loc[:, X.nunique() > 1]
    X, new = (X - X.mean()) / X.std(), (new[X.columns] - X.mean()) / X.std()
    classes, counts = np.unique(y, return_counts=True)
    #: if priors
    priors = {{priors}}
    #: else
    priors = counts / len(y)
    #: end
    gaps = X - X.groupby(y).transform("mean")
    #: if model = lda
    covariances = [gaps.T @ gaps / (len(X) - len(classes)) for k in classes]
    #: else
    covariances = [gaps[y == k].cov() for k in classes]
    #: end
    #: if ridge
    # A covariance is singular, so a little is added to each variance.
    covariances = [S + {{ridge}} * np.eye(X.shape[1]) for S in covariances]
    #: end
    logs = np.column_stack([multivariate_normal(X[y == k].mean(), S).logpdf(new) for k, S in zip(classes, covariances)])
    chances = softmax(logs + np.log(priors), axis=1)
    return classes[chances.argmax(axis=1)], chances[:, -1]
