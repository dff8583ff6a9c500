#: part function
#: if classifies
from sklearn.ensemble import RandomForestClassifier
#: else
from sklearn.ensemble import RandomForestRegressor
#: end
# scikit-learn makes random draws of its own, and has its own ways with categories, so its numbers are not the same as Chalkline's.
def forest(X, y, new, trees={{trees}}, tried={{tried}}, least={{minLeaf}}, depth={{depth}}):
    share = min(1.0, tried / X.shape[1])  # of the columns, once categories are dummies
    #: use with dummies
    #: if classifies
    model = RandomForestClassifier(trees, max_features=share, min_samples_leaf=least, max_depth=depth, bootstrap={{bootstrap}}, random_state={{seed}})
    #: else
    model = RandomForestRegressor(trees, max_features=share, min_samples_leaf=least, max_depth=depth, bootstrap={{bootstrap}}, random_state={{seed}})
    #: end
    #: use answer by model
