# With more than two classes, the parts whose names start with `multiclass` are used.

#: part separation
#: if separated
# The classes are separated. A coefficient with no finite estimate is wherever each tool stops, and predictions that depend on it can differ.
#: end

#: part exact
#: use separation
#: if status = separated
fit = sm.GLM(y, X, sm.families.Binomial()).fit()  # Logit's own search would fail
#: else
fit = sm.Logit(y, X).fit(disp=False, maxiter=100)
#: end
theta, fitted = fit.params, fit.predict(X)
print(fit.summary())
print(np.exp(fit.conf_int().assign(odds_ratio=theta)))

#: part solved guess
def guess(X, y, new):
    #: if ridge
    score = new @ ridge(X, y, {{ridge}})
    #: else
    score = new @ sm.GLM(y, X, sm.families.Binomial()).fit(tol=1e-9).params
    #: end
    return 1 * (score >= 0), expit(score)

#: part multiclass fitting
#: use separation
#: if multiclass = softmax
from sklearn.linear_model import LogisticRegression
model = LogisticRegression(C=np.inf, tol=1e-12, max_iter=10000)
#: use standardise model
#: use fit model
# Each class against the first, in the data's units.
theta = model[1].coef_ / model[0].scale_
theta[:, 0] = model[1].intercept_ - theta @ model[0].mean_
theta = theta[1:] - theta[0]
print(theta)
#: else
from scipy.special import expit
classes = np.array({{classes}})
#: if ridge
#: needs ridge
classifier = lambda X, y: ridge(X, y, {{ridge}})
#: elif status = separated
import statsmodels.api as sm
classifier = lambda X, y: sm.GLM(y, X, sm.families.Binomial()).fit().params
#: else
import statsmodels.api as sm
classifier = lambda X, y: sm.Logit(y, X).fit(disp=False, maxiter=100).params
#: end
#: if multiclass = one-vs-one
from itertools import combinations
pairs = np.array(list(combinations(classes, 2)))
theta = np.array([classifier(X[y.isin(pair)], y[y.isin(pair)] == pair[1]) for pair in pairs])
tally = lambda p: (1 - p) @ (pairs[:, [0]] == classes) + p @ (pairs[:, [1]] == classes)
scores = lambda X: tally(1.0 * (X.values @ theta.T >= 0))
# A tied vote goes to the larger sum of probabilities.
fitted = classes[(scores(X) + tally(expit(X.values @ theta.T)) / len(classes)).argmax(axis=1)]
#: else
theta = np.array([classifier(X, y == name) for name in classes])
scores = lambda X: expit(X.values @ theta.T)
fitted = classes[(X.values @ theta.T).argmax(axis=1)]
#: end
print(theta)
print("accuracy", (fitted == y).mean())
#: end

#: part multiclass probe
#: if multiclass = softmax
#: use probe model
#: else
print(classes, scores(columns(probe)))
#: end

#: part multiclass guess
#: if multiclass = softmax
guess = lambda X, y, new: (model.fit(X, y).predict(new), None)
#: end
