import { assert, assertEquals, assertObjectMatch } from "@std/assert";
import fc from "fast-check";
import { proofJson } from "../../src/coach/hints/solution.ts";
import type { Evidence } from "../../src/reasoning/counts.ts";
import { Knowledge } from "../../src/reasoning/knowledge.ts";
import { nextStep, prove } from "../../src/reasoning/proof.ts";
import type { ProofStep } from "../../src/reasoning/proof_step.ts";
import { caseOf } from "../../src/reasoning/technique.ts";
import { ADD_UP } from "../../src/reasoning/techniques/add_up.ts";
import { formatCode } from "../../src/rules/code.ts";
import { formatMove, type Move } from "../../src/rules/move.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { makePuzzle } from "../../src/solver/puzzles/puzzle.ts";
import { range, sum } from "../../src/support/lists.ts";
import { Random } from "../../src/support/random.ts";
import { complete } from "../../src/support/steps.ts";
import {
  assertProofHolds,
  assertReadable,
  fittingPositions,
  type StepJson,
} from "../support/proofs.ts";
import {
  after,
  anyPosition,
  anyRules,
  bulls,
  custom,
  forAll,
  letters,
  mastermind,
  superMastermind,
} from "../support/rules.ts";
import {
  assertDoesNotSay,
  assertSays,
  findAll,
  MESSAGES,
} from "../wording/messages.ts";

const GRADES = ["easy", "medium", "hard"] as const;

/** Checks by brute force that each step follows from its own clues and the earlier steps, and gives the codes left. */
function assertSound(
  rules: Rules,
  moves: readonly Move[],
  steps: readonly ProofStep[],
) {
  const clues = moves.map((move) => formatMove(rules, move).split(":"));
  return assertProofHolds(rules, clues, proofJson(rules, steps) as StepJson[]);
}

Deno.test("in any position of a game, each step follows from its own clues and the earlier steps", () => {
  let count = 0;
  forAll(anyPosition(1500, 5), 200, ({ rules, candidates: { moves } }) => {
    const steps = complete(prove({ rules, moves, noun: "guess" }));
    assertSound(rules, moves, steps);
    count += steps.length;
  });
  assert(count > 300, `${count}`);
});

Deno.test("the same holds for puzzles under any rules", () => {
  forAll(
    fc.tuple(
      anyRules(700).filter(({ secrets }) => secrets.count > 100),
      fc.nat(),
    ),
    25,
    ([rules, seed]) => {
      const { clues: moves = [] } =
        complete(makePuzzle(rules, "medium", new Random(seed))) ?? {};
      assertSound(
        rules,
        moves,
        complete(prove({ rules, moves, noun: "clue" })),
      );
    },
  );
});

Deno.test("every grade of the usual puzzles is solved to the end", () => {
  for (
    const rules of [
      bulls,
      custom(3, 10, { repeats: false }),
      mastermind,
      letters,
      superMastermind,
    ]
  ) {
    for (const grade of GRADES) {
      for (const seed of range(rules === superMastermind ? 1 : 3)) {
        const { clues: moves, secret } = complete(
          makePuzzle(rules, grade, new Random(seed, "puzzle", grade)),
        )!;
        const steps = complete(prove({ rules, moves, noun: "clue" }));
        assertEquals(assertSound(rules, moves, steps), [
          formatCode(rules, secret),
        ]);
      }
    }
  }
});

Deno.test("each technique finds what a person would", () => {
  const cases = [
    { moves: "1234:0b0c", technique: "count", areIn: [], areOut: [1, 2, 3, 4] },
    {
      moves: "0123:1b1c 4567:1b1c",
      technique: "add-up",
      areIn: [],
      areOut: [8, 9],
    },
    {
      moves: "1234:1b2c 1345:1b1c",
      technique: "compare",
      areIn: [2],
      areOut: [5],
    },
  ];
  for (const { moves, technique, areIn, areOut } of cases) {
    const step = complete(
      nextStep(
        { rules: bulls, moves: after(bulls, moves).moves, noun: "guess" },
        Knowledge.of(bulls),
      ),
    )!;
    assertEquals(step.technique, technique);
    const symbols = (present: boolean) =>
      step.facts.filter((fact) => fact.present === present).map(({ symbol }) =>
        symbol
      );
    assertEquals([symbols(true), symbols(false)], [areIn, areOut]);
    assertSays(step.text, ...areIn, ...areOut);
  }
});

function caseAfter(moves: string, rules = bulls) {
  return caseOf({ rules, moves: after(rules, moves).moves, noun: "guess" });
}

Deno.test("clues are not added up once a symbol that they share is open again", () => {
  const withoutThree = Knowledge.of(bulls, [{ symbol: 3, present: false }]);
  const adding = ADD_UP.inferences(
    caseAfter("0123:0b2c 3456:0b2c"),
    withoutThree,
  ).at(-1)!;
  assertEquals(adding(withoutThree)?.facts.map(({ symbol }) => symbol), [
    7,
    8,
    9,
  ]);
  assertEquals(adding(Knowledge.of(bulls)), undefined);
});

Deno.test("suppositions are short", () => {
  const lengths = range(12).flatMap((seed) => {
    const { clues: moves } = complete(
      makePuzzle(bulls, "hard", new Random(seed)),
    )!;
    return complete(prove({ rules: bulls, moves, noun: "clue" })).flatMap((
      { links },
    ) => links ? links.length - 1 : []);
  });
  assert(
    sum(lengths) / lengths.length < 3.7,
    `${sum(lengths) / lengths.length}`,
  );
});

Deno.test("a game's steps say what one clue says, find a count, and stop", () => {
  const steps = complete(prove(caseAfter("1234:1b0c 5678:1b1c")));
  assertEquals(steps.map(({ technique, clues }) => [technique, clues]), [
    ["bull-or-out", [0]],
    ["count-the-rest", [0, 1]],
  ]);
  assertSays(steps[0].text, MESSAGES.crossThemOff);
  assertObjectMatch(proofJson(bulls, steps)[1], {
    facts: [],
    count: { symbols: ["0", "9"], exactly: 1 },
  });
});

Deno.test("a later step cites a count, but never before a step has found it", () => {
  let cited = 0;
  for (const seed of range(20)) {
    const { clues: moves } = complete(
      makePuzzle(bulls, "hard", new Random(seed)),
    )!;
    const steps = complete(prove({ rules: bulls, moves, noun: "clue" }));
    assertSound(bulls, moves, steps);
    const found: string[] = [];
    for (const { text, links = [], count } of steps) {
      const said = [text, ...links.map((link) => link.text)].join(" ");
      const counts = findAll(said, MESSAGES.exactCount).map(([words]) =>
        words.toLowerCase()
      );
      if (count) {
        found.push(...counts);
        continue;
      }
      for (const one of counts) assert(found.includes(one), one);
      cited += counts.length;
    }
  }
  assert(cited > 3, `${cited}`);
});

Deno.test("in games, few steps are suppositions, and no one clue needs one", () => {
  const steps = fittingPositions(bulls, 40, (i) => 2 + i % 2).flatMap(
    ({ moves }) => {
      const steps = complete(prove({ rules: bulls, moves, noun: "guess" }));
      assertSound(bulls, moves, steps);
      return steps;
    },
  );
  assert(steps.filter(({ links }) => links).length <= 0.2 * steps.length);
  for (const rules of [bulls, mastermind, letters]) {
    for (const { moves } of fittingPositions(rules, 25, () => 1)) {
      const alone = complete(prove({ rules, moves, noun: "guess" }));
      assertEquals(alone.filter(({ links }) => links), []);
    }
  }
});

Deno.test("the same step speaks of colours, and of no bulls on a worksheet", () => {
  const first = (evidence: Evidence) => complete(prove(evidence))[0].text;
  const pegs = first(caseAfter("1122:0b0c", mastermind));
  assertSays(pegs, "red", "green");
  assertDoesNotSay(pegs, /digit/);
  const signs = first(caseAfter("AAAA:<<<<", letters));
  assertSays(signs, "too low", MESSAGES.isNotAt("A", "first"));

  const sheet = (moves: string) =>
    first({ ...caseAfter(moves), inPlainWords: true });
  assertSays(sheet("1234:0b1c"), MESSAGES.isNotAt("1", "first"));
  assertSays(sheet("1234:0b0c"), MESSAGES.areOut("1, 2, 3 and 4"));
  for (const moves of ["1234:0b1c", "1234:1b0c", "1234:0b0c"]) {
    assertDoesNotSay(sheet(moves), /bull|cow/i);
  }
});

Deno.test("a step with more facts than 45 words can hold names the first few", () => {
  const rules = custom(5, 26, { scoring: "order" });
  const steps = complete(prove(caseAfter("ddddd:<<<<<", rules)));
  steps.forEach(({ text }) => assertReadable(text));
  const [{ facts, text }] = steps;
  const ruledOut = facts.filter(({ place }) => place === 0);
  assertEquals(ruledOut.length, 14);
  assertSays(text, 0, 1, 2, 3);
  assertDoesNotSay(text, 9);
});
