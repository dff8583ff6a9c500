// From what keyboards, phones and pasted text give, to the plain characters that the engine reads.

const greek: Record<string, string> = {
  α: "alpha",
  β: "beta",
  γ: "gamma",
  δ: "delta",
  ε: "epsilon",
  η: "eta",
  θ: "theta",
  λ: "lambda",
  μ: "mu",
  ξ: "xi",
  π: "pi",
  ρ: "rho",
  σ: "sigma",
  τ: "tau",
  φ: "phi",
  ω: "omega",
};

const replacements: [RegExp, string][] = [
  [/\u0302/g, "_hat"],
  [/[\u0304\u0305]/g, "_bar"],
  [/[−–—‐]/g, "-"],
  [/[×·⋅∙•∗]/g, "*"],
  [/[÷⁄]/g, "/"],
  [/≤/g, "<="],
  [/≥/g, ">="],
  [/√\s*(\w+)/g, "√($1)"],
  [/√/g, " sqrt"],
  [/\b(sum|prod)(?=_[i{]|\s+[a-z])/g, "$1Σ"],
  [/[Π∏]/g, "prodΣ"],
  // With any limits, as in Σ_{i=1}^n, since they can only mean all the rows.
  [/(?:sum|(prod))?[Σ∑](?:_(?:i|\{\s*i\s*(?:=\s*1\s*)?\})(?:\^(?:n|\{n\}))?)?/g, " $1over "],
  [/ over /g, " sumover "],
  [/(?<first>[a-z])(?:\[(\d+|i)\]|_\{(\w+)\})/gi, "$<first>_$2$3"],
  [/[[{]/g, "("],
  [/[\]}]/g, ")"],
  [/\s/g, " "],
];

export function plainSpelling(typed: string): string {
  const letters = typed
    // Before normalising, which would turn x² into x2. A dead key gives ˆ for ^.
    .replace(/[⁻⁰¹²³⁴-⁹]+/g, "^($&)")
    .replaceAll("ˆ", "^")
    .replace(/[₀-₉ᵢ]+/g, "_$&")
    .normalize("NFKD")
    .replace(/[α-ω]/g, (letter) => greek[letter] ?? letter);
  return replacements.reduce((text, [pattern, plain]) => text.replace(pattern, plain), letters);
}
