#: part function
#: needs descend
from scipy.special import expit, softmax
# The network written out. scikit-learn's MLPClassifier and MLPRegressor are ready ones, which make draws of their own.
def network(X, y, new, hidden={{hidden}}, epochs={{epochs}}, rate={{rate}}, size={{batch}}, ridge={{ridge}}, lasso={{lasso}}):
    X = X.loc[:, X.nunique() > 1]
    #: if standardize
    X, new = ((X - X.mean()) / X.std()).values, ((new[X.columns] - X.mean()) / X.std()).values
    #: else
    X, new = X.values, new[X.columns].values
    #: end
    #: if classCount = 0
    Y, output = np.array([(y - y.mean()) / (y.std() or 1)]), lambda z: z
    #: elif classCount = 2
    codes, names = pd.factorize(y, sort=True)
    Y, output = np.array([codes]), expit
    #: else
    codes, names = pd.factorize(y, sort=True)
    Y, output = np.eye(len(names))[:, codes], lambda z: softmax(z, axis=0)
    #: end
    sizes = np.r_[X.shape[1], hidden, len(Y)].astype(int)
    counts = (sizes[:-1] + 1) * sizes[1:]
    matrices = lambda theta: [part.reshape(-1, units).T for part, units in zip(np.split(theta, np.cumsum(counts)), sizes[1:])]
    flat = lambda W: np.concatenate([w.T.ravel() for w in W])
    # The activation, and its slope in terms of its own output.
    #: if activation = tanh
    g, slope = np.tanh, lambda a: 1 - a ** 2
    #: elif activation = relu
    g, slope = lambda z: np.maximum(z, 0), lambda a: a > 0
    #: elif activation = sigmoid
    g, slope = expit, lambda a: a * (1 - a)
    #: else
    g, slope = lambda z: z, lambda a: 1
    #: end

    def forward(W, X):
        a = [X.T]
        for w in W:  # the biases are its first column
            a.append((output if w is W[-1] else g)(w[:, :1] + w[:, 1:] @ a[-1]))
        return a

    def gradient(theta, rows):
        W, slopes = matrices(theta), []
        a = forward(W, X[rows])
        delta = (a.pop() - Y[:, rows]) / len(rows)
        for w in reversed(W):
            slopes.insert(0, np.c_[delta.sum(axis=1), delta @ a[-1].T + ridge * w[:, 1:] + lasso * np.sign(w[:, 1:])])
            delta = w[:, 1:].T @ delta * slope(a.pop())
        return flat(slopes)

    draws = lehmer({{firstDraw}})
    W = matrices(np.array([reach * (2 * next(draws) / 2147483647 - 1) for reach in np.sqrt(6 / (sizes[:-1] + sizes[1:])).repeat(counts)]))
    #: if start
    W = matrices(np.array({{start}}, float))  # in place of those
    #: elif classCount = 2
    W[-1] = W[-1] * (1 - 2 * codes[0])  # so that the names of the classes do not matter
    #: elif classifies
    W[-1] = W[-1][np.argsort(pd.unique(codes))]  # so that the names of the classes do not matter
    #: end
    steps = epochs * (-(-len(X) // size) if size else 1)
    f = forward(matrices(descend(gradient, flat(W), len(X), steps, rate, {{optimizer}}, size, draws)), new)[-1]
    #: if classCount = 0
    return y.mean() + y.std() * f[0], None
    #: elif classCount = 2
    return np.array(names)[1 * (f[0] >= 0.5)], f[0]
    #: else
    return np.array(names)[f.argmax(axis=0)], f[-1]
    #: end
