import { assert, assertEquals } from "@std/assert";
import { parseCode } from "../../src/rules/code.ts";
import { Advisor, roundsLeft } from "../../src/solver/advisor.ts";
import { Appraiser } from "../../src/solver/exact/appraiser.ts";
import { Lookahead } from "../../src/solver/exact/lookahead.ts";
import { Memo } from "../../src/solver/exact/memo.ts";
import { OptionQueue } from "../../src/solver/exact/option_queue.ts";
import { SharedFindings } from "../../src/solver/exact/shared_findings.ts";
import { SizeBounds } from "../../src/solver/exact/size_bounds.ts";
import { taskFor } from "../../src/solver/exact/task.ts";
import { AlikeGuesses } from "../../src/solver/symmetry/alike_guesses.ts";
import { SetNamer } from "../../src/solver/symmetry/set_namer.ts";
import { refusalOf } from "../../src/support/errors.ts";
import { range, sum } from "../../src/support/lists.ts";
import { Random } from "../../src/support/random.ts";
import { complete } from "../../src/support/steps.ts";
import { naiveSearch } from "../support/naive_search.ts";
import {
  after,
  anyPosition,
  bulls,
  custom,
  everyCode,
  forAll,
  hex,
  mastermind,
} from "../support/rules.ts";
import { assertSays } from "../wording/messages.ts";
import fc from "fast-check";

const unknown = () => ({ bound: 0, exact: false, surveyed: false });

Deno.test("a size bound finds one secret at once, then one for each reply, and so on", () => {
  // Mastermind has 13 replies besides the winning one.
  const bounds = new SizeBounds(mastermind, 200, () => 1);
  assertEquals(
    [0, 1, 2, 14, 15, 183, 184].map((size) => bounds.ofSize[size]),
    [0, 1, 3, 27, 30, 534, 538],
  );
  assertEquals([bounds.ofParts(5, 5), bounds.ofParts(5, 3)], [5, 7]);
  // Of seven with all four symbols, one wins and the others make three pairs.
  assertEquals(bounds.ofFamily(Int32Array.of(2, 3, 0, 0, 7)), 3 + 4 + 9);
});

Deno.test("guesses are handed out once each, by rising bound, and the lowest bound is the least of them", () => {
  const open = anyPosition(300).filter(({ candidates }) => candidates.size > 2);
  forAll(open, 80, ({ rules, candidates }) => {
    const bounds = new SizeBounds(rules, candidates.size, () => 1);
    const lookahead = new Lookahead(rules, false, 1, bounds);
    lookahead.load([...candidates.codes]);
    const expected = everyCode(rules, "guesses").flatMap((guess) => {
      const sizes = [...candidates.groupSizes(guess)];
      if (sizes.includes(candidates.size)) return [];
      const rest = sizes.slice(0, -1).map((size) => bounds.ofSize[size]);
      return { guess, bound: candidates.size + sum(rest) };
    }).sort((a, b) => a.bound - b.bound);
    const least = expected[0].bound;
    assertEquals(lookahead.lowestBound(0), least);
    const [queue, given] = [new OptionQueue(lookahead), [] as typeof expected];
    for (let one; (one = queue.next(least + 3));) {
      given.push({ guess: one.guess, bound: one.bound });
    }
    assert(given.every(({ bound }, i) => !i || bound >= given[i - 1].bound));
    assertEquals(
      given.sort((a, b) => a.bound - b.bound || a.guess - b.guess),
      expected.filter(({ bound }) => bound < least + 3),
    );
  });
});

Deno.test("a set keeps its name under nearly every relabelling, and no other set has it", () => {
  for (const rules of [bulls, mastermind, hex, custom(8, 8)]) {
    const [namer, random] = [new SetNamer(rules), new Random(1)];
    const names = new Set<string>();
    const kept = range(100).filter(() => {
      const codes = range(20).map(() => rules.secrets.draw(random));
      const places = random.shuffled(range(rules.length));
      const symbols = random.shuffled(range(rules.symbols.length));
      const other = random.shuffled(codes).map((code) =>
        rules.pack(places.map((place) => symbols[rules.symbolAt(code, place)]))
      );
      names.add(namer.name(codes));
      return namer.name(codes) === namer.name(other);
    });
    assertEquals(names.size, 100);
    assert(kept.length >= (rules === hex ? 30 : 50), `${kept.length}`);
  }
});

Deno.test("symmetry leaves one guess of each kind", () => {
  const kinds = (moves: string, most = Infinity) => {
    const { rules, guesses, codes } = after(bulls, moves);
    return new AlikeGuesses(rules, guesses, codes).lowestGuesses(most)?.length;
  };
  // A second guess has 20 kinds, the first guess among them. With its digits out, only their number tells.
  assertEquals(
    [kinds("0123:0b2c"), kinds("0123:0b2c", 20), kinds("0123:0b2c", 19)],
    [20, 20, undefined],
  );
  assertEquals(kinds("0123:0b0c"), 5);
});

Deno.test("a thread learns the best that any has found, and is turned away from a set in use", () => {
  const table = SharedFindings.forThreads(2);
  const other = new SharedFindings(table.buffer);
  assertEquals(other.threads, 2);
  const learnt = (name: string) => {
    const finding = unknown();
    other.join(name, finding, false)!();
    return finding;
  };
  const own = { ...unknown(), bound: 7 };
  const leave = table.join("abc", own, true)!;
  assertEquals(other.join("abc", unknown(), true), undefined);
  assertEquals(learnt("abc"), own);
  Object.assign(own, { bound: 9, surveyed: true });
  leave();
  assertEquals(learnt("abc"), own);
  assert(other.join("abc", unknown(), true));
  for (const name of ["ab", "abd", "abcd"]) {
    assertEquals(learnt(name), unknown());
  }
  const findings = [
    { bound: 9, exact: true, surveyed: true },
    { bound: Infinity, exact: false, surveyed: true },
    { bound: 2 ** 30, exact: true, surveyed: false },
  ];
  findings.forEach((finding, i) => table.join(`${i}`, { ...finding }, true)!());
  assertEquals(["0", "1", "2"].map(learnt), [
    findings[0],
    findings[1],
    // That total is too large to share, so it is only a bound.
    { bound: 2 ** 28 - 1, exact: false, surveyed: false },
  ]);
});

Deno.test("the shared table keeps many sets apart", () => {
  const table = SharedFindings.forThreads(1);
  const bounds = (known: (i: number) => number) =>
    range(30_000).map((i) => {
      const finding = { ...unknown(), bound: known(i) };
      table.join(`set ${i * 7919}`, finding, true)!();
      return finding.bound;
    });
  bounds((i) => i);
  assertEquals(bounds(() => 0), range(30_000));
});

Deno.test("a memo keeps what fits in its size, and a new finding knows nothing", () => {
  const memo = new Memo(100_000);
  const names = range(250).map((i) => `name ${i}`);
  names.forEach((name, i) => memo.findingFor(name, i));
  assertEquals(names.map((name) => memo.findingFor(name, 0).bound), range(250));
  const { exact, surveyed } = memo.findingFor("new", 0);
  assertEquals([exact, surveyed], [false, false]);
});

Deno.test("an appraisal is the naive total, whatever guess is known beforehand", () => {
  const small = anyPosition(130).filter(({ candidates: { size } }) =>
    size > 2 && size <= 14
  );
  forAll(fc.tuple(small, fc.boolean()), 60, ([position, consistent]) => {
    const { rules, candidates, guess } = position;
    const appraiser = new Appraiser(rules, consistent);
    const total = complete(appraiser.appraise(candidates, guess))!;
    const best = complete(appraiser.best(candidates, { guess, total }))!;
    const naive = naiveSearch(rules, consistent);
    assertEquals(best.total, naive.best([...candidates.codes], Infinity));
    assert(!consistent || candidates.has(best.guess));
  });
});

Deno.test("an appraiser gives nothing where the work or the set is too large", () => {
  const hurried = new Appraiser(bulls, false, undefined, 1e5);
  const patient = new Appraiser(bulls, false);
  const [some, all] = [after(bulls, "0123:0b0c"), after(bulls)];
  const opening = parseCode(bulls, "4567");
  for (const [appraiser, left] of [[hurried, some], [patient, all]] as const) {
    assertEquals(complete(appraiser.best(left)), undefined);
    assertEquals(complete(hurried.rank(left, 2)), undefined);
  }
  assertEquals(complete(hurried.appraise(all, opening)), undefined);
  assertEquals(complete(patient.best(some))!.total, 1446);
  assertEquals(patient.hasBook, false);
});

Deno.test("on hex an appraiser trusts candidates alone only where no probe could do better", () => {
  const appraiser = new Appraiser(hex, false);
  const pair = after(hex, "012345:4b2c 102345:3b3c 210345:3b3c");
  const best = complete(appraiser.best(pair));
  assert(!best || best.total <= 2 * pair.size);
  // Ten codes that differ in one place: candidates find them one by one.
  const row = after(hex, "012345:5b0c 012346:5b0c");
  assertEquals(complete(appraiser.best(row)), undefined);
  assertEquals(complete(appraiser.rank(row, 2)), undefined);
  assertEquals(complete(new Appraiser(hex, true).best(row))!.total, 45);
  const two = after(hex, "012345:4b2c 012354:3b3c 012435:3b3c 102345:3b3c");
  assertEquals(complete(appraiser.best(two))!.total, 2 * two.size - 1);
});

Deno.test("Expert searches exactly where the set and the rules are small enough", () => {
  const methodOf = (position: ReturnType<typeof after>, consistent = false) =>
    new Advisor(consistent).advise(position).method;
  const row = after(hex, "012345:5b0c 012346:5b0c");
  assertEquals(
    [
      methodOf(after(bulls, "0123:0b0c")),
      methodOf(after(bulls, "0123:1b0c")),
      methodOf(row),
      methodOf(row, true),
      methodOf(after(hex, "012345:4b0c"), true),
    ],
    ["exact", "heuristic", "heuristic", "exact", "heuristic"],
  );
  const rules = custom(2, 3, { rounds: 2 });
  assertEquals(
    range(4).map((moves) => roundsLeft(after(rules, "00:0b0c ".repeat(moves)))),
    [2, 1, Infinity, Infinity],
  );
});

Deno.test("a proof takes 10,000 codes and an effort 50,000, and no more", () => {
  const refusal = (length: number, symbols: number, effort?: number) =>
    refusalOf(() => taskFor(custom(length, symbols), { effort }))?.message;
  assertEquals(refusal(4, 10), undefined);
  assertSays(refusal(4, 11)!, "14,641");
  assertEquals(refusal(4, 14, 1), undefined);
  assertSays(refusal(4, 15, 1)!, "50,625");
});
