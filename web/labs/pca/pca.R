# It leaves `sdev`, `loadings` and `scores`.

#: part pca
#: if rows
{{rows}}
#: end
#: use scaled columns
# A component's sign is open, and may be the opposite of Chalkline's.
pca <- prcomp(X); sdev <- pca$sdev; loadings <- pca$rotation; scores <- pca$x
print(summary(pca)); print(head(t(loadings)))
#: if hasLine
along <- var(drop(X %*% c(cospi({{angle}} / 180), sinpi({{angle}} / 180))))
print(c(along = along, across = sum(sdev^2) - along))
#: end
#: if isRebuilt
kept <- seq_len({{k}})
rebuilt <- t(loadings[, kept, drop = FALSE] %*% t(scores[, kept, drop = FALSE]) * spread + centre)
#: end
if (interactive()) biplot(pca, scale = 0)
