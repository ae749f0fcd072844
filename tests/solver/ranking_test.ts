import { assert, assertEquals, assertMatch } from "@std/assert";
import fc from "fast-check";
import { score } from "../../src/rules/move.ts";
import { Appraiser } from "../../src/solver/exact/appraiser.ts";
import { rankGuesses } from "../../src/solver/ranking.ts";
import { sum } from "../../src/support/lists.ts";
import { complete } from "../../src/support/steps.ts";
import { appTest } from "../support/app.ts";
import { naiveSearch } from "../support/naive_search.ts";
import {
  after,
  anyPosition,
  custom,
  everyCode,
  forAll,
  naiveCodes,
  naiveReply,
  superMastermind,
} from "../support/rules.ts";
import { assertSays, MESSAGES } from "../wording/messages.ts";

Deno.test("a ranking has the totals of a naive search, and leaves out no better kind of guess", () => {
  let full = 0;
  const positions = anyPosition(130, 2).filter(({ rules, candidates }) =>
    rules.symbols.length <= 5 && rules.length > 1 && candidates.size <= 30
  );
  forAll(
    fc.tuple(positions, fc.boolean()),
    120,
    ([{ rules, candidates }, consistent]) => {
      const codes = [...candidates.codes];
      const { best } = naiveSearch(rules, consistent);
      const naive = (guess: number) => {
        const groups = Map.groupBy(
          codes.filter((code) => code !== guess),
          (code) => score(rules, guess, code),
        );
        const sizes = [...groups.values()].map(({ length }) => length).sort();
        const total = sizes[0] === codes.length ? Infinity : codes.length +
          sum([...groups.values()].map((group) => best(group, Infinity)));
        return { total, kind: `${total} ${sizes}` };
      };
      const kinds = new Map(
        (consistent ? codes : everyCode(rules, "guesses")).map(naive).map((
          { kind, total },
        ) => [kind, total]),
      );
      const totals = [...kinds.values()].filter(Number.isFinite).sort((a, b) =>
        a - b
      ).slice(0, 5);

      const { guesses } = complete(
        rankGuesses(candidates, new Appraiser(rules, consistent), codes[0]),
      );
      assertEquals(guesses.map(({ total }) => total), totals);
      assertEquals(guesses.map(({ guess }) => naive(guess).total), totals);
      assertEquals(
        guesses.map(({ cost }) => cost),
        totals.map((total) => (total - totals[0]) / codes.length),
      );
      full += Number(totals.length === 5);
    },
  );
  assert(full > 10, `${full}`);
});

appTest("with no moves, solve --rank ranks the openings", async (box) => {
  const ranked = async (flags: string) =>
    (await box.json(`solve --rank ${flags}`)).ranking.map((
      { guess, total }: Record<string, string>,
    ) => `${guess} ${total}`);
  assertEquals(await ranked("--rules mastermind"), [
    "1123 5625",
    "1234 5673",
    "1122 5702",
    "1112 5791",
    "1111 6318",
  ]);
  assertEquals(await ranked(""), ["0123 26274"]);
  assertEquals(await ranked("1234:4b0c"), []);
  assertMatch(
    (await box.run("solve --rank --rules mastermind")).out,
    /^1234 .* 5,673 +4.377 +0.037\n[^]*\n1=red {2}2=green/m,
  );
});

appTest(
  "a ranking has the figures of the textbooks, within 80 columns",
  async (box) => {
    const { ranking } = await box.json("solve --rank --rules mastermind");
    const { guess, largest, expected, groups } = ranking[2];
    assertEquals([guess, largest, expected.toFixed(1), groups], [
      "1122",
      256,
      "204.5",
      13,
    ]);
    const { out } = await box.run("solve --rank --rules mastermind");
    assertMatch(
      out,
      /^1122 +\w+ +256 +204.5 +13 +2.885/m,
    );
    const { lines } = await box.run("solve --rank --rules super");
    const table = lines.slice(lines.indexOf("") + 1);
    assertMatch(table.join("\n"), /^11223 +\w+ +7,105 +4,358 +20 +[\d.]+$/m);
    assert(table.every(({ length }) => length <= 80));
  },
);

appTest(
  "a ranking that can't be exact goes by information, and says so",
  async (box) => {
    const { ranking } = await box.json("solve --rank --rules super");
    const secrets = naiveCodes(superMastermind);
    const bitsOf = (guess: string) =>
      sum(
        [
          ...Map.groupBy(
            secrets,
            (secret) => naiveReply(superMastermind, guess, secret),
          ).values(),
        ]
          .map(({ length }) =>
            length / secrets.length * Math.log2(secrets.length / length)
          ),
      );
    const expected = [
      "11111",
      "11112",
      "11122",
      "11123",
      "11223",
      "11234",
      "12345",
    ].map(bitsOf).sort().reverse();
    for (const [i, { total, cost, bits }] of ranking.entries()) {
      assertEquals([total, cost, bits.toFixed(6)], [
        null,
        null,
        expected[i].toFixed(6),
      ]);
    }
    assertEquals(ranking.length, 5);
    assertSays(
      (await box.run("solve --rank --rules hex 012345:1b2c")).out,
      MESSAGES.rankedByInformation,
    );
  },
);

Deno.test("of two guesses that tell as much, the one that can win ranks first", () => {
  const candidates = after(custom(2, 4, { repeats: false }), "01:0b0c");
  const { guesses } = complete(
    rankGuesses(
      candidates,
      { consistent: false, *rank() {} } as unknown as Appraiser,
      0,
    ),
  );
  assertEquals(guesses[0].bits, guesses[1].bits);
  assertEquals([
    candidates.has(guesses[0].guess),
    candidates.has(guesses[1].guess),
  ], [true, false]);
});
