import { longDate } from "../../support/dates.ts";
import type { StoredRun } from "./run.ts";

/** What each kind of run is called: briefly, for a heading, and in full. */
const NAMES: Readonly<
  Record<StoredRun["kind"], { brief: string; full(seed: string): string }>
> = {
  own: { brief: "Your vault", full: () => "Your own vault" },
  weekly: {
    brief: "Weekly vault",
    full: (monday) => `The vault of the week of ${longDate(monday).slice(5)}`,
  },
  seeded: {
    brief: "Seeded vault",
    full: (seed) => `The vault of seed ${seed}`,
  },
};

/** What a run is called where there is little room. */
export function briefName({ kind, isPractice }: StoredRun): string {
  return isPractice ? "Practice run" : NAMES[kind].brief;
}

/** Says which run this is, and whether it counts. */
export function fullName({ kind, seed, isPractice }: StoredRun): string {
  return NAMES[kind].full(`${seed}`) + (isPractice ? ", as practice" : "");
}
