import { assert, assertEquals, assertThrows } from "@std/assert";
import fc from "fast-check";
import { Coach } from "../../src/coach/hints/coach.ts";
import { replyingExercise } from "../../src/features/course/replying.ts";
import { Notes } from "../../src/game/notes.ts";
import { factJson } from "../../src/reasoning/fact.ts";
import { Knowledge } from "../../src/reasoning/knowledge.ts";
import { PlanSearch } from "../../src/reasoning/plan_search.ts";
import { caseOf } from "../../src/reasoning/technique.ts";
import { formatCode } from "../../src/rules/code.ts";
import { Rules, type RulesSpec } from "../../src/rules/rules.ts";
import { Failure, unlessRefused } from "../../src/support/errors.ts";
import { range } from "../../src/support/lists.ts";
import { Random } from "../../src/support/random.ts";
import { complete } from "../../src/support/steps.ts";
import { Desk } from "../../src/table/desk.ts";
import { App, appTest } from "../support/app.ts";
import { assertProofHolds, holds } from "../support/proofs.ts";
import {
  after,
  bulls,
  letters,
  naiveCodes,
  naiveReply,
} from "../support/rules.ts";
import {
  assertFails,
  assertSays,
  MESSAGES,
  splitAt,
} from "../wording/messages.ts";

appTest("a proof ends where a supposition contradicts itself", async (box) => {
  const { proof } = await box.json(
    "solve --explain --rules letters --no-repeats --symbols A-E ADCE:llgg CBDA:lleg",
  );
  const rules = new Rules({
    ...letters.spec,
    symbols: "ABCDE",
    repeats: false,
  });
  assertProofHolds(rules, [["ADCE", "<<>>"], ["CBDA", "<<=>"]], proof);
});

Deno.test("a search stops when its work is used up", () => {
  const { moves } = after(bulls, "1234:0b0c 5678:0b2c 9056:2b2c");
  const evidence = { rules: bulls, moves, noun: "guess" as const };
  const plansWithin = (mostWork: number) =>
    complete(
      new PlanSearch(caseOf(evidence), { mostWork }).until(
        Knowledge.of(bulls),
        () => false,
      ),
    ).plans.length;
  assertEquals(plansWithin(1), 1);
  assert(plansWithin(Infinity) > 2);
});

Deno.test("an exercise that can't be made is given up, with a message", () => {
  assertThrows(
    () => complete(replyingExercise(bulls, new Random(1), () => false)),
    Failure,
  );
});

const anyFlags = fc.record({
  length: fc.integer({ min: 2, max: 4 }),
  symbols: fc.constantFrom("012", "0123", "01234", "012345"),
  scoring: fc.constantFrom("bulls", "order", "exact"),
  repeats: fc.boolean(),
  freeGuesses: fc.boolean(),
  noLeadingZero: fc.boolean(),
  rounds: fc.constant(7),
}).filter((spec) =>
  unlessRefused(() => new Rules(spec).secrets.count <= 400) ?? false
);

function flagsFor(
  { length, symbols, scoring, repeats, freeGuesses, noLeadingZero }: RulesSpec,
) {
  return `--length ${length} --symbols ${symbols} --scoring ${scoring} --repeats=${repeats} ` +
    `--free-guesses=${freeGuesses} --no-leading-zero=${noLeadingZero}`;
}

function forAllRules(
  numRuns: number,
  check: (rules: Rules, flags: string, seed: number) => Promise<void>,
) {
  return fc.assert(
    fc.asyncProperty(
      anyFlags,
      fc.nat(),
      (spec, seed) => check(new Rules(spec), flagsFor(spec), seed),
    ),
    { seed: 1, numRuns, endOnFailure: true },
  );
}

Deno.test("under all the flags, proofs and hints end and are sound", () =>
  forAllRules(120, async (rules, flags, seed) => {
    const random = new Random(seed);
    const secret = random.pick(naiveCodes(rules));
    const clues = range(1 + random.below(3)).map(() =>
      random.pick(naiveCodes(rules, "guesses"))
    )
      .filter((guess) => guess !== secret).map((
        guess,
      ) => [guess, naiveReply(rules, guess, secret)]);
    if (clues.length === 0) return;
    const moves = clues.map((clue) => clue.join(":")).join(" ");
    const { proof } = await new App().json(
      `solve --ai hard --explain ${flags} ${moves}`,
    );
    assert(assertProofHolds(rules, clues, proof).includes(secret));

    const position = after(rules, moves);
    const { codes } = position;
    const desk = new Desk(new Notes(rules));
    const coach = new Coach(
      { ...position, noun: "guess" as const },
      position,
      desk,
      {
        again: "",
        play: "",
      },
    );
    for (let presses = 0; !desk.slide?.isLast; presses++) {
      assert(presses < 300, `${flags} ${moves}`);
      if (desk.canStep(1)) desk.step(1);
      else desk.show(complete(coach.gameHint()));
    }
    for (const fact of desk.notes!.facts) {
      assert(
        codes.every((code) =>
          holds(factJson(rules, fact), formatCode(rules, code))
        ),
      );
    }
  }));

Deno.test("under all the flags, puzzles and worksheets end and are sound", async () => {
  let made = 0;
  await forAllRules(30, async (rules, flags, seed) => {
    const args = `puzzle --count 2 --seed ${seed} --difficulty ${
      ["easy", "medium"][seed % 2]
    } ${flags}`;
    const { code, out, err } = await new App().run(`${args} --json`);
    if (code !== 0) {
      return assertFails({ code, err }, 1, MESSAGES.tooFewPuzzles);
    }
    const sheet = (await new App().run(args)).out;
    for (const { clues, answer, proof } of JSON.parse(out).puzzles) {
      const fitting = naiveCodes(rules).filter((code) =>
        clues.every(({ guess, reply }: Record<string, string>) =>
          naiveReply(rules, guess, code) === reply
        )
      );
      assertEquals(fitting, [answer]);
      assert(
        assertProofHolds(rules, clues.map(Object.values), proof).includes(
          answer,
        ),
      );
      assertSays(splitAt(sheet, MESSAGES.answersHeading)[1], answer);
      made++;
    }
  });
  assert(made >= 20, `${made}`);
});
