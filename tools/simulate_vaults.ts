// Plays 1,000 vaults with each of three levels, and prints the figures of docs/playing.md.

import { type LevelName, LEVELS } from "../src/ai/levels.ts";
import { LOCKS, PURSE } from "../src/features/vault/locks.ts";
import type { Code } from "../src/rules/code.ts";
import { endsInWin, moveAgainst } from "../src/rules/move.ts";
import { withRounds } from "../src/rules/rule_changes.ts";
import { rulesKey } from "../src/rules/rule_sets.ts";
import type { Rules } from "../src/rules/rules.ts";
import { Candidates } from "../src/solver/mod.ts";
import { loadBookFor } from "../src/storage/books.ts";
import { range, takeWhile } from "../src/support/lists.ts";
import { Random } from "../src/support/random.ts";
import { percentage } from "../src/support/words.ts";

const RUNS = 1000;

for (const level of ["casual", "hard", "expert"] as const) {
  const lengths: number[][] = [];
  for (const lock of LOCKS) lengths.push(await guessesAt(lock.rules, level));
  for (let purse = PURSE.first; purse >= PURSE.least; purse--) {
    const opened = range(RUNS).map((run) => {
      let left = purse;
      return takeWhile(
        LOCKS,
        ({ grant }, i) => (left += grant - lengths[i][run]) >= 0,
      ).length;
    }).sort((a, b) => a - b);
    const share = percentage(
      opened.filter((count) => count === LOCKS.length).length,
      RUNS,
    );
    console.log(
      `${level}, purse ${purse}: opens ${share}, median ${
        opened[RUNS / 2]
      } locks`,
    );
  }
}

/** How many guesses a level needs for each run's secret of a lock. */
async function guessesAt(usual: Rules, level: LevelName): Promise<number[]> {
  const rules = withRounds(usual, 30);
  const { create, looksAhead } = LEVELS[level];
  const book = await loadBookFor(level, rules, false);
  // A level that looks ahead is slow, and plays the same in every run.
  const known = new Map<string, Code>();
  return range(RUNS).map((run) => {
    const secret = rules.secrets.draw(
      new Random("simulated", rulesKey(rules.spec), run),
    );
    const ai = create({ seed: looksAhead ? 0 : run, consistent: false, book });
    let position = Candidates.of(rules);
    while (
      !endsInWin(rules, position.moves) && position.moves.length < rules.rounds
    ) {
      const key = JSON.stringify(position.moves);
      const guess = known.get(key) ?? ai.guess(position);
      if (looksAhead) known.set(key, guess);
      position = position.after(moveAgainst(rules, guess, secret));
    }
    return position.moves.length;
  });
}
