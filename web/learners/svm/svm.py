#: part function
#: if classifies
from sklearn.svm import SVC
#: else
from sklearn.svm import SVR
#: end
#: if classCount = 0 and standardize
# The target is standardised too, so epsilon is in its standard deviations.
#: elif classCount = 2
# It has no probabilities. In the place of a chance it gives the margin, which is positive for the second class.
#: elif classifies
# libsvm gives a tied vote to the first class, and Chalkline to the class with the larger margins.
#: end
def machine(X, y, new, cost={{cost}}, gamma={{gamma}}{{epsilon}}):
    X = X.loc[:, X.nunique() > 1]
    #: if standardize
    X, new = (X - X.mean()) / X.std(), (new[X.columns] - X.mean()) / X.std()
    #: else
    new = new[X.columns]
    #: end
    #: if kernel = radial
    kernel = dict(kernel="rbf", gamma=gamma or 1 / X.shape[1])
    #: elif kernel = polynomial
    kernel = dict(kernel="poly", gamma=gamma or 1 / X.shape[1], degree={{degree}}, coef0=1)
    #: else
    kernel = dict(kernel="linear")
    #: end
    #: if classifies
    model = SVC(C=cost, tol=1e-8, **kernel).fit(X, y)
    #: if classCount = 2
    return model.predict(new), model.decision_function(new)
    #: else
    return model.predict(new), None
    #: end
    #: else
    #: if standardize
    centre, unit = y.mean(), y.std()
    #: else
    centre, unit = 0, 1
    #: end
    model = SVR(C=cost, epsilon=epsilon, tol=1e-8, **kernel).fit(X, (y - centre) / unit)
    return centre + unit * model.predict(new), None
    #: end
