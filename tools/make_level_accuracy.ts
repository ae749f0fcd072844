// Writes data/level-accuracy.json: the average accuracy of each level of the menu, under each rule set.
// Give the names of rule sets to measure only those.
import known from "../data/level-accuracy.json" with { type: "json" };
import type { Ai } from "../src/ai/ai.ts";
import { type LevelName, LEVELS } from "../src/ai/levels.ts";
import { accuracyOf, type LevelAccuracies } from "../src/coach/accuracy.ts";
import { gradeMoves } from "../src/coach/grading.ts";
import { loadJudge } from "../src/coach/judge.ts";
import type { Code } from "../src/rules/code.ts";
import { endsInWin, moveAgainst } from "../src/rules/move.ts";
import { RULE_SETS, rulesKey } from "../src/rules/rule_sets.ts";
import { Rules } from "../src/rules/rules.ts";
import { Candidates } from "../src/solver/mod.ts";
import { loadBookFor } from "../src/storage/books.ts";
import { keysOf, mean, range } from "../src/support/lists.ts";
import { Random } from "../src/support/random.ts";
import { complete } from "../src/support/steps.ts";

/** How many games a level plays. Games with over 10,000 codes take much longer to judge. */
const GAMES = { usual: 100, large: 20 };

/** Plays one game to its end or to the round limit. */
function playGame(rules: Rules, ai: Ai, secret: Code): Candidates {
  let position = Candidates.of(rules);
  while (
    position.moves.length < rules.rounds && !endsInWin(rules, position.moves)
  ) {
    position = position.after(moveAgainst(rules, ai.guess(position), secret));
  }
  return position;
}

const accuracies: LevelAccuracies = { ...known };
for (const name of keysOf(RULE_SETS)) {
  if (Deno.args.length > 0 && !Deno.args.includes(name)) continue;
  const rules = new Rules(RULE_SETS[name]);
  const games = rules.secrets.count > 10_000 ? GAMES.large : GAMES.usual;
  const averages: Partial<Record<LevelName, number>> = {};
  for (const level of keysOf(LEVELS).filter((level) => LEVELS[level].inMenu)) {
    const book = await loadBookFor(level, rules, false);
    const percents: number[] = [];
    for (const seed of range(games)) {
      const ai = LEVELS[level].create({ seed, consistent: false, book });
      const secret = rules.secrets.draw(new Random("accuracy", seed));
      const graded = gradeMoves(
        playGame(rules, ai, secret),
        await loadJudge(rules),
      );
      percents.push(accuracyOf(complete(graded)).percent);
    }
    averages[level] = Math.round(mean(percents));
    const lowest = Math.min(...percents).toFixed(1);
    console.log(
      name,
      level,
      `mean ${mean(percents).toFixed(1)}, lowest ${lowest}`,
    );
  }
  accuracies[rulesKey(rules.spec)] = averages;
  Deno.writeTextFileSync(
    "data/level-accuracy.json",
    `${JSON.stringify(accuracies)}\n`,
  );
}
