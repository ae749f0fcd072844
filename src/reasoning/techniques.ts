import type { Technique } from "./technique.ts";
import { ADD_UP, COUNT_THE_REST } from "./techniques/add_up.ts";
import { COMPARE } from "./techniques/compare.ts";
import { COUNT } from "./techniques/count.ts";
import { COWS } from "./techniques/cows.ts";
import { LAST } from "./techniques/last.ts";

/** The techniques that find facts outright, the simplest first. The keys are their names in JSON. */
export const TECHNIQUES = {
  count: COUNT,
  last: LAST,
  "bull-or-out": COWS,
  compare: COMPARE,
  "add-up": ADD_UP,
  "count-the-rest": COUNT_THE_REST,
} satisfies Record<string, Technique>;

/** The titles of the techniques that are made of the others, by following a fact to a clash. */
const REFUTING = { "one-clue": "One reply", suppose: "Suppose" };

/** The name of a technique. */
export type TechniqueName = keyof typeof TECHNIQUES | keyof typeof REFUTING;

/** The hardness of a technique so slight that it needs no explaining in a game. */
const SLIGHT = 1;

/** Whether a technique is so easy that a run of its steps is told as one. */
export function isSlight(name: TechniqueName): boolean {
  return name in TECHNIQUES &&
    TECHNIQUES[name as keyof typeof TECHNIQUES].hardness === SLIGHT;
}

/** What a technique is called on the screen. */
export function titleOf(name: TechniqueName): string {
  const technique = { ...TECHNIQUES, ...REFUTING }[name];
  return typeof technique === "string" ? technique : technique.title;
}
