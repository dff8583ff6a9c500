// All that the rest of the page may use of the workbench: the lab itself, and what a contest needs.
export { answersFor, entryOf, guessesFor, type Unseen } from "./contest.ts";
export { workbench } from "./lab.ts";
export { bestOf, isMoreBetter, isShare, valueText } from "./measures.ts";
export { type LabInputs, type Model, metricName } from "./options.ts";
