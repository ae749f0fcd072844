// A fault in the choice of steps leaves a proof true, but longer, slower or less well lit.
// So these tests add up what there is to read and to do. The figures are measured: change them along with a technique.
import { assertEquals } from "@std/assert";
import { buildTo } from "../../src/reasoning/building.ts";
import { clashesOf } from "../../src/reasoning/cases.ts";
import { everyFact, opposite } from "../../src/reasoning/fact.ts";
import { Knowledge } from "../../src/reasoning/knowledge.ts";
import { nextStep, prove } from "../../src/reasoning/proof.ts";
import type { Link, ProofStep } from "../../src/reasoning/proof_step.ts";
import { moveAgainst } from "../../src/rules/move.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { range, sum } from "../../src/support/lists.ts";
import { Random } from "../../src/support/random.ts";
import type { Steps } from "../../src/support/steps.ts";
import { bulls, custom, letters, mastermind } from "../support/rules.ts";

/** Adds up some links: how many there are, and their letters, facts, clues and lit tiles. */
function sizeOf(steps: readonly (Link & Partial<ProofStep>)[]) {
  const links = steps.flatMap((step) => [step, ...step.links ?? []]);
  return [
    links.length,

    sum(links.map(({ facts }) => facts.length)),
    sum(links.flatMap(({ clues }) => clues.map((clue, i) => clue * i + 1))),
    sum(
      links.flatMap(({ tiles }) =>
        tiles.map(({ clue, place }) => 1 + clue + place)
      ),
    ),
  ].join(" ");
}

/** The sizes of the proofs, hints, builds and clashes of some random games, and the pauses that they took. */
function effortsIn(rules: Rules, games: number) {
  const random = new Random("effort");
  let pauses = 0;
  function counting<T>(steps: Steps<T>) {
    for (let step = steps.next();; step = steps.next(), pauses++) {
      if (step.done) return step.value;
    }
  }
  const positions = range(games).map((game) => {
    const secret = rules.secrets.draw(random);
    const moves = range(2 + game % 5).map(() =>
      moveAgainst(rules, rules.guesses.draw(random), secret)
    );
    return {
      secret,
      evidence: {
        rules,
        moves,
        noun: "clue" as const,
        inPlainWords: game % 3 === 0,
      },
    };
  });
  const start = Knowledge.of(rules);
  const anyMarks = (count: number) =>
    range(count).reduce((known) => {
      const open = everyFact(rules).filter((fact) => known.isOpen(fact));
      const fact = open.length > 0 ? [random.pick(open)] : [];
      return known.with(random.below(2) ? fact : fact.map(opposite));
    }, start);
  const proofs = positions.flatMap(({ evidence }) => counting(prove(evidence)));
  const hints = positions.flatMap(({ evidence }) =>
    counting(nextStep(evidence, start)) ?? []
  );
  const builds = positions.flatMap(({ evidence, secret }) =>
    counting(buildTo(secret, evidence, start)).steps
  );
  const clashes = positions.flatMap(({ evidence }) =>
    [2, 4, 7].flatMap((count) => clashesOf(evidence, anyMarks(count)))
  );
  return [...[proofs, hints, builds, clashes].map(sizeOf), pauses].join(" / ");
}

for (
  const [name, rules, games, expected] of [
    [
      "bulls",
      bulls,
      25,
      "130 357 351 1442 / 28 137 61 543 / 118 359 94 721 / 97 0 92 549 / 7840",
    ],
    [
      "mastermind",
      mastermind,
      20,
      "98 231 125 901 / 23 71 43 308 / 88 223 70 668 / 90 0 73 707 / 7793",
    ],
    [
      "letters",
      letters,
      15,
      "52 111 65 470 / 15 65 37 281 / 50 130 47 738 / 77 0 63 264 / 3537",
    ],
    [
      "few digits with no leading zero",
      custom(3, 5, { repeats: false, noLeadingZero: true, freeGuesses: true }),
      25,
      "104 180 143 584 / 25 59 68 246 / 97 201 78 529 / 129 0 114 455 / 5804",
    ],
    [
      "exact scoring",
      custom(3, 4, { scoring: "exact" }),
      15,
      "45 102 141 454 / 15 70 111 342 / 63 119 51 123 / 52 0 34 76 / 2295",
    ],
  ] as const
) {
  Deno.test(`reasoning about ${name} is as short, as lit and as quick as it was measured`, () => {
    assertEquals(effortsIn(rules, games), expected);
  });
}
