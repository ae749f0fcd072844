import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertStringIncludes,
} from "@std/assert";
import { processTest, type Program } from "./support/process.ts";
import { letters, naiveReply } from "./support/rules.ts";

const MISSES = "0123 0124 0125 0126 0127 0128";

/** Answers each of the computer's guesses until the game ends. */
async function answer(game: Program, reply: (guess: string) => string) {
  while (true) {
    const [line, guess] = await game.expect(
      /^(?:Computer guesses (\w+)|Computer wins.*|You win.*|No code.*)\n/m,
    );
    if (!guess) return line;
    await game.send(`${reply(guess)}\n`);
  }
}

processTest(
  "solo: each round opens with its counts, and a win ends it",
  async (box) => {
    const { code, lines } = await box.run("solo --secret 4281", "1234 4281");
    assertEquals(code, 0);
    assertEquals(lines.filter((line) => /^(Round|You )/.test(line)), [
      "Round 1 of 7 (0 played, 5,040 possible)",
      "You guessed 1234: 1 bull and 2 cows",
      "Round 2 of 7 (1 played, 216 possible)",
      "You guessed 4281: 4 bulls and 0 cows",
      "You win! Congratulations: you found 4281 in 2 guesses.",
    ]);
  },
);

processTest(
  "solo: a right last guess wins, a wrong one reveals the secret",
  async (box) => {
    const won = await box.run("solo --secret 4281", `${MISSES} 4281`);
    assertMatch(won.out, /^You win.* 7 guesses/m);
    const lost = await box.run("solo --secret 4281", `${MISSES} 0129`);
    assertMatch(lost.out, /^You lose.*4281/m);
    assertEquals(lost.code, 0);
  },
);

processTest(
  "solo: an invalid guess is free, a repeated one counts",
  async (box) => {
    const { out } = await box.run(
      "solo --secret 4281",
      "1123 /x 1234 1234 4281",
    );
    assertMatch(
      out,
      /repeats 1[^]*no command[^]*already tried 1234[^]*3 guesses/,
    );
  },
);

processTest(
  "solo: letters are scored in sorted signs, for six rounds",
  async (box) => {
    const { lines } = await box.run(
      "solo --rules letters --secret ACBD",
      "aaca ".repeat(6),
    );
    assert(lines.includes("You guessed AACA: <<=>"));
    assert(lines.includes("You lose. The secret was ACBD."));
  },
);

processTest(
  "solo: --consistent refuses a ruled-out guess at no cost",
  async (box) => {
    const { out } = await box.run(
      "solo --secret 4281 --consistent",
      "1234 5678 4281",
    );
    assertMatch(out, /Move 1 ruled out 5678[^]*You win.* 2 guesses/);
  },
);

processTest(
  "duel: the player's right guess ends it before the computer moves",
  async (box) => {
    const { out } = await box.run("duel --secret 4281", "0123 4281");
    assertMatch(out, /^You win/m);
    assert(!out.includes("Computer guessed"));
  },
);

processTest(
  "duel: the computer wins when it finds the secret first",
  async (box) => {
    const { out } = await box.run(
      "duel --ai hard --rounds 12 --secret 4281 --seed 1",
      `5940 ${MISSES} ${MISSES}`,
    );
    assertMatch(
      out,
      /^Computer guessed 5940: 4 bulls and 0 cows\n(.*\n)?Computer wins.*4281/m,
    );
  },
);

processTest("duel: seven misses each is a draw", async (box) => {
  const { out } = await box.run(
    "duel --ai easy --secret 4281 --seed 1",
    `5940 ${MISSES} 0129`,
  );
  assertEquals(out.match(/^Computer guessed/gm)?.length, 7);
  assertMatch(out, /^Draw/m);
});

processTest("reverse: the computer wins on ====", async (box) => {
  const game = box.start("reverse --rules letters --ai hard --seed 1");
  const end = await answer(game, (guess) => naiveReply(letters, guess, "ACBD"));
  assertMatch(end, /^Computer wins.*ACBD/);
  assertEquals((await game.finish()).code, 0);
});

processTest("reverse: the computer loses after six rounds", async (box) => {
  const game = box.start("reverse --rules letters --ai easy --seed 1");
  const end = await answer(game, (guess) => naiveReply(letters, guess, "ACBD"));
  assertMatch(end, /^You win.* 6 guesses/);
});

processTest(
  "reverse: no code left ends the game, also in the last round",
  async (box) => {
    const { out, code } = await box.run(
      "reverse --symbols AB --length 2 --no-repeats --scoring order --rounds 1",
      "<<",
    );
    assertMatch(out, /suspects cheating or a wrongly scored guess[^]*Move 1/);
    assert(!/^You win/m.test(out));
    assertEquals(code, 0);
  },
);

processTest(
  "reverse: a winning reply to a ruled-out code is no win",
  async (box) => {
    const game = box.start("reverse --rules letters --ai easy --seed 1");
    let first = "";
    const end = await answer(game, (guess) => {
      if (!first) return naiveReply(letters, first = guess, "ACBD");
      const possible = naiveReply(letters, first, guess) ===
        naiveReply(letters, first, "ACBD");
      return possible ? naiveReply(letters, guess, "ACBD") : "====";
    });
    assertMatch(end, /suspects cheating/);
  },
);

processTest("reverse: /undo asks about the same guess again", async (box) => {
  const { out } = await box.run("reverse --seed 1", "/undo 0b1c /undo /quit");
  const guesses = out.match(/^Computer guesses.*/gm)!;
  assertStringIncludes(out, "no reply to take back");
  assertEquals([guesses.length, guesses[2]], [3, guesses[0]]);
});

processTest(
  "the same seed gives the same game, and another seed another",
  async (box) => {
    const play = async (seed: number) =>
      (await box.run(`duel --seed ${seed}`, `5940 ${MISSES} 0129`)).out;
    assertEquals(await play(5), await play(5));
    assertNotEquals(await play(5), await play(6));
  },
);

processTest("every mode takes custom rules", async (box) => {
  const rules = "--symbols xyz --length 2 --repeats --scoring order --rounds 9";
  const solo = await box.run(`solo ${rules} --secret zx`, "XZ ZX");
  assertMatch(solo.out, /9 possible[^]*xz: <>[^]*You win/);
  const duel = await box.run(`duel ${rules} --secret zx`, "yy zx");
  assertMatch(duel.out, /^You win/m);
  assertMatch((await box.run(`reverse ${rules}`, "==")).out, /^Computer wins/m);
});
