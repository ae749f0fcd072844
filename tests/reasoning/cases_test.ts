// The check of marks against a row, and the count of a row's cases, held to brute force.

import { assertEquals } from "@std/assert";
import { Notes } from "../../src/game/notes.ts";
import { buildTo } from "../../src/reasoning/building.ts";
import { clashesOf } from "../../src/reasoning/cases.ts";
import { everyFact, type Fact, isTrueOf } from "../../src/reasoning/fact.ts";
import { Knowledge } from "../../src/reasoning/knowledge.ts";
import { formatCode } from "../../src/rules/code.ts";
import { moveAgainst } from "../../src/rules/move.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { range } from "../../src/support/lists.ts";
import { Random } from "../../src/support/random.ts";
import { complete } from "../../src/support/steps.ts";
import { explains } from "../support/answers.ts";
import { appTest } from "../support/app.ts";
import { custom, everyCode } from "../support/rules.ts";
import {
  assertSays,
  find,
  findAll,
  MESSAGES,
  says,
} from "../wording/messages.ts";

const RULES = [
  custom(3, 6, { repeats: false, noLeadingZero: true }),
  custom(4, 6, { repeats: false }),
  custom(4, 4),
  custom(4, 4, { scoring: "order" }),
  custom(3, 5, { scoring: "order", repeats: false }),
  custom(4, 5, { scoring: "exact", repeats: false }),
  custom(3, 4, { scoring: "exact" }),
];

function position(rules: Rules, random: Random, count: number) {
  const secret = rules.secrets.draw(random);
  const moves = range(count).map(() =>
    moveAgainst(rules, rules.secrets.draw(random), secret)
  );
  return { rules, moves, noun: "guess" as const, secret };
}

function agreeing(rules: Rules, codes: number[], facts: readonly Fact[]) {
  return codes.filter((code) =>
    facts.every((fact) => isTrueOf(rules, fact, code))
  );
}

Deno.test("marks clash with a row exactly when no code has both", () => {
  for (const rules of RULES) {
    const random = new Random("clashes");
    const [codes, facts] = [everyCode(rules), everyFact(rules)];
    for (const _ of range(400)) {
      const evidence = position(rules, random, 1);
      const marks = new Notes(
        rules,
        range(1 + random.below(7)).map(() => ({
          ...random.pick(facts),
          present: random.below(3) === 0,
        })),
      );
      const isPossible = agreeing(rules, codes, marks.facts).some((code) =>
        explains(rules, evidence.moves[0], formatCode(rules, code))
      );
      assertEquals(
        clashesOf(evidence, marks.known).length === 0,
        isPossible,
        JSON.stringify([rules, evidence.moves, marks.facts]),
      );
    }
  }
});

Deno.test("a step of a build offers as many ways as there are", () => {
  for (const rules of RULES) {
    const random = new Random("cases");
    const codes = everyCode(rules);
    for (const _ of range(60)) {
      const evidence = position(rules, random, 3);
      let left = codes;
      for (
        const step of complete(
          buildTo(evidence.secret, evidence, Knowledge.of(rules)),
        ).steps
      ) {
        const move = evidence.moves[step.clues[0]];
        const ways = !move ? left.length : new Set(
          left.filter((code) => explains(rules, move, formatCode(rules, code)))
            .map((code) => wayOf(rules, move.guess, code)),
        ).size;
        assertEquals(step.chosen, ways > 1, step.text);
        if (move && ways > 1) {
          assertEquals(find(step.text, MESSAGES.waysToExplain), [`${ways}`]);
        }
        left = agreeing(rules, left, step.facts);
      }
    }
  }
});

/** Which symbols of a guess earn which marks from a code. */
function wayOf(rules: Rules, guess: number, code: number) {
  const [tried, secret] = [rules.unpack(guess), rules.unpack(code)];
  const copies = (symbols: number[], symbol: number) =>
    symbols.filter((one) => one === symbol).length;
  return tried.map((symbol, i) =>
    rules.spec.scoring === "order" ? Math.sign(symbol - secret[i]) : [
      symbol === secret[i],
      rules.spec.scoring === "bulls" &&
      Math.min(copies(tried, symbol), copies(secret, symbol)),
    ]
  ).join();
}

appTest("the two positions that were misjudged", async (box) => {
  const trial = await box.run("solo --secret 1253", [
    "1234",
    "/out 1",
    "/hold 5...",
  ]);
  assertSays(trial.out, MESSAGES.notesClash);
  const { out } = await box.run(
    "solo --length 3 --no-leading-zero --secret 678",
    `857 580 718 ${"/hint ".repeat(30)}`,
  );
  assertSays(out, MESSAGES.fitsEveryReply);
  const onLastGuess = out.split("\n").filter((line) =>
    says(line, MESSAGES.guessNumber(3))
  );
  const ways = findAll(onLastGuess.join("\n"), MESSAGES.waysToExplain);
  assertEquals(ways.filter(([, count]) => count === "2"), []);
});
