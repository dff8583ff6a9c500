#: part bootstrap
# These resamples are drawn afresh, so the interval will be a little different from Chalkline's.
resamples = (d.sample(frac=1, replace=True)[{{names}}].dropna().values for _ in range({{resamples}}))
slopes = [np.polyfit(*rows.T, 1)[0] for rows in resamples]
print(np.quantile(slopes, [0.025, 0.975]))
