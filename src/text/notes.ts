import { areBlank, factsIn, type Mark, type Notes } from "../game/notes.ts";
import type { Rules } from "../rules/rules.ts";
import { describeFacts } from "./reasons.ts";

/** Reads a player's notes out. */
export function describeNotes(rules: Rules, notes: Notes): string {
  if (areBlank(notes)) {
    return "No notes yet. /in, /out and /hold make them, and /fill adds what is proven.";
  }
  const marked = (mark?: Mark): string =>
    [...rules.symbols].filter((_, s) => notes.marks[s] === mark).join(" ") ||
    "none";
  const held = factsIn(notes).filter(({ place }) => place !== undefined);
  return `In: ${marked("in")}. Out: ${marked("out")}. Open: ${marked()}.` +
    (held.length > 0 ? ` Held: ${describeFacts(rules, held)}.` : "");
}
