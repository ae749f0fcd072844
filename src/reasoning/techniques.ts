import type { Technique } from "./technique.ts";
import { ADD_UP } from "./techniques/add_up.ts";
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
} satisfies Record<string, Technique>;

/** The name of a technique. A supposition is made of the others. */
export type TechniqueName = keyof typeof TECHNIQUES | "suppose";

/** What a technique is called on the screen. */
export function titleOf(name: TechniqueName): string {
  return name === "suppose" ? "Suppose" : TECHNIQUES[name].title;
}
