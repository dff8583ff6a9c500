# A model's script. It leaves `fitted` (each row's prediction), and `theta` and `cv_error` where they apply.

#: part poly
def poly(x, degree):
    """The last column of R's poly(x, degree)."""
    known = x.dropna()
    q, r = np.linalg.qr(np.vander((known - known.mean()) / known.std(), degree + 1, increasing=True))
    return pd.Series(q[:, -1] * np.sign(r[-1, -1]), known.index)

#: part columns
def {{name}}(d):
    return pd.DataFrame({
{{entries}}
    #: if hasDummies
    }, index=d.index).astype(float)
    #: else
    }, index=d.index)
    #: end

#: part design
#: if hasPoly
#: needs poly
#: end
{{columns}}

complete = d.notna().all(axis=1)
X, y = columns(d)[complete], {{target}}[complete]

#: part without gaps

#: part at probe
probe = {{probe}}
{{answer}}

#: part cross-validation
#: needs by_folds
{{guess}}

#: use measure
fold = np.array({{folds}})  # as Chalkline dealt them
#: if classifies
truth = pd.Series(pd.factorize(y, sort=True)[0], y.index)
#: else
truth = y
#: end
held_out = by_folds(fold, lambda k: pd.DataFrame({"y": truth[fold == k].values,
    "answer": np.asarray(guess(X[fold != k], truth[fold != k], X[fold == k])[0])}))
cv_error = measure(held_out)
print("cross-validated error", cv_error)
