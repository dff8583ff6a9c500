#: part inline
#: use libraries
d = {{frame}}
#: if counts
d = d.loc[d.index.repeat({{counts}})].reset_index(drop=True)
#: end

#: part exported
#: use libraries
# Export {{file}} from Chalkline, and put it beside this script.
types = {{types}}
d = pd.read_csv("{{file}}", header=None, dtype=str, keep_default_na=False, na_values="")
d = d.replace(r"^'('*[-=+@\t\r])", r"\1", regex=True)
assert list(d.iloc[0]) == list(types) and len(d) == 1 + {{rowCount}}, "These are not the rows that the script was made for"
d = pd.DataFrame({name: d[j][1:].map(kind, na_action="ignore") for j, (name, kind) in enumerate(types.items())}).reset_index(drop=True)
