#: part bootstrap
# These resamples are drawn afresh, so the interval will be a little different from Chalkline's.
slopes <- replicate({{resamples}}, coef(lm({{formula}}, d[sample(nrow(d), replace = TRUE), ]))[2])
print(quantile(slopes, c(0.025, 0.975), na.rm = TRUE))
