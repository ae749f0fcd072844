import { assert, assertEquals } from "@std/assert";
import bullsConsistent from "../data/bulls-consistent.json" with {
  type: "json",
};
import bullsTree from "../data/bulls.json" with { type: "json" };
import lettersConsistent from "../data/letters-consistent.json" with {
  type: "json",
};
import lettersTree from "../data/letters.json" with { type: "json" };
import mastermindConsistent from "../data/mastermind-consistent.json" with {
  type: "json",
};
import mastermindTree from "../data/mastermind.json" with { type: "json" };
import { Evaluation } from "../src/ai/evaluation.ts";
import { ExpertAi } from "../src/ai/expert_ai.ts";
import { LEVELS } from "../src/ai/levels.ts";
import { ReverseGame } from "../src/game/reverse_game.ts";
import { formatCode } from "../src/rules/code.ts";
import type { Rules } from "../src/rules/rules.ts";
import type { BookNode } from "../src/solver/strategy/book.ts";
import { loadAdvisor, loadBook } from "../src/storage/books.ts";
import { complete } from "../src/support/steps.ts";
import {
  after,
  bulls,
  custom,
  everyCode,
  hex,
  letters,
  mastermind,
  naiveReply,
} from "./support/rules.ts";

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
    const game = new ReverseGame(
      { id: "", mode: "reverse", rules, ...settings },
      new ExpertAi(settings),
    );
    while (!game.outcome) {
      assert(game.candidates.has(game.guess));
      game.answer(naiveReply(rules, formatCode(rules, game.guess), secret));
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

  Deno.test(`Expert is perfect under any symmetry: ${title}`, async () => {
    for (const seed of [1, 2, 3]) {
      const settings = {
        seed,
        consistent,
        book: await loadBook(rules, consistent),
      };
      const tally = complete(
        new Evaluation(rules, LEVELS["expert"], settings).run(),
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
