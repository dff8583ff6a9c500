# The workbench's work as one script. It leaves each model's training, cross-validated and test figure in `figures`.

#: part helpers
import warnings
#: use libraries
#: needs by_folds
def usable(rows, train, names=None):
    """The rows that a model can use. Any gap is filled from the training rows alone."""
    names = names or used
    usual = lambda known: known.median() if known.dtype.kind == "f" else "missing" if gaps == "label" else known.mode().iloc[0]
    return rows[names].fillna({name: usual(train[name]) for name in names if gaps != "drop" and name != target}).dropna()

def truth(rows):
    """The target, with classes as 0, 1, ..."""
    return rows[target].map(classes.index).astype(int) if classes else rows[target]

def predictions(guess, columns, train, rows):
    rows, train = usable(rows, train), usable(train, train)
    if len(rows) == 0: return None
    both = columns(pd.concat([train, rows], ignore_index=True))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        answer, chance = guess(both[:len(train)], truth(train).reset_index(drop=True), both[len(train):])
    return pd.DataFrame({"y": truth(rows).values, "answer": np.asarray(answer), "chance": np.asarray(chance, float)})

def hold_out(guess, change=lambda rows: rows):
    def predict_fold(k):
        rows = train_without(k)
        return predictions(guess, columns_without(k), rows[fold != k], change(rows[fold == k]))
    return by_folds(fold, predict_fold)

def cross_validated(guess, change=lambda rows: rows, held_out=None):
    held_out = hold_out(guess, change) if held_out is None else held_out
    each = pd.Series([measure(made) for _, made in held_out.groupby("fold")])
    return measure(held_out) if is_pooled else each.mean(), each.sem()

figures = []

#: part reading
# ---- The rows ----
#: if file
# Put {{fileName}} beside this script.
types = {{types}}
d = pd.read_csv({{file}}, header=0, names=list(types), dtype=types, index_col=False, keep_default_na=False, na_values={{missing}}, float_precision="round_trip")
assert len(d) == {{rowCount}}, "These are not the rows that the script was made for"
#: else
{{rows}}
#: end

#: part preparing
{{deriving}}
#: if filter
is_kept = {{filter}} == 1
#: else
is_kept = pd.Series(True, d.index)
#: end
#: if isSplit and condition
is_train = {{condition}}
#: elif isSplit and hasTest and not isWhole
is_train = ~d.index.isin([...])  # in the saved script
#: elif isSplit
is_train = ~d.index.isin({{testRows}})
#: end
#: if isWhole and learns
untyped = d.copy()
#: end
{{typing}}
table = d[is_kept]

#: if isSplit and target
target, classes = {{target}}, {{classes}}
train = d[is_kept & d[target].notna() & (is_train == 1)]
#: if hasTest
test = d[is_kept & d[target].notna() & (is_train == 0)]
#: end
#: if isWhole and leaveOneOut
fold = np.arange(len(train))
#: elif isWhole
fold = np.array({{folds}})  # as Chalkline dealt them
#: end
#: else
train = table
#: end

#: part listing
# {{title}}
d = train[{{used}}].dropna()

{{design}}

{{fitting}}

#: part model
# ---- {{title}} ----
used, gaps = {{used}}, {{gaps}}
d = usable(train, train)

{{design}}

{{fitting}}

{{guess}}

#: if ofFolds
# What the formula learns, each fold has learned from its own training rows.
{{ofFolds}}

columns_without = lambda k: globals()[f"columns_{k}"]
#: else
columns_without = lambda k: columns
#: end
#: if rederiving

def train_without(k):
    """What a derived column learns, each fold has learned from its own training rows."""
    d, rows = untyped.loc[train.index].copy(), train.copy()
{{rederiving}}
    return rows

#: else
train_without = lambda k: train
#: end
#: use measure
is_pooled = {{isPooled}}
on_training = predictions(guess, columns, train, train)
found = {"training": measure(on_training)}
#: if held_out
held_out = hold_out(guess)
found["validated"], found["se"] = cross_validated(guess, held_out=held_out)
#: else
# Some held-out rows have a category that the fit has not seen. Chalkline scores them as an average one; here they would be an error.
#: end
#: if isTested and on_test
on_test = predictions(guess, columns, train, test)
found["test"] = measure(on_test)
#: elif isTested
# Some test rows have a category that the fit has not seen. Chalkline scores them as an average one; here they would be an error.
#: end
figures.append(list(found.values()))
print({{name}}, pd.Series(found).to_string(), sep="\n")

#: part nested tests
import statsmodels.api as sm
#: if gaps = drop
shared = train[{{used}}].dropna()
#: else
shared = usable(train, train, {{used}})
#: end

{{models}}

steps = [globals()[f"step_{i}"](shared) for i in range({{modelCount}})]
#: if classCount = 0
print(sm.stats.anova_lm(*[sm.OLS(truth(shared), X).fit() for X in steps]))
#: else
from scipy.stats import chi2
fits = [sm.MNLogit(truth(shared), X).fit(disp=False) for X in steps]
for small, large in zip(fits, fits[1:]):
    fall = 2 * (large.llf - small.llf)
    print(fall, chi2.sf(fall, small.df_resid - large.df_resid))
#: end

#: part ending
#: if draws
plt.show()
#: end
