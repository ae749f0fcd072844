import { assert, assertEquals } from "@std/assert";
import { everyFact, isTrueOf, opposite } from "../../src/reasoning/fact.ts";
import { Knowledge } from "../../src/reasoning/knowledge.ts";
import { formatCode } from "../../src/rules/code.ts";
import type { Rules } from "../../src/rules/rules.ts";
import {
  censusOf,
  censusOfAll,
  symbolsIn,
} from "../../src/solver/candidates/census.ts";
import { provenFacts } from "../../src/solver/candidates/proven_facts.ts";
import { findSuspects } from "../../src/solver/candidates/suspects.ts";
import { range } from "../../src/support/lists.ts";
import { complete } from "../../src/support/steps.ts";
import {
  after,
  anyPosition,
  anyRules,
  bulls,
  custom,
  forAll,
  hex,
} from "../support/rules.ts";

function naiveCensus(rules: Rules, codes: Uint32Array) {
  const words = Array.from(codes, (code) => rules.unpack(code));
  const symbols = range(rules.symbols.length);
  return {
    seenAt: range(rules.length).map((place) =>
      Uint8Array.from(symbols, (s) => +words.some((word) => word[place] === s))
    ),
    inAll: symbols.map((s) => words.every((word) => word.includes(s))),
  };
}

Deno.test("a census says which symbols stand where, with a list of the secrets or without", () => {
  const varied = anyRules(800).filter(({ symbols }) => symbols.length > 2);
  forAll(varied, 100, (rules) => {
    const { codes } = after(rules);
    assertEquals(censusOf(rules, codes), naiveCensus(rules, codes));
    assertEquals(censusOfAll(rules), naiveCensus(rules, codes));
  });
});

Deno.test("a census of a long list misses nothing", () => {
  const { codes } = after(hex, "012345:0b0c");
  assertEquals(censusOf(hex, codes), naiveCensus(hex, codes));
  assertEquals(symbolsIn(hex, codes).join(""), "0000001111111111");
  // One rare code at the end has a half that no other has.
  for (const rare of [[0, 7, 8, 9, 10, 11], [6, 7, 8, 9, 10, 0]]) {
    const { seenAt } = censusOf(
      hex,
      Uint32Array.from([...codes, hex.pack(rare)]),
    );
    assertEquals(seenAt.map(([zero]) => zero), rare.map((s) => +(s === 0)));
  }
});

Deno.test("the proven facts are true of every candidate, and leave out nothing that is", () => {
  forAll(anyPosition(600), 100, ({ rules, candidates }) => {
    const proven = complete(provenFacts(candidates));
    const known = Knowledge.of(rules).with(proven);
    for (const fact of everyFact(rules).flatMap((f) => [f, opposite(f)])) {
      const holds = candidates.codes.every((code) =>
        isTrueOf(rules, fact, code)
      );
      assertEquals(known.has(fact), holds, JSON.stringify(fact));
    }
  });
});

Deno.test("the most telling facts come first, and none that they imply", () => {
  const facts = complete(
    provenFacts(after(bulls, "0123:0b0c 4567:3b0c 4568:3b0c")),
  );
  assertEquals(
    facts.map(({ symbol, place, present }) => [symbol, place, present]),
    [[4, 0, true], [5, 1, true], [6, 2, true], [9, 3, true]],
  );
  const everyDigit = custom(7, 7, { repeats: false });
  assert(
    complete(provenFacts(after(everyDigit))).every(({ present }) => present),
  );
});

Deno.test("a slip of the finger is a swap of neighbours, or else the nearest key", () => {
  const meant = (moves: string) =>
    complete(findSuspects(after(bulls, moves))).find(({ index }) =>
      index === 1
    )!
      .meant.map((code) => formatCode(bulls, code));
  assertEquals(meant("0123:4b0c 0132:4b0c"), ["0123"]);
  assertEquals(meant("0123:4b0c 1023:4b0c"), ["0123"]);
  assertEquals(meant("0123:4b0c 0129:4b0c"), ["0123"]);
  assertEquals(meant("0129:4b0c 0125:4b0c"), ["0129"]);
  assertEquals(meant("0123:4b0c 3456:0b0c"), ["7456", "8456", "9456"]);
});

Deno.test("long lists are worked out in steps, so that Ctrl-C is heard", () => {
  const left = after(hex, "012345:0b2c 6789ab:0b2c");
  assert([...left.prepare()].length > 10);
  assertEquals([...left.prepare()].length, 0);
  assertEquals(left.spread(2), [left.at(0), left.at(left.size / 2)]);
});
