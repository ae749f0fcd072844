import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { ExpertAi } from "../../src/ai/planning_ais.ts";
import {
  accuracyOf,
  describeAccuracy,
  describeLuck,
  luckOf,
  nextLandmark,
} from "../../src/coach/accuracy.ts";
import { guessesAfter } from "../../src/coach/estimates.ts";
import { gradeMoves } from "../../src/coach/grading.ts";
import { openingSlide } from "../../src/coach/hints/advice.ts";
import { buildGuess } from "../../src/coach/hints/guess_builder.ts";
import { isFault, Judge, loadJudge } from "../../src/coach/judge.ts";
import { praiseFor } from "../../src/features/review/verdict.ts";
import type { Fact } from "../../src/reasoning/fact.ts";
import { formatCode, parseCode } from "../../src/rules/code.ts";
import { endsInWin, moveAgainst } from "../../src/rules/move.ts";
import { Rules } from "../../src/rules/rules.ts";
import { Appraiser, Candidates } from "../../src/solver/mod.ts";
import { loadAdvisor, loadBook } from "../../src/storage/books.ts";
import { mean, range, sum } from "../../src/support/lists.ts";
import { Random } from "../../src/support/random.ts";
import { complete } from "../../src/support/steps.ts";
import { appTest } from "../support/app.ts";
import { followHints } from "../support/hinted_games.ts";
import { naiveSearch } from "../support/naive_search.ts";
import {
  after,
  bulls,
  custom,
  everyCode,
  letters,
  mastermind,
  naiveReply,
} from "../support/rules.ts";
import { assertDoesNotSay, MESSAGES, says } from "../wording/messages.ts";

/** Plays a game in which a function chooses each guess. */
function played(
  rules: Rules,
  seed: number,
  choose: (position: Candidates, random: Random) => number,
) {
  const random = new Random("judge", seed);
  const secret = rules.secrets.draw(random);
  let position = Candidates.of(rules);
  while (
    !endsInWin(rules, position.moves) && position.moves.length < rules.rounds
  ) {
    position = position.after(
      moveAgainst(rules, choose(position, random), secret),
    );
  }
  return position;
}

const anyGuess = ({ rules }: Candidates, random: Random) =>
  rules.guesses.draw(random);
const anyThatFits = ({ codes }: Candidates, random: Random) =>
  random.pick(codes);
const sometimesFits = (position: Candidates, random: Random) =>
  (random.below(2) ? anyGuess : anyThatFits)(position, random);

async function graded(end: Candidates) {
  return complete(gradeMoves(end, await loadJudge(end.rules)));
}

/** Rules that brute force can solve, with so many rounds that the limit never presses. */
const SMALL = [
  { ...bulls.spec, length: 3, symbols: "01234" },
  { ...mastermind.spec, length: 3, symbols: "123" },
  { ...letters.spec, length: 3, symbols: "ABC" },
].map((spec) => new Rules({ ...spec, rounds: 30 }));

Deno.test("accuracy, luck and each word agree with brute force", async () => {
  const seen = new Set<string>();
  for (const rules of SMALL) {
    const naive = naiveSearch(rules, false);
    const least = (codes: number[]) =>
      naive.best(codes, Infinity) / codes.length;
    for (const seed of range(25)) {
      const end = played(rules, seed, sometimesFits);
      const game = await graded(end);
      const costs = end.guesses.map((guess, i) => {
        const codes = [...end.history()[i].codes];
        // A guess that tells nothing costs just itself.
        const costOf = (code: number) => {
          const total = naive.startingWith(code, codes, Infinity);
          return total === Infinity ? 1 : total / codes.length - least(codes);
        };
        const cost = costOf(guess);
        const ofBestFit = Math.min(...codes.map(costOf));
        const { mark } = game.moves[i];
        seen.add(mark);
        assertEquals(mark === "best", cost < 1e-9);
        if (cost < 0.149 || cost <= ofBestFit) assert(!isFault(mark));
        if (codes.includes(guess)) assert(mark !== "blunder");
        else if (isFault(mark)) assertEquals(mark === "blunder", cost >= 0.45);
        if (cost > ofBestFit + 0.3) assert(isFault(mark));
        return cost;
      });
      const par = least(everyCode(rules));
      const { percent, isEstimate } = accuracyOf(game);
      assertAlmostEquals(percent, 100 * par / (par + sum(costs)), 1e-6);
      assert(!isEstimate);
      assertAlmostEquals(
        luckOf(game),
        par + sum(costs) - end.moves.length,
        1e-6,
      );
    }
  }
  assertEquals(seen.size, 4);
});

Deno.test("Expert's own guesses are always best, even near the round limit", async () => {
  const short = [bulls, mastermind].map(({ spec }) =>
    new Rules({ ...spec, rounds: 4 })
  );
  for (const rules of [bulls, mastermind, letters, custom(3, 7), ...short]) {
    const book = await loadBook(rules, false);
    for (const seed of range(6)) {
      const ai = new ExpertAi({ seed, consistent: false, book });
      // After a poor start it is out of its book, and short of rounds.
      const from = seed % 2 === 0 ? 0 : 3;
      const game = await graded(
        played(
          rules,
          seed,
          (position, random) =>
            position.moves.length < from
              ? anyGuess(position, random)
              : ai.guess(position),
        ),
      );
      for (const { mark } of game.moves.slice(from)) assertEquals(mark, "best");
      if (from === 0) assertEquals(accuracyOf(game).percent, 100);
    }
  }
});

Deno.test("near the round limit, a guess is judged by the secrets that it can still find", async () => {
  // These leave six codes. 4106 makes five groups of them, 4217 two and 1234 one.
  const marks = async (rounds: number, guesses: string[]) => {
    const rules = new Rules({ ...bulls.spec, rounds });
    const position = after(rules, "1234:1b2c 1345:0b2c 4271:3b0c");
    const judge = await loadJudge(rules);
    return guesses.map((guess) =>
      complete(judge.judge(position, parseCode(rules, guess)))
    );
  };
  assertEquals((await marks(5, ["4106", "1234"])).map(({ mark }) => mark), [
    "best",
    "blunder",
  ]);
  const [fits, probe] = await marks(4, ["4281", "4106"]);
  assertEquals([fits.mark, probe.mark], ["best", "blunder"]);
  assert(fits.loss === 0 && probe.loss > 0);
});

Deno.test("an estimated accuracy is near the exact one, and says that it is an estimate", async () => {
  const rough = new Judge(
    await loadAdvisor(mastermind),
    new Appraiser(mastermind, false, undefined, 0),
  );
  const errors = [];
  for (const seed of range(10)) {
    const end = played(mastermind, seed, sometimesFits);
    const estimate = complete(gradeMoves(end, rough));
    const exact = await graded(end);
    const { percent, isEstimate } = accuracyOf(estimate);
    assertEquals(isEstimate, percent < 100);
    errors.push(Math.abs(percent - accuracyOf(exact).percent));
    assertAlmostEquals(luckOf(estimate), luckOf(exact), 0.7);
  }
  assert(mean(errors) < 4, `${errors}`);
});

Deno.test("only a perfect game shows 100%, and the next level is the first that scores more", () => {
  const shown = [100, 99.9, 91.5].map((percent) =>
    describeAccuracy({ percent, isEstimate: false })
  );
  assertEquals(shown, ["100%", "99%", "92%"]);
  const next = [75, 90, 99.9, 100].map((percent) =>
    nextLandmark(bulls.spec, percent)?.name
  );
  assertEquals(next, ["Casual", "Hard", "Expert", undefined]);
  assertEquals(nextLandmark(custom(3, 7).spec, 50), undefined);
  assertEquals([2, 0.5, 0, -0.5, -2].map(describeLuck), [
    "very good",
    "good",
    "average",
    "bad",
    "very bad",
  ]);
});

appTest("a game that is given up has no accuracy", async (box) => {
  await box.run("solo --secret 4281", "0123 /giveup");
  assertEquals((await box.json("review")).accuracy, null);
  assertDoesNotSay((await box.run("review")).out, /%/);
});

Deno.test("praise is only for what the player did", async () => {
  const game = (moves: string) => graded(after(bulls, moves));
  const workedOut = await game(
    "1234:1b2c 1345:0b2c 4271:3b0c 4106:1b1c 4291:3b0c 4281:4b0c",
  );
  assert(praiseFor(workedOut));
  assertEquals(praiseFor({ ...workedOut, helped: true }), undefined);
  assertEquals(praiseFor({ ...workedOut, gaveUp: true }), undefined);
  // The winning guess is the best one here, but that it won was luck.
  const advice = (await loadAdvisor(bulls)).advise(after(bulls, "0123:0b0c"));
  const lucky = await game(`0123:0b0c ${formatCode(bulls, advice.guess)}:4b0c`);
  assertEquals(lucky.moves[1].mark, "best");
  assertEquals(praiseFor(lucky), undefined);
});

Deno.test("a player who follows the hints is never faulted, and gets each guess within four presses", async () => {
  for (const rules of [bulls, mastermind, letters]) {
    const judge = await loadJudge(rules);
    for (const seed of range(8)) {
      const { end, presses } = followHints(rules, judge, seed);
      const { moves } = complete(gradeMoves(end, judge));
      assertEquals(moves[0].mark, "best");
      assert(moves.every(({ mark, fits }) => fits && !isFault(mark)));
      assert(Math.max(...presses) <= 4);
    }
  }
});

Deno.test("a hint builds on a hunch, with the best of the codes that agree with it", () => {
  const position = after(bulls, "1234:1b2c 1345:0b2c 4271:3b0c");
  const hunch = { symbol: 4, place: 0, present: true };
  const agreeing = ["4201", "4261", "4273", "4281", "4291"];
  const groups = (guess: string) =>
    new Set([...agreeing, "3271"].map((code) => naiveReply(bulls, guess, code)))
      .size;
  const built = (tried: Fact[]) =>
    formatCode(bulls, complete(buildGuess(position, [], tried))!.guess);
  assertEquals(groups(built([hunch])), Math.max(...agreeing.map(groups)));
  assertEquals(built([{ ...hunch, symbol: 3 }]), "3271");
});

Deno.test("the hint calls all openings alike only where they are", async () => {
  const noZero = new Rules({ ...bulls.spec, length: 3, noLeadingZero: true });
  for (const rules of [custom(3, 7), noZero, mastermind, letters]) {
    const all = Candidates.of(rules);
    const splits = new Set(
      Array.from(
        everyCode(rules, "guesses"),
        (guess) => `${all.groupSizes(guess)}`,
      ),
    );
    const { text } = openingSlide(all, await loadAdvisor(rules));
    assertEquals(says(text, MESSAGES.equalOpenings), splits.size === 1);
  }
});

Deno.test("an estimate counts no more guesses for a secret that the guess finds", () => {
  const twoLeft = after(bulls, "1234:1b2c 1345:0b2c 4271:3b0c 4106:1b1c");
  const estimates = ["4281", "8567"].map((guess) =>
    guessesAfter(twoLeft, parseCode(bulls, guess))
  );
  assertEquals(estimates, [0.5, 1]);
});
