#: part function
#: if method = adaboost
from sklearn.tree import DecisionTreeClassifier
#: elif classifies
from sklearn.ensemble import GradientBoostingClassifier
#: else
from sklearn.ensemble import GradientBoostingRegressor
#: end
# scikit-learn rounds features to 32 bits, splits off one category at a time and breaks ties at random, so it can differ a little from Chalkline.
#: if bins
# Chalkline split only between bins. This tries every split.
#: end
def boost(X, y, new, trees={{trees}}, rate={{rate}}, depth={{maxDepth}}, least={{minLeaf}}):
    #: use with dummies
    #: if method = adaboost
    side, f, later = np.where(y == y.max(), 1, -1), np.zeros(len(X)), np.zeros(len(new))
    for round in range(trees):
        weights = np.exp(-side * f) / np.exp(-side * f).sum()
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, side, weights)
        error = weights[tree.predict(X) != side].sum()
        if error > 0.5 - 1e-12: break
        say = rate * np.log((1 - error) / max(error, 1e-14)) / 2
        f, later = f + say * tree.predict(X), later + say * tree.predict(new)
        if error == 0: break
    return np.unique(y)[1 * (later >= 0)], 1 / (1 + np.exp(-2 * later))
    #: else
    #: if not trees
    if trees == 0: trees, rate = 1, 0  # scikit-learn must have a tree, so it gets one that counts for nothing
    #: end
    #: if classifies
    model = GradientBoostingClassifier(n_estimators=trees, learning_rate=rate, max_depth=depth, min_samples_leaf=least, random_state=0)
    #: else
    model = GradientBoostingRegressor(n_estimators=trees, learning_rate=rate, max_depth=depth, min_samples_leaf=least, random_state=0)
    #: end
    #: use answer by model
    #: end
