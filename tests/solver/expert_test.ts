import { assert, assertEquals, assertObjectMatch } from "@std/assert";
import fc from "fast-check";
import bullsConsistent from "../../data/bulls-consistent.json" with {
  type: "json",
};
import noZeroConsistent from "../../data/bulls-no-leading-zero-consistent.json" with {
  type: "json",
};
import noZeroTree from "../../data/bulls-no-leading-zero.json" with {
  type: "json",
};
import bullsTree from "../../data/bulls.json" with { type: "json" };
import lettersConsistent from "../../data/letters-consistent.json" with {
  type: "json",
};
import lettersTree from "../../data/letters.json" with { type: "json" };
import mastermindConsistent from "../../data/mastermind-consistent.json" with {
  type: "json",
};
import mastermindTree from "../../data/mastermind.json" with { type: "json" };
import superConsistent from "../../data/super-consistent.json" with {
  type: "json",
};
import superTree from "../../data/super.json" with { type: "json" };
import { Evaluation } from "../../src/ai/evaluation.ts";
import { LEVELS } from "../../src/ai/levels.ts";
import { createGame } from "../../src/game/modes.ts";
import { formatCode } from "../../src/rules/code.ts";
import { RULE_SETS } from "../../src/rules/rule_sets.ts";
import { Rules } from "../../src/rules/rules.ts";
import { score } from "../../src/rules/move.ts";
import { Advisor } from "../../src/solver/advisor.ts";
import { entropyOrWin } from "../../src/solver/heuristic/metrics.ts";
import type { BookNode } from "../../src/solver/strategy/book.ts";
import { loadAdvisor, loadBook } from "../../src/storage/books.ts";
import { complete } from "../../src/support/steps.ts";
import { appTest } from "../support/app.ts";
import {
  after,
  anyPosition,
  bulls,
  custom,
  everyCode,
  forAll,
  hex,
  letters,
  mastermind,
  naiveReply,
  superMastermind,
} from "../support/rules.ts";
import {
  assertDoesNotSay,
  assertSays,
  find,
  MESSAGES,
} from "../wording/messages.ts";

const superInSeven = new Rules({ ...RULE_SETS.super, rounds: 7 });
const noZero = new Rules({ ...RULE_SETS.bulls, noLeadingZero: true });

function secretsOf(rules: Rules) {
  return everyCode(rules).map((code) => formatCode(rules, code));
}

async function reverseGames(rules: Rules, secrets: string[], seed: number) {
  const settings = {
    seed,
    consistent: true,
    book: await loadBook(rules, true),
  };
  return secrets.map((secret) => {
    const game = createGame({
      id: "",
      mode: "reverse",
      level: "expert",
      rules,
      ...settings,
    }, settings.book);
    while (!game.outcome) {
      const { guess } = game.question as { guess: number };
      assert(game.candidates.has(guess));
      game.answer(naiveReply(rules, formatCode(rules, guess), secret));
    }
    return game;
  });
}

for (
  const [name, rules, consistent, file, total] of [
    ["bulls", bulls, false, bullsTree, 26274],
    ["bulls", bulls, true, bullsConsistent, 26688],
    ["mastermind", mastermind, false, mastermindTree, 5625],
    ["mastermind", mastermind, true, mastermindConsistent, 5660],
    ["letters", letters, false, lettersTree, 938],
    ["letters", letters, true, lettersConsistent, 940],
    ["bulls with no leading zero", noZero, false, noZeroTree, 23283],
    ["bulls with no leading zero", noZero, true, noZeroConsistent, 23620],
    ["super within seven", superInSeven, false, superTree, 178339],
    ["super", superMastermind, true, superConsistent, 179929],
  ] as const
) {
  const title = `${name}${consistent ? ", candidates only" : ""}`;

  Deno.test(`the tree finds every secret by the plain scorer: ${title}`, () => {
    let guesses = 0;
    for (const secret of secretsOf(rules)) {
      const played: string[] = [];
      for (let node = file.tree as unknown as BookNode;;) {
        const [guess, next] = typeof node === "string" ? [node, {}] : node;
        const agrees = (old: string) =>
          naiveReply(rules, old, guess) === naiveReply(rules, old, secret);
        assert(!consistent || played.every(agrees));
        played.push(guess);
        if (guess === secret) break;
        node = next[naiveReply(rules, guess, secret)];
      }
      assert(played.length <= rules.rounds);
      guesses += played.length;
    }
    assertEquals([guesses, file.total], [total, total]);
  });

  Deno.test(`Expert keeps to the tree's total under any symmetry: ${title}`, async () => {
    for (const seed of rules.length === 5 ? [1] : [1, 2, 3]) {
      const settings = {
        seed,
        consistent,
        book: await loadBook(rules, consistent),
      };
      const tally = complete(
        new Evaluation(rules, settings.seed).play(LEVELS.expert, settings),
      );
      assertEquals([tally.total, tally.lost], [total, 0]);
    }
  });
}

Deno.test("Expert never loses letters in reverse, guessing candidates only", async () => {
  for (const game of await reverseGames(letters, secretsOf(letters), 1)) {
    assertEquals(game.outcome, "loss");
  }
});

Deno.test("no letters secret always takes Expert longest", async () => {
  let hardest = secretsOf(letters);
  for (let seed = 0; seed < 40; seed++) {
    const games = await reverseGames(letters, hardest, seed);
    hardest = hardest.filter((_, i) => games[i].played === 5);
  }
  assertEquals(hardest, []);
});

Deno.test("Expert finds a hex secret with candidates only", async () => {
  const [game] = await reverseGames(
    custom(6, 16, { ...hex.spec, rounds: 12 }),
    [
      "0a1b2c",
    ],
    1,
  );
  assertEquals(game.outcome, "loss");
});

Deno.test("advice comes from the tree, an exact search or the heuristic", async () => {
  const advisor = await loadAdvisor(bulls, false);
  assertEquals(
    ["", "9753:1b1c", "1234:0b1c 1235:0b2c 6712:1b1c", "1234:0b1c 1234:0b1c"]
      .map((moves) => advisor.advise(after(bulls, moves)).method),
    ["tree", "tree", "exact", "heuristic"],
  );
});

Deno.test("in the last round Expert guesses a candidate, and before it makes the most groups", () => {
  forAll(
    fc.tuple(anyPosition(2500, 2), fc.boolean()),
    60,
    ([{ rules, candidates }, consistent]) => {
      const advise = (left: number) =>
        new Advisor(consistent).advise(candidates, undefined, left).guess;
      const groups = (guess: number) =>
        new Set(candidates.codes.map((code) => score(rules, guess, code))).size;
      const guesses = consistent
        ? [...candidates.codes]
        : everyCode(rules, "guesses");
      assert(candidates.has(advise(1)));
      assertEquals(groups(advise(2)), Math.max(...guesses.map(groups)));
    },
  );
  const late = after(hex, "012345:1b2c ".repeat(5) + "106789:0b3c");
  assert(late.has(new Advisor(false).advise(late).guess));
});

appTest(
  "the last round's hint can win, and the advice past the limit is as before",
  async (box) => {
    const { out } = await box.run(
      "solo --secret 4281",
      "1234 1234 1234 1234 1345 4271 /best",
    );
    const [advised] = find(out, MESSAGES.expertsGuess);
    const moves = "1234:1b2c 1345:0b2c 4271:3b0c";
    const { candidates } = await box.json(`solve ${moves}`);
    assert(candidates.includes(advised), advised);
    const possible = async (rounds: number) =>
      (await box.json(`solve ${moves} --rounds ${rounds}`)).possible;
    assertEquals([await possible(7), await possible(4), await possible(3)], [
      false,
      true,
      false,
    ]);
  },
);

appTest(
  "a tree that would lose games is not used, nor called perfect",
  async (box) => {
    const advice = async (flags: string) =>
      (await box.run(`solve --rules mastermind ${flags}`, "/quit")).out;
    assertSays(await advice(""), MESSAGES.perfectPlay);
    assertDoesNotSay(await advice("--rounds 5"), MESSAGES.perfectPlay);
    assertObjectMatch(
      await box.json("evaluate --rules mastermind --rounds 5"),
      { total: 5626, lost: 0 },
    );
  },
);

Deno.test("a tree serves only the rules that it was made for", async () => {
  const variant = (change: object) =>
    new Rules({ ...RULE_SETS.bulls, ...change });
  for (
    const change of [{ freeGuesses: true }, { scoring: "exact" }, {
      noLeadingZero: true,
      symbols: "1234567890",
    }]
  ) {
    assertEquals(await loadBook(variant(change), false), undefined);
  }
  assertEquals(
    (await loadBook(variant({ symbols: "abcdefghij" }), false))?.total,
    26274,
  );
});

Deno.test("between guesses that tell about as much, Expert takes the one that can win", () => {
  assert(
    entropyOrWin(Int32Array.of(2, 1, 1, 0, 1)) <
      entropyOrWin(Int32Array.of(2, 1, 1, 1, 0)),
  );
});

appTest(
  "the tree for super is called best known, never perfect",
  async (box) => {
    const { out } = await box.run("solve --rules super RRGGB:BW");
    assertSays(out, MESSAGES.bestKnown);
    assertDoesNotSay(out, MESSAGES.perfectPlay);
    assertObjectMatch(await box.json("solve --rules super"), {
      method: "tree",
      proven: false,
    });
    await box.run("solo --rules super --secret 12345", "12345");
    assertEquals((await box.json("stats")).groups[0].perfect, null);
  },
);
