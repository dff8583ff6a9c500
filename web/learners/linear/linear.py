#: part exact
fit = sm.OLS(y, X).fit(method="qr")
theta, fitted = fit.params, fit.predict(X)
print(fit.summary())
print("RSS", fit.ssr, "MSE", fit.ssr / len(y))

#: part solved guess
#: if ridge
guess = lambda X, y, new: (new @ ridge(X, y, {{ridge}}), None)
#: else
guess = lambda X, y, new: (sm.OLS(y, X).fit(method="qr").predict(new), None)
#: end
