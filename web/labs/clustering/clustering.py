# Each part leaves `cluster`, counted from 1, and `within` or `heights`.

#: part from start
#: use scaled columns
centres = (np.array({{start}}, float).reshape(2, -1).T - centre) / spread
# scikit-learn's KMeans(len(centres), init=centres, tol=0) does the same, unless a cluster is ever empty.
for _ in range({{rounds}}):
    cluster = 1 + ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)
    for k in set(cluster):
        centres[k - 1] = X[cluster == k].mean(axis=0)
within = ((X - centres[cluster - 1]) ** 2).sum()
print(centres * spread + centre, "within", within)

#: part each k
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score
#: use scaled columns
# The starts are random, so a k that has several good answers may come out a little differently.
for k in range(2, {{most}} + 1):
    fit = KMeans(k, n_init=25, tol=0, random_state=1).fit(X)
    print("k", k, "within", fit.inertia_, "silhouette", silhouette_score(X, fit.labels_))
fit = KMeans({{k}}, n_init=25, tol=0, random_state=1).fit(X)
cluster, within = 1 + fit.labels_, fit.inertia_

#: part hierarchy
from scipy.cluster.hierarchy import fcluster, linkage
#: use scaled columns
# Where distances tie, the order of the merges is open, and may differ from Chalkline's.
tree = linkage(X, {{linkage}})
heights, cluster = tree[:, 2], fcluster(tree, {{k}}, "maxclust")
print(pd.Series(cluster).value_counts())
