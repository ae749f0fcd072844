import {
  assert,
  assertEquals,
  assertNotStrictEquals,
  assertStrictEquals,
} from "@std/assert";
import fc from "fast-check";
import type { Rules } from "../src/rules/rules.ts";
import { score, winningReply } from "../src/rules/scoring.ts";
import { ExactSearch } from "../src/solver/exact_search.ts";
import { Memo } from "../src/solver/memo.ts";
import { Optimizer } from "../src/solver/optimizer.ts";
import { complete, tallyOf } from "../src/solver/strategy.ts";
import {
  after,
  anyPosition,
  anyRules,
  custom,
  everyCode,
  forAll,
  letters,
  mastermind,
} from "./support/rules.ts";

function optimum(rules: Rules, { consistent = false, rounds = Infinity } = {}) {
  const optimizer = new Optimizer(after(rules), { consistent, rounds });
  const strategy = complete(optimizer.run());
  if (!strategy) return Infinity;
  const { games, total, worst } = tallyOf(after(rules), strategy);
  assertEquals([games, total], [rules.count, optimizer.best]);
  assert(worst <= rounds);
  return total;
}

/** Tries every guess in every position, with no bounds and no symmetry. */
function naiveOptimum(
  rules: Rules,
  start: number[],
  consistent: boolean,
  rounds: number,
) {
  const all = everyCode(rules);
  const known = new Map<string, number>();
  const cost = (codes: number[], left: number): number => {
    if (left < 1) return Infinity;
    if (codes.length === 1) return 1;
    const key = `${left} ${codes}`;
    if (known.has(key)) return known.get(key)!;
    let best = Infinity;
    for (const guess of consistent ? codes : all) {
      const groups = Map.groupBy(codes, (code) => score(rules, guess, code));
      if (groups.size === 1) continue;
      groups.delete(winningReply(rules));
      const costs = [...groups.values()].map((group) => cost(group, left - 1));
      best = Math.min(best, costs.reduce((a, b) => a + b, codes.length));
    }
    known.set(key, best);
    return best;
  };
  return cost(start, rounds);
}

const anyCap = fc.constantFrom(1, 2, 3, 4, 5, Infinity, Infinity);

Deno.test("the search proves the known best totals", () => {
  const distinct = { repeats: false };
  assertEquals(
    [2, 3, 4, 5, 6].map((symbols) => optimum(custom(4, symbols))),
    [44, 246, 905, 2463, 5625],
  );
  assertEquals(optimum(custom(3, 10, distinct)), 3575);
  assertEquals(optimum(custom(4, 8, distinct)), 7817);
  assertEquals(optimum(custom(2, 4, distinct)), 30);
  assertEquals(optimum(mastermind, { rounds: 5 }), 5626);
});

Deno.test("letters takes 938, or 940 with candidates; 5 rounds do, 4 never", () => {
  for (const [consistent, total] of [[false, 938], [true, 940]] as const) {
    assertEquals(
      [Infinity, 5, 4].map((rounds) =>
        optimum(letters, { consistent, rounds })
      ),
      [total, total, Infinity],
    );
  }
});

Deno.test("the optimum is that of a naive search, on random small rules", () => {
  const small = anyRules(40).filter((rules) => rules.symbols.length <= 7);
  forAll(
    fc.tuple(small, fc.boolean(), anyCap),
    150,
    ([rules, consistent, rounds]) => {
      assertEquals(
        optimum(rules, { consistent, rounds }),
        naiveOptimum(rules, everyCode(rules), consistent, rounds),
      );
    },
  );
});

Deno.test("the optimum is that of a naive search, part-way through games", () => {
  const midGame = anyPosition(400).filter(({ rules, candidates: { size } }) =>
    rules.length > 2 && size > 3 && size <= 24
  );
  forAll(
    fc.tuple(midGame, fc.boolean(), anyCap),
    80,
    ([game, consistent, left]) => {
      const { rules, candidates } = game;
      const rounds = candidates.moves.length + left;
      const goal = { budget: Infinity };
      complete(
        new ExactSearch(candidates, { consistent, rounds }).solve(
          candidates,
          goal,
        ),
      );
      assertEquals(
        goal.budget,
        naiveOptimum(rules, [...candidates.codes], consistent, left),
      );
    },
  );
});

Deno.test("a full memo forgets what has gone longest unused", () => {
  const memo = new Memo(10_000);
  const [used, unused] = [memo.findingFor("a", 1), memo.findingFor("b", 1)];
  for (let i = 0; i < 1000; i++) {
    memo.findingFor(`${i}`, 1);
    assertStrictEquals(memo.findingFor("a", 1), used);
  }
  assertNotStrictEquals(memo.findingFor("b", 1), unused);
});
