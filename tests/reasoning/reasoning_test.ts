import {
  assert,
  assertEquals,
  assertMatch,
  assertObjectMatch,
} from "@std/assert";
import fc from "fast-check";
import { proofJson } from "../../src/coach/solution.ts";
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
    const steps = complete(prove({ rules, moves, noun: "move" }));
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

Deno.test("each technique finds what a person would, in a person's words", () => {
  for (
    const [moves, technique, text] of [
      [
        "1234:0b0c",
        "count",
        /holds no digits of the code, so 1, 2, 3 and 4 are out/,
      ],
      [
        "0123:1b1c 4567:1b1c",
        "add-up",
        /That makes all four, so 8 and 9 are out/,
      ],
      ["1234:1b2c 1345:1b1c", "compare", /2 is in.*5 is out/],
    ] as const
  ) {
    const step = complete(
      nextStep(
        { rules: bulls, moves: after(bulls, moves).moves, noun: "move" },
        Knowledge.of(bulls),
      ),
    )!;
    assertEquals(step.technique, technique);
    assertMatch(step.text, text);
  }
});

function caseAfter(moves: string, rules = bulls) {
  return caseOf({ rules, moves: after(rules, moves).moves, noun: "move" });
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

Deno.test("a comparison says what the poorer clue has at most", () => {
  const [{ text }] = complete(prove(caseAfter("1234:1b2c 1345:1b1c")));
  assertMatch(
    text,
    /Move 2 holds two digits, so at most two of 1, 3 and 4 are in/,
  );
});

Deno.test("a game's steps say what one clue says, find a count, and stop", () => {
  const steps = complete(prove(caseAfter("1234:1b0c 5678:1b1c")));
  assertEquals(steps.map(({ text }) => text), [
    "Move 1 has no cows, so each of its digits is in its own place or out. Cross them off in all other places.",
    "Move 1 holds one digit and move 2 holds two others. That makes three. Only 0 and 9 could be added, so exactly one of 0 and 9 is in.",
  ]);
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
      const said = [text, ...links.map((link) => link.text)].join(" ")
        .toLowerCase();
      const counts = said.match(/exactly \w+ of [\d, and]+(is|are) in/g) ?? [];
      if (count) found.push(...counts);
      else {cited +=
          counts.filter((one) => (assert(found.includes(one), one), true))
            .length;}
    }
  }
  assert(cited > 3, `${cited}`);
});

Deno.test("in games, few steps are suppositions, and no one clue needs one", () => {
  const steps = fittingPositions(bulls, 40, (i) => 2 + i % 2).flatMap(
    ({ moves }) => {
      const steps = complete(prove({ rules: bulls, moves, noun: "move" }));
      assertSound(bulls, moves, steps);
      return steps;
    },
  );
  assert(steps.filter(({ links }) => links).length <= 0.2 * steps.length);
  for (const rules of [bulls, mastermind, letters]) {
    for (const { moves } of fittingPositions(rules, 25, () => 1)) {
      const alone = complete(prove({ rules, moves, noun: "move" }));
      assertEquals(alone.filter(({ links }) => links), []);
    }
  }
});

Deno.test("the same step speaks of colours, and of no bulls on a worksheet", () => {
  const first = (evidence: Evidence) => complete(prove(evidence))[0].text;
  assertMatch(
    first(caseAfter("1122:0b0c", mastermind)),
    /no pegs of the code, so red and green are out/,
  );
  assertMatch(
    first(caseAfter("AAAA:<<<<", letters)),
    /has four letters too low, so the first is not A/,
  );
  const sheet = (moves: string) =>
    first({ ...caseAfter(moves), inPlainWords: true });
  assertMatch(
    sheet("1234:0b1c"),
    /has no digits in the right place, so 1 is not first/,
  );
  assertMatch(sheet("1234:1b0c"), /has no right digits in the wrong place/);
  assertMatch(
    sheet("1234:0b0c"),
    /has no right digits, so 1, 2, 3 and 4 are out/,
  );
});

Deno.test("a step with more facts than 45 words can hold names the first few", () => {
  const rules = custom(5, 26, { scoring: "order" });
  const steps = complete(prove(caseAfter("ddddd:<<<<<", rules)));
  steps.forEach(({ text }) => assertReadable(text));
  assertMatch(
    steps.map(({ text }) => text).join(),
    /the first is not 0, 1, 2 or 3, and more/,
  );
});
