#: part fitting
# Where neighbours are equally far or a vote is tied, scikit-learn goes by row and class order, so it can differ from Chalkline.
#: if classifies
from sklearn.neighbors import KNeighborsClassifier
model = KNeighborsClassifier({{k}}, metric={{distance}})
#: else
from sklearn.neighbors import KNeighborsRegressor
model = KNeighborsRegressor({{k}}, metric={{distance}})
#: end
#: if standardize
#: use standardise model
#: end
#: use fit model

#: part probe
#: use probe model

#: part guess
def guess(X, y, new, k={{k}}):
    """Chalkline's own rule: rows tied at the k-th distance share the remaining weight."""
    #: if standardize
    spread = X.std().where(X.nunique() > 1, np.inf).values
    #: else
    spread = 1
    #: end
    X, y, each = X.values, y.values, []
    for x in new.values:
        gaps = abs(X - x) / spread
        #: if distance = euclidean
        far = np.sqrt((gaps ** 2).sum(axis=1))
        #: elif distance = manhattan
        far = gaps.sum(axis=1)
        #: else
        far = gaps.max(axis=1)
        #: end
        edge = np.sort(far)[k - 1]
        inside = far * (1 + 1e-11) < edge
        tied = ~inside & (far <= edge * (1 + 1e-11))
        weight = inside + tied * (k - inside.sum()) / tied.sum()
        #: if classifies
        votes = np.bincount(y, weight)
        leads = votes[y] > votes.max() - 1e-9  # a tie goes to the class with the nearest row
        each.append((y[leads & (far <= far[leads].min() * (1 + 1e-11))].min(), votes[-1] / k))
        #: else
        each.append((weight @ y / k, np.nan))
        #: end
    return np.transpose(each)
