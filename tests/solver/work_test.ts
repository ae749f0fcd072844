// A fault in a bound, an order or a symmetry leaves every answer right, and only costs time.
// So these tests count work. The figures are measured: change them along with the search.
import { assert, assertEquals } from "@std/assert";
import { formatCode } from "../../src/rules/code.ts";
import {
  ExactSearch,
  LATE_PRICE,
} from "../../src/solver/exact/exact_search.ts";
import { Optimizer } from "../../src/solver/exact/optimizer.ts";
import { SharedFindings } from "../../src/solver/exact/shared_findings.ts";
import { heuristicGuess } from "../../src/solver/heuristic/heuristic_guess.ts";
import { entropy } from "../../src/solver/heuristic/metrics.ts";
import {
  after,
  bulls,
  custom,
  hex,
  letters,
  mastermind,
} from "../support/rules.ts";

const FREE = { consistent: false, rounds: Infinity };

Deno.test("an exact search does no more work than it needs, and counts all of it", () => {
  const late = { rounds: 3, latePrice: LATE_PRICE };
  const noZero = custom(3, 7, { repeats: false, noLeadingZero: true });
  const long = custom(5, 3);
  // Each row ends with the positions tried, the candidates scored and the pauses.
  for (
    const [all, constraints, ...figures] of [
      [after(custom(4, 5)), {}, 81, 4011770, 434],
      [after(bulls, "0123:0b0c"), {}, 40, 5294872, 182],
      [after(bulls, "0123:1b0c"), { consistent: true }, 27, 608777, 95],
      [after(custom(3, 7)), { rounds: 5 }, 128, 3246551, 562],
      [after(custom(3, 6)), late, 22, 239126, 71],
      [after(letters), {}, 302, 19227519, 1217],
      [after(custom(3, 4, { scoring: "exact" })), {}, 78, 885120, 223],
      [after(noZero), {}, 32, 345836, 125],
      [after(long), {}, 27, 422787, 80],
    ] as const
  ) {
    const search = new ExactSearch(all, { ...FREE, ...constraints });
    const pauses = [...search.improvements(all, Infinity)].length;
    assertEquals([search.positions, search.work, pauses], figures);
  }
});

Deno.test("a search remembers what it has proved, and a low budget ends it early", () => {
  const all = after(custom(4, 5));
  const search = new ExactSearch(all, FREE);
  const workOf = (budget: number) => {
    const before = search.work;
    const found = [...search.improvements(all, budget)].findLast(Boolean);
    return { total: found?.total, work: search.work - before };
  };
  const [hopeless, short, first, again] = [1000, 2463, 2464, Infinity].map(
    workOf,
  );
  assertEquals(hopeless, { total: undefined, work: 0 });
  assertEquals([short.total, first.total, again.total], [
    undefined,
    2463,
    2463,
  ]);
  assert(again.work < short.work / 5, `${again.work} of ${short.work}`);
  assertEquals(workOf(2463), { total: undefined, work: 0 });
});

Deno.test("a search of limited width tries only its shortlist", () => {
  const all = after(mastermind);
  const search = new ExactSearch(all, FREE, { width: () => 2 });
  const { total } = [...search.improvements(all, Infinity)].findLast(Boolean)!;
  assertEquals([search.positions, search.work], [203, 9400913]);
  assert(total >= 5625 && total < 5660, `${total}`);
});

Deno.test("each step up in effort buys its share of positions", () => {
  const figuresOf = (effort?: number) => {
    const optimizer = new Optimizer(after(custom(4, 5)), FREE);
    const pauses = [...effort ? optimizer.improve(effort) : optimizer.prove()];
    return [optimizer.best.total, optimizer.positions, pauses.length];
  };
  assertEquals([1e-9, 0.004, 0.02, 0.1, undefined].map(figuresOf), [
    [2471, 3, 635],
    [2464, 54, 994],
    [2464, 297, 2797],
    [2463, 459, 4119],
    [2463, 86, 1271],
  ]);
});

Deno.test("two threads share out the positions of a proof", () => {
  const [all, shared] = [after(custom(4, 5)), SharedFindings.forThreads(2)];
  const threads = [new Optimizer(all, FREE), new Optimizer(all, FREE)];
  let runs = threads.map((thread) => thread.prove(shared));
  while (runs.length > 0) runs = runs.filter((run) => !run.next().done);
  assertEquals(threads.map(({ positions }) => positions), [57, 71]);
});

Deno.test("a heuristic ranks few guesses, and chooses those of the release", () => {
  const noZero = custom(6, 8, { noLeadingZero: true });
  for (
    const [rules, moves, consistent, ...expected] of [
      [bulls, "0123:0b2c", false, "1435", 26],
      [bulls, "0123:0b2c", true, "1435", 3],
      [bulls, "0123:2b2c", false, "0214", 34],
      [mastermind, "1122:0b0c", false, "3345", 35],
      [letters, "", false, "BBCC", 105],
      [hex, "", false, "012345", 0],
      [hex, "012345:1b2c 106789:0b3c", false, "615d47", 2082],
      [hex, "012345:1b2c 106789:0b3c", true, "0c9274", 1842],
      [hex, "012345:1b2c 106789:0b3c 2a6b10:1b1c", false, "792f15", 2025],
      [noZero, "112233:1b2c 451167:0b3c", false, "160722", 1879],
    ] as const
  ) {
    let ranked = 0;
    const metric = (sizes: Int32Array) => (ranked++, entropy(sizes));
    const guess = heuristicGuess(after(rules, moves), metric, consistent);
    assertEquals([formatCode(rules, guess), ranked], expected);
  }
});
