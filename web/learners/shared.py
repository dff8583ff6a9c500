# What the learners' templates share. A learner that defines one function, with the arguments of `guess`,
# has it as the part `function`, and gives its `name`.

#: part fitting
#: use function

fitted = {{name}}(X, y, X)[0]
#: use training error

#: part probe
print({{name}}(X, y, columns(probe)))

#: part guess
guess = {{name}}

#: part training error
#: if classifies
print("training error", (fitted != y).mean())
#: else
print("MSE", ((y - fitted) ** 2).mean())
#: end

#: part fit model
fitted = model.fit(X, y).predict(X)
#: use training error

#: part probe model
#: if classifies
print(model.predict_proba(columns(probe)))
#: else
print(model.predict(columns(probe)))
#: end

#: part standardise model
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
model = make_pipeline(StandardScaler(), model)

#: part with dummies
    both = pd.get_dummies(pd.concat([X, new]), dtype=float).values
    X, new = both[:len(X)], both[len(X):]

#: part answer by model
    model.fit(X, y)
    #: if classifies
    return model.predict(new), model.predict_proba(new)[:, -1]
    #: else
    return model.predict(new), None
    #: end
