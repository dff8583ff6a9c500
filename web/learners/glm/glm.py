# What linear and logistic regression share. Each has the parts `exact` and `solved guess`.

#: part fitting
#: if classifies
from scipy.special import expit
#: end
#: if lasso
#: use elastic net
#: elif exact
import statsmodels.api as sm
#: if highPowers
# With high powers, statsmodels may lose digits that Chalkline keeps.
#: end
#: use exact
#: else
#: use by matrices
#: end

#: part probe
#: if lasso
print(predicted(columns(probe), theta))
#: elif exact
print(fit.predict(columns(probe)))
#: end

#: part guess
#: if basis = none and lasso
def guess(X, y, new):
    made = predicted(new, elastic_net(X, y))
    #: if classifies
    return 1 * (made >= 0.5), made
    #: else
    return made, None
    #: end
#: elif basis = none and solved
#: use solved guess
#: end

#: part predicted
#: if classifies
predicted = lambda X, theta: expit(X @ theta)
#: else
predicted = lambda X, theta: X @ theta
#: end

#: part standardise
def standardise(X):
    spread = X.std().replace(0, 1)
    #: if centred
    centre = X.mean() * (X.columns != "(Intercept)")
    def back(t):
        t = t / spread
        t.iloc[0] -= t @ centre
        return t
    return (X - centre) / spread, back
    #: else
    return X / spread, lambda t: t / spread
    #: end

#: part ridge
#: needs standardise
#: if classifies
from sklearn.linear_model import LogisticRegression
#: else
from sklearn.linear_model import Ridge
#: end
def ridge(X, y, penalty):
    """Least mean loss + penalty/2 * sum(theta^2), on standardised columns."""
    Z, back = standardise(X)
    #: if classifies
    model = LogisticRegression(C=1 / (penalty * len(y)), solver="newton-cholesky", tol=1e-12)
    #: else
    model = Ridge(penalty * len(y), solver="svd")
    #: end
    model.fit(Z.iloc[:, 1:], y)
    return back(np.append(model.intercept_, model.coef_))

#: part by matrices
#: use predicted
#: if solver = given
theta = pd.Series({{theta}}, X.columns)
#: elif solver = descent
#: use descent
#: else
#: needs ridge
theta = ridge(X, y, {{ridge}})
#: end
fitted = predicted(X, theta)
print(theta)
#: if classifies
print("mean log loss", -np.log(np.where(y, fitted, 1 - fitted)).mean(), "accuracy", ((fitted >= 0.5) == y).mean())
#: else
print("RSS", ((y - fitted) ** 2).sum(), "MSE", ((y - fitted) ** 2).mean())
#: end

#: part descent
#: if standardize
#: needs standardise
Z, back = standardise(X)
#: else
Z = X
#: end
#: if ridge
gradient = lambda t, Z, y: Z.T @ (predicted(Z, t) - y) / len(y) + {{ridge}} * np.append(0, t[1:])
#: else
gradient = lambda t, Z, y: Z.T @ (predicted(Z, t) - y) / len(y)
#: end
#: if start
t = np.array({{start}}, float)
#: else
t = np.zeros(Z.shape[1])
#: end
#: if optimizer = sgd and not batch
for step in range({{steps}}):
    t = t - {{rate}} * gradient(t, Z.values, y.values)
#: else
#: needs descend
t = descend(lambda t, rows: gradient(t, Z.values[rows], y.values[rows]), t, len(y), {{steps}}, {{rate}}, {{optimizer}}, {{batch}}, lehmer({{firstDraw}}))
#: end
#: if standardize
theta = back(t)
#: else
theta = pd.Series(t, X.columns)
#: end

#: part elastic net
#: if classifies
from sklearn.linear_model import LogisticRegression
#: else
from sklearn.linear_model import ElasticNet
#: end
def elastic_net(X, y, lasso={{lasso}}, ridge={{ridge}}):
    """Least mean loss + lasso * sum(abs(theta)) + ridge/2 * sum(theta^2), on standardised columns."""
    centre, spread = X.mean().iloc[1:], X.std().iloc[1:].replace(0, 1)
    #: if classifies
    model = LogisticRegression(C=1 / ((lasso + ridge) * len(y)), solver="saga", tol=1e-9, l1_ratio=lasso / (lasso + ridge), max_iter=100_000, random_state=0)
    if model.get_params().get("penalty") == "l2":  # before scikit-learn 1.8, that would overrule l1_ratio
        model.set_params(penalty="elasticnet")
    #: else
    model = ElasticNet(alpha=lasso + ridge, tol=1e-14, l1_ratio=lasso / (lasso + ridge), max_iter=100_000, random_state=0)
    #: end
    slopes = np.ravel(model.fit((X.iloc[:, 1:] - centre) / spread, y).coef_) / spread
    return pd.Series(np.append(model.intercept_ - slopes @ centre, slopes), X.columns)

#: use predicted
theta = elastic_net(X, y)
fitted = predicted(X, theta)
print(theta)
