"""The sides that run in Python. Each line in names a piece of work; each line out has its time and its answer."""

import io
import json
import sys
import time
import warnings

import lightgbm
import numpy as np
import pandas as pd
import sklearn
import xgboost
from scipy import sparse
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression, lasso_path
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import OneHotEncoder
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier


def least_squares(x, signal, label, **_):
    return lambda: LinearRegression().fit(x, signal), lambda fit: [fit.intercept_, *fit.coef_]


def unpenalised(solver):
    # liblinear cannot do without a penalty, so it gets one too faint to matter.
    return LogisticRegression(C=1e12 if solver == "liblinear" else np.inf, solver=solver, tol=1e-8, max_iter=10_000)


def logistic(x, signal, label, solver, **_):
    return lambda: unpenalised(solver).fit(x, label), lambda fit: [*fit.intercept_, *fit.coef_[0]]


def softmax(x, signal, label, solver, **_):
    return lambda: unpenalised(solver).fit(x, label), lambda fit: fit.predict_proba(x[:200]).ravel()


def categories(x, signal, label, solver, **_):
    names = np.array([f"c{code:03.0f}" for code in x[:, 0]], object)[:, None]

    def run():
        dummies = OneHotEncoder(drop="first").fit_transform(names)
        columns = sparse.hstack([dummies, x[:, 1:]], format="csr")
        return unpenalised(solver).fit(columns, label), columns

    return run, lambda both: both[0].predict_proba(both[1][:200])[:, 1]


def csv(file, spelling, **_):
    with open(file, "rb") as opened:
        data = opened.read()
    how = {"commas": dict(sep=";", decimal=","), "dates": dict(parse_dates=["x1"])}.get(spelling, {})
    return lambda: pd.read_csv(io.BytesIO(data), **how), lambda table: table.iloc[:, -1]


def neighbours(x, signal, label, shape=None, **_):
    new = x[::5] if shape == "tied" else -x[::5]
    return lambda: KNeighborsClassifier(15).fit(x, label).predict_proba(new), lambda shares: shares[:, 1]


def network(x, signal, label, **_):
    model = MLPClassifier((8, 8), "tanh", alpha=0, batch_size=10, learning_rate_init=0.01, max_iter=100, n_iter_no_change=100, random_state=0)
    return lambda: model.fit(standardised(x), label), lambda fit: [fit.score(standardised(x), label)]


def predict(x, signal, label, model, **_):
    if model == "linear":
        fit = LinearRegression().fit(x, signal)
        return lambda: fit.predict(x), lambda values: values
    fit = (unpenalised("newton-cholesky") if model == "logistic" else DecisionTreeClassifier(max_depth=8)).fit(x, label)
    return lambda: fit.predict_proba(x), lambda chances: chances[:, 1]


def knn(x, signal, label, cells, **_):
    ticks = np.linspace(-3, 3, cells)
    grid = np.stack(np.meshgrid(ticks, ticks), axis=-1).reshape(-1, 2)
    return lambda: KNeighborsClassifier(15).fit(x, label).predict_proba(grid), lambda shares: shares[:, 1]


def tree(x, signal, label, **_):
    # One full step on the squared error of 0 and 1 makes the splits that Gini's impurity does.
    model = xgboost.XGBRegressor(n_estimators=1, max_depth=8, learning_rate=1, reg_lambda=0, tree_method="exact", n_jobs=1)
    return lambda: model.fit(x, label), lambda fit: fit.predict(x)


def forest(x, signal, label, **_):
    model = RandomForestClassifier(random_state=0)
    return lambda: model.fit(x, label), lambda fit: fit.predict_proba(-x[:200])[:, 1]


def boosting(x, signal, label, side, **_):
    shared = dict(n_estimators=100, max_depth=3, learning_rate=0.1, reg_lambda=0, n_jobs=1)
    model = xgboost.XGBClassifier(**shared, max_bin=256) if side == "XGBoost" else lightgbm.LGBMClassifier(**shared, verbose=-1)
    return lambda: model.fit(x, label), lambda fit: fit.predict_proba(-x[:200])[:, 1]


def standardised(x):
    return (x - x.mean(0)) / x.std(0, ddof=1)


def svm(x, signal, label, **_):
    model = SVC(gamma="auto")
    return lambda: model.fit(standardised(x), label), lambda fit: fit.decision_function(standardised(x))


def path(x, signal, label, **_):
    return lambda: lasso_path(standardised(x), signal - signal.mean(), eps=1e-4), lambda fit: fit[1].T.ravel()


def k_means(x, signal, label, **_):
    return lambda: KMeans(8, n_init=10, random_state=0).fit(x), lambda fit: [fit.inertia_ / len(x)]


def pca(x, signal, label, **_):
    return lambda: PCA().fit_transform(standardised(x)), lambda scores: scores.std(0, ddof=1)


warnings.simplefilter("ignore")
print(json.dumps(sklearn.__version__), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    if request["work"] != "csv":
        columns = np.fromfile(request["file"]).reshape(-1, request["rows"])
        request.update(x=np.ascontiguousarray(columns[:-2].T), signal=columns[-2], label=columns[-1].astype(int))
    run, answer = globals()[request["work"]](**request)
    start = time.perf_counter()
    result = run()
    ms = 1000 * (time.perf_counter() - start)
    print(json.dumps({"ms": ms, "answer": [float(value) for value in answer(result)]}), flush=True)
