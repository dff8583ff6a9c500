# It leaves `sdev`, `loadings` and `scores`.

#: part pca
from sklearn.decomposition import PCA
#: if rows
{{rows}}
#: end
#: use scaled columns
# A component's sign is open, and may be the opposite of Chalkline's.
pca = PCA(svd_solver="full").fit(X)
sdev, loadings, scores = np.sqrt(pca.explained_variance_), pca.components_.T, pca.transform(X)
print("standard deviations", sdev, "shares", pca.explained_variance_ratio_, "loadings", loadings.T[:6], sep="\n")
#: if hasLine
along = (X @ [np.cos(np.radians({{angle}})), np.sin(np.radians({{angle}}))]).var(ddof=1)
print("along", along, "across", (sdev ** 2).sum() - along)
#: end
#: if isRebuilt
rebuilt = scores[:, :{{k}}] @ loadings[:, :{{k}}].T * spread + centre
#: end
