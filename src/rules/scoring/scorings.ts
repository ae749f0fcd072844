import { BULLS_AND_COWS } from "./bulls_and_cows.ts";
import { EXACT_PLACES } from "./exact_places.ts";
import { ORDER } from "./order.ts";
import type { Scoring } from "./scoring.ts";

/** The values of `--scoring`. Challenge tokens number them, so add at the end. */
export const SCORINGS = {
  bulls: BULLS_AND_COWS,
  order: ORDER,
  exact: EXACT_PLACES,
} satisfies Record<string, Scoring>;

/** The name of a scoring. */
export type ScoringName = keyof typeof SCORINGS;
