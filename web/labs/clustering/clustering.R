# Each part leaves `cluster`, counted from 1, and `within` or `heights`.

#: part from start
#: use scaled columns
centres <- scale(matrix({{start}}, ncol = 2), centre, spread)
# kmeans(X, centres, iter.max = 500, algorithm = "Lloyd") does the same, unless a cluster is ever empty.
for (round in seq_len({{rounds}})) {
  cluster <- apply(X, 1, function(row) which.min(colSums((t(centres) - row)^2)))
  for (k in unique(cluster)) centres[k, ] <- colMeans(X[cluster == k, , drop = FALSE])
}
within <- sum((X - centres[cluster, ])^2)
print(t(t(centres) * spread + centre)); print(c(within = within))

#: part each k
#: use scaled columns
# The starts are random, so a k that has several good answers may come out a little differently.
set.seed(1)
for (k in 2:min({{most}}, nrow(unique(X)))) {
  fit <- kmeans(X, k, iter.max = 100, nstart = 25)
  print(c(k = k, within = fit$tot.withinss, silhouette = mean(cluster::silhouette(fit$cluster, dist(X))[, "sil_width"])))
}
fit <- kmeans(X, {{k}}, iter.max = 100, nstart = 25); cluster <- fit$cluster; within <- fit$tot.withinss

#: part hierarchy
#: use scaled columns
# Where distances tie, the order of the merges is open, and may differ from Chalkline's.
#: if linkage = ward
tree <- hclust(dist(X), "ward.D2")
#: else
tree <- hclust(dist(X), {{linkage}})
#: end
heights <- tree$height; cluster <- cutree(tree, {{k}})
print(table(cluster))
if (interactive()) plot(tree, labels = FALSE)
