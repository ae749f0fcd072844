import * as v from "valibot";
import { rulesKey } from "../rules/rule_sets.ts";
import { DATA_FILES, type DataFolder } from "./data_folder.ts";
import { unlessItFails } from "./disk.ts";
import type { StoredGame } from "./schemas.ts";

const FILE = DATA_FILES.accuracies.name;

/** A new version is needed whenever the judge changes, so that old figures are worked out again. */
const VERSION = 1;

const LINE = v.object({
  version: v.picklist([VERSION]),
  game: v.string(),
  percent: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  isEstimate: v.boolean(),
});

/** How well a game was played, from 0 to 100. */
export interface Accuracy {
  readonly percent: number;
  /** Whether some of the costs behind it were out of reach of an exact search. */
  readonly isEstimate: boolean;
}

/** All that a game's accuracy depends on. */
export type PlayedGame = Pick<
  StoredGame,
  "rules" | "consistent" | "playerMoves"
>;

/**
 * The accuracies that have been worked out, since each takes up to a few seconds.
 * All of them can be worked out again, so trouble with the file is never reported.
 */
export class Accuracies {
  readonly #folder: DataFolder;
  readonly #known = new Map<string, Accuracy>();

  /** `latest` limits how many lines are read, for where only the last games matter. */
  constructor(folder: DataFolder, latest = Infinity) {
    this.#folder = folder;
    const lines =
      unlessItFails(() => [...folder.lines(FILE)].filter(Boolean)) ?? [];
    for (const line of lines.slice(-latest)) {
      const record = unlessItFails(() => JSON.parse(line));
      if (!v.is(LINE, record)) continue;
      const { game, percent, isEstimate } = record;
      this.#known.set(game, { percent, isEstimate });
    }
  }

  of(game: PlayedGame): Accuracy | undefined {
    return this.#known.get(keyOf(game));
  }

  keep(played: PlayedGame, accuracy: Accuracy): void {
    const game = keyOf(played);
    if (this.#known.has(game)) return;
    this.#known.set(game, accuracy);
    const line = JSON.stringify({ version: VERSION, game, ...accuracy });
    unlessItFails(() => this.#folder.append(FILE, `\n${line}\n`));
  }
}

function keyOf({ rules, consistent, playerMoves }: PlayedGame): string {
  return [rulesKey(rules), consistent ? "hard" : "free", ...playerMoves].join(
    " ",
  );
}
