"""The sides that run in Python. Each line in names a piece of work; each line out has its time and its answer."""

import json
import sys
import time

import lightgbm
import numpy as np
import sklearn
import xgboost
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression, lasso_path
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier


def least_squares(x, signal, label, **_):
    return lambda: LinearRegression().fit(x, signal), lambda fit: [fit.intercept_, *fit.coef_]


def logistic(x, signal, label, solver, **_):
    # liblinear cannot do without a penalty, so it gets one too faint to matter.
    model = LogisticRegression(C=1e12 if solver == "liblinear" else np.inf, solver=solver, random_state=0)
    return lambda: model.fit(x, label), lambda fit: [*fit.intercept_, *fit.coef_[0]]


def knn(x, signal, label, cells, **_):
    ticks = np.linspace(-3, 3, cells)
    grid = np.stack(np.meshgrid(ticks, ticks), axis=-1).reshape(-1, 2)
    return lambda: KNeighborsClassifier(15).fit(x, label).predict_proba(grid), lambda shares: shares[:, 1]


def tree(x, signal, label, **_):
    model = DecisionTreeClassifier(max_depth=8, random_state=0)
    return lambda: model.fit(x, label), lambda fit: fit.predict_proba(x)[:, 1]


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


print(json.dumps(sklearn.__version__), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    columns = np.fromfile(request["file"]).reshape(-1, request["rows"])
    run, answer = globals()[request["work"]](np.ascontiguousarray(columns[:-2].T), columns[-2], columns[-1].astype(int), **request)
    start = time.perf_counter()
    result = run()
    ms = 1000 * (time.perf_counter() - start)
    print(json.dumps({"ms": ms, "answer": [float(value) for value in answer(result)]}), flush=True)
