// Plays games that only ever follow the hints, and reports what the review makes of them.
// The argument is the number of games under each rule set.
import { accuracyOf } from "../src/coach/accuracy.ts";
import { gradeMoves } from "../src/coach/grading.ts";
import { isFault, loadJudge } from "../src/coach/judge.ts";
import { RULE_SETS } from "../src/rules/rule_sets.ts";
import { Rules } from "../src/rules/rules.ts";
import { mean, range } from "../src/support/lists.ts";
import { complete } from "../src/support/steps.ts";
import { followHints } from "../tests/support/hinted_games.ts";

const games = Number(Deno.args[0] ?? 300);
for (const name of ["bulls", "mastermind", "letters"] as const) {
  const rules = new Rules(RULE_SETS[name]);
  const judge = await loadJudge(rules);
  const presses: number[] = [];
  const percents: number[] = [];
  let faults = 0;
  for (const seed of range(games)) {
    const game = followHints(rules, judge, seed);
    const graded = complete(gradeMoves(game.end, judge));
    presses.push(...game.presses);
    percents.push(accuracyOf(graded).percent);
    faults += graded.moves.filter(({ mark }) => isFault(mark)).length;
  }
  console.log(
    `${name}: ${faults} slips or blunders in ${presses.length} guesses,`,
    `at most ${Math.max(...presses)} presses, accuracy ${
      mean(percents).toFixed(1)
    }%`,
  );
  if (faults > 0) Deno.exitCode = 1;
}
