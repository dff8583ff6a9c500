# What redoes each panel, in a script that has `table`, `train` and the chosen model's `fit` and `guess`.
# `held_out` and `on_test` are false where the script cannot predict those rows.

#: part pyplot
import matplotlib.pyplot as plt

#: part columns
print({{rows}}.describe(include="all").T)

#: part first rows
print(train.head(6))

#: part against target
#: use pyplot
for name in {{names}}:
    train.dropna(subset=name).plot.scatter(name, {{target}}, alpha=0.3)

#: part histogram
#: use pyplot
#: if group
train.hist({{x}}, bins={{breaks}}, by={{group}})
#: else
train.hist({{x}}, bins={{breaks}})
#: end

#: part boxes
#: use pyplot
#: if group
train.boxplot({{x}}, by={{group}})
#: else
plt.figure()
train.boxplot({{x}})
#: end

#: part groups
#: if group
print(train[{{x}}].groupby(train[{{group}}]).describe())
#: else
print(train[{{x}}].describe())
#: end

#: part counting
#: if group
counts = pd.crosstab(train[{{x}}], train[{{group}}])
#: else
counts = train[{{x}}].value_counts()
#: end

#: part counts
#: use counting
print(counts)

#: part shares
#: use pyplot
#: use counting
pd.DataFrame(counts).plot.bar(stacked=True)

#: part scatter
#: use pyplot
train.dropna(subset=[{{x}}, {{y}}]).plot.scatter({{x}}, {{y}})

#: part correlations
print(train[{{names}}].corr().round(2))

#: part sweep
#: if held_out
for value in {{tried}}:
    print(value, cross_validated(lambda *rows: guess(*rows, {{argument}}=value)))
#: end

#: part grid
#: if held_out
for first in {{down}}:
    for second in {{across}}:
        print(first, second, cross_validated(lambda *rows: guess(*rows, {{a}}=first, {{b}}=second)))
#: end

#: part kept terms
# The selection, which the saved script repeats step by step, kept: {{kept}}

#: part thresholds
#: use pyplot
def thresholds(p):
    return pd.DataFrame({"cut": cut, "flagged": (p.chance >= cut).mean(), "recall": (p.chance[p.y == 1] >= cut).mean(),
        "false_alarms": (p.chance[p.y != 1] >= cut).mean(), "precision": p.y[p.chance >= cut].mean()} for cut in [np.inf, *np.unique(p.chance)[::-1]])

#: part curve
#: if rows = validated and held_out
#: needs thresholds
thresholds(held_out).plot({{x}}, {{y}})
#: elif rows = test and on_test
#: needs thresholds
thresholds(on_test).plot({{x}}, {{y}})
#: elif rows = training
#: needs thresholds
thresholds(on_training).plot({{x}}, {{y}})
#: end

#: part confusion
#: if rows = validated and held_out
made = held_out
#: use confusion of made
#: elif rows = test and on_test
made = on_test
#: use confusion of made
#: elif rows = training
made = on_training
#: use confusion of made
#: end

#: part confusion of made
#: if isCut
print(pd.crosstab(made.y, made.chance >= {{threshold}}))
#: else
print(pd.crosstab(made.y, made.answer))
#: end

#: part standardised residuals
#: use pyplot
plt.figure()
#: if isLinear
standardised = fit.get_influence().resid_studentized_internal
#: else
standardised = fit.get_influence().resid_studentized
#: end

#: part against-fitted
#: use pyplot
plt.figure()
#: if isLinear
plt.scatter(X @ theta, fit.resid)
#: else
plt.scatter(X @ theta, fit.resid_dev)
#: end

#: part quantiles
#: use standardised residuals
plt.scatter(sm.ProbPlot(standardised).theoretical_quantiles, np.sort(standardised))

#: part scale
#: use standardised residuals
plt.scatter(X @ theta, abs(standardised) ** 0.5)

#: part leverage
#: use standardised residuals
plt.scatter(fit.get_influence().hat_matrix_diag, standardised)

#: part notable
print(fit.get_influence().summary_frame().nlargest(6, "cooks_d")[["standard_resid", "hat_diag", "cooks_d"]])

#: part inflation
print(np.diag(fit.cov_params())[1:] * np.diag(np.linalg.pinv(fit.cov_params().values[1:, 1:])))

#: part held-out residuals
#: if held_out
#: use pyplot
plt.figure()
plt.scatter(held_out.answer, held_out.y - held_out.answer)
#: end

#: part held-out targets
#: if held_out
#: use pyplot
plt.figure()
plt.scatter(held_out.answer, held_out.y)
#: end

#: part importance
#: if held_out
# The shuffles and folds are not Chalkline's, so the figures differ a little.
for name in {{names}}:
    shuffled = lambda rows: rows.assign(**{name: np.random.permutation(rows[name])})
    print(name, cross_validated(guess, shuffled)[0] - cross_validated(guess)[0])
#: end

#: part dependence
each = [predictions(guess, columns, train, d.assign(**{ {{x}}: value })) for value in {{tried}}]
#: if givesMargins and classifies
print([made.chance.ge(0).mean() for made in each])
#: elif classifies
print([made.chance.mean() for made in each])
#: else
print([made.answer.mean() for made in each])
#: end

#: part new case
new_case = {{row}}
print(predictions(guess, columns, train, new_case.assign(**{target: d[target].iloc[0]})).drop(columns="y"))
#: if intervals
print(fit.get_prediction(columns(new_case)).summary_frame())
#: end
