import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertNotMatch,
  assertObjectMatch,
} from "@std/assert";
import { range } from "../../src/support/lists.ts";
import { appTest, type Running } from "../support/app.ts";
import { bulls, letters, naiveCodes, naiveReply } from "../support/rules.ts";
import {
  assertSays,
  assertSaysInOrder,
  guessesIn,
  MESSAGES,
  movesIn,
  says,
} from "../wording/messages.ts";

const RELEASED_GAMES = [
  ["--ai easy --seed 1", "5970 7610 0516", "0375"],
  ["--ai medium --seed 2", "4086 9102 8157", "9567"],
  ["--ai hard --seed 3", "0732 3704 2837", "1487"],
  ["--ai hard --rules hex --seed 4", "de69fc 17a204 40b731", "de1cb5"],
];
const MISSES = "0123 0124 0125 0126 0127 0128";

/** Answers each of the computer's guesses until the game ends. */
async function answer(game: Running, reply: (guess: string) => string) {
  while (true) {
    const [line, guess] = await game.expect(
      RegExp(
        `^(?:Computer guesses (\\w+)|(?:Computer wins|You win|${MESSAGES.noCodeFits.source}).*)\n`,
        "m",
      ),
    );
    if (!guess) return line;
    await game.send(`${reply(guess)}\n`);
  }
}

appTest(
  "solo: each round opens with its counts, and a win ends it",
  async (box) => {
    const { code, lines } = await box.run("solo --secret 4281", "1234 4281");
    assertEquals(code, 0);
    assertEquals(lines.filter((line) => /^(Round|You guessed)/.test(line)), [
      "Round 1 of 7 (0 played, 5,040 possible)",
      "You guessed 1234: 1 bull and 2 cows",
      "Round 2 of 7 (1 played, 216 possible)",
      "You guessed 4281: 4 bulls and 0 cows",
    ]);
    assertSays(lines.find((line) => line.startsWith("You win"))!, "4281", 2);
  },
);

appTest(
  "solo: a right last guess wins, a wrong one reveals the secret",
  async (box) => {
    const won = await box.run("solo --secret 4281", `${MISSES} 4281`);
    assertMatch(won.out, /^Round 7 of 7[^]*^You win/m);
    const lost = await box.run("solo --secret 4281", `${MISSES} 0129`);
    assertMatch(lost.out, /^You lose.*4281/m);
    assertEquals(lost.code, 0);
  },
);

appTest(
  "solo: an invalid guess is free, a repeated one counts",
  async (box) => {
    const { out } = await box.run(
      "solo --secret 4281",
      "1123 /x 1234 1234 4281",
    );
    assertSaysInOrder(
      out,
      MESSAGES.repeats(1),
      MESSAGES.unknownCommand,
      MESSAGES.alreadyTried,
      "Round 3",
      "You win",
    );
    assertEquals(guessesIn(out), ["1234", "1234", "4281"]);
  },
);

appTest(
  "solo: letters are scored in sorted signs, for six rounds",
  async (box) => {
    const { lines } = await box.run(
      "solo --rules letters --secret ACBD",
      "aaca ".repeat(6),
    );
    assert(lines.includes("You guessed AACA: <<=>"));
    assert(lines.some((line) => /^You lose.*ACBD/.test(line)));
  },
);

appTest(
  "solo: --consistent refuses a ruled-out guess at no cost",
  async (box) => {
    const { out } = await box.run(
      "solo --secret 4281 --consistent",
      "1234 5678 4281",
    );
    assertSays(
      out,
      MESSAGES.mustFit,
      MESSAGES.guessNumber(1),
      "0 bulls and 0 cows",
    );
    assertEquals(guessesIn(out), ["1234", "4281"]);
    assertEquals(out.match(/^Round \d/gm), ["Round 1", "Round 2"]);
  },
);

appTest(
  "duel: the player's right guess ends it before the computer moves",
  async (box) => {
    const { out } = await box.run("duel --secret 4281", "0123 4281");
    assertMatch(out, /^You win/m);
    assert(!out.includes("Computer guessed"));
  },
);

appTest(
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

appTest("duel: seven misses each is a draw", async (box) => {
  const { out } = await box.run(
    "duel --ai easy --secret 4281 --seed 1",
    `5940 ${MISSES} 0129`,
  );
  assertEquals(out.match(/^Computer guessed/gm)?.length, 7);
  assertMatch(out, /^Draw/m);
});

appTest("reverse: the computer wins on ====", async (box) => {
  const game = box.start("reverse --rules letters --ai hard --seed 1");
  const end = await answer(game, (guess) => naiveReply(letters, guess, "ACBD"));
  assertMatch(end, /^Computer wins.*ACBD/);
  assertEquals((await game.finish()).code, 0);
});

appTest("reverse: the computer loses after six rounds", async (box) => {
  const game = box.start("reverse --rules letters --ai easy --seed 1");
  const end = await answer(game, (guess) => naiveReply(letters, guess, "ACBD"));
  assertMatch(end, /^You win/);
  assertEquals(
    (await game.finish()).out.match(/^Computer guesses/gm)?.length,
    6,
  );
});

appTest(
  "reverse: no code left ends the game, also in the last round",
  async (box) => {
    const { out, code } = await box.run(
      "reverse --symbols AB --length 2 --no-repeats --scoring order --rounds 1",
      "<<",
    );
    assertSaysInOrder(out, MESSAGES.noCodeFits, MESSAGES.guessNumber(1));
    assert(!/^You win/m.test(out));
    assertEquals(code, 0);
  },
);

appTest(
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
    assertSays(end, MESSAGES.noCodeFits);
  },
);

appTest("reverse: /undo asks about the same guess again", async (box) => {
  const { out } = await box.run("reverse --seed 1", "/undo 0b1c /undo /quit");
  const guesses = out.match(/^Computer guesses.*/gm)!;
  // The first /undo has nothing to take back, and so no guess is made anew.
  assertEquals([guesses.length, guesses[2]], [3, guesses[0]]);
});

appTest(
  "the same seed gives the same game, and another seed another",
  async (box) => {
    const play = async (seed: number) =>
      (await box.run(`duel --seed ${seed}`, `5940 ${MISSES} 0129`)).out;
    assertEquals(await play(5), await play(5));
    assertNotEquals(await play(5), await play(6));
  },
);

appTest("every mode takes custom rules", async (box) => {
  const rules = "--symbols xyz --length 2 --repeats --scoring order --rounds 9";
  const solo = await box.run(`solo ${rules} --secret zx`, "XZ ZX");
  assertMatch(solo.out, /9 possible\)[^]*You guessed xz: <>[^]*You win/);
  const duel = await box.run(`duel ${rules} --secret zx`, "yy zx");
  assertMatch(duel.out, /^You win/m);
  assertMatch((await box.run(`reverse ${rules}`, "==")).out, /^Computer wins/m);
});

appTest(
  "duel is against Hard, and reverse against a consistent Expert, unless flags say",
  async (box) => {
    assertSays((await box.run("duel", "/quit")).out, "(Hard)");
    const probes = async (flags: string) => {
      let count = 0;
      for (const seed of range(12)) {
        const game = box.start(`reverse --seed ${seed} ${flags}`);
        await answer(game, (guess) => naiveReply(bulls, guess, "5940"));
        const { out } = await game.finish();
        assertSays(out, "(Expert)");
        if (says(out, MESSAGES.isProbe)) count++;
      }
      return count;
    };
    assertEquals(await probes(""), 0);
    assert(await probes("--no-consistent") > 0);
  },
);

appTest("Expert plays from its tree in a real game", async (box) => {
  let total = 0;
  for (const secret of naiveCodes(letters)) {
    const game = box.start("reverse --rules letters --no-consistent --seed 1");
    await answer(game, (guess) => naiveReply(letters, guess, secret));
    const { out } = await game.finish();
    assertMatch(out, /^Computer wins/m);
    total += out.match(/^Computer guesses/gm)!.length;
  }
  assertEquals(total, 938);
  // Only the tree opens mastermind with three colours.
  const [, opening] = await box.start(
    "reverse --rules mastermind --no-consistent",
  ).expect(/guesses (\d+)/);
  assertEquals(new Set(opening).size, 3);
});

appTest(
  "the secrets and guesses of a seed are those of the first release",
  async (box) => {
    for (const [args, guesses, secret] of RELEASED_GAMES) {
      const { out } = await box.run(
        `duel --rounds 3 ${args}`,
        Array(4).fill(args.includes("hex") ? "012345" : "0123"),
      );
      assertEquals(
        out.match(/(?<=^Computer guessed )\w+/gm)?.join(" "),
        guesses,
      );
      assertSays(out, secret);
    }
  },
);

appTest(
  "an even duel gives the computer its turn, and it never probes then",
  async (box) => {
    const endings = new Set<string>();
    for (const seed of range(30)) {
      const { out } = await box.run(
        `duel --even --ai expert --secret 4281 --seed ${seed}`,
        "5940 0123 0123 0123 4281",
      );
      const moves = [...out.matchAll(/^Computer guessed (\d+)/gm)].map((
        match,
      ) => match[1]);
      if (/^Computer wins/m.test(out)) continue;
      const last = moves.pop()!;
      assertEquals(moves.length, 3);
      assert(
        moves.every((guess) =>
          naiveReply(bulls, guess, last) === naiveReply(bulls, guess, "5940")
        ),
        out,
      );
      endings.add(/^(Draw|You win)/m.exec(out)![1] + (last === "5940"));
    }
    assertEquals([...endings].sort(), ["Drawtrue", "You winfalse"]);
  },
);

appTest("the new kinds of rules hold in a game", async (box) => {
  const play = async (flags: string, input: string) =>
    (await box.run(`solo --secret 4281 ${flags}`, `${input} 4281`)).out;
  const noZero = await play("--no-leading-zero", "0345");
  assertSays(noZero, "4,536 possible", MESSAGES.leadingZero);
  assertEquals(guessesIn(noZero), ["4281"]);
  assertMatch(
    await play("--free-guesses", "1111"),
    /^You guessed 1111: 1 bull and 0 cows/m,
  );
  assertEquals(guessesIn(await play("--free-guesses --consistent", "1111")), [
    "4281",
  ]);
  assertMatch(
    await play("--scoring exact", "1234"),
    /^You guessed 1234: 1 right place$/m,
  );
  assertSays(
    (await box.run("duel --free-guesses", "1111 /quit")).out,
    MESSAGES.repeats(1),
  );
  assertEquals((await box.run("solo --free-guesses --secret 1111")).code, 2);
});

appTest("plain mode has the board's abilities as commands", async (box) => {
  const { out } = await box.run("solo --secret 4281", [
    "1234",
    "/out 5 6",
    "/in 1",
    "/hold 42..",
    "/board",
    "..71",
    "/rules",
    "/fill",
    "/giveup",
  ]);
  assertEquals(movesIn(out, MESSAGES.moveOnBoard), ["1234:1b2c"]);
  assertSaysInOrder(
    out,
    MESSAGES.moveOnBoard,
    MESSAGES.notedIn("1 2 4"),
    MESSAGES.notedOut("5 6"),
    MESSAGES.isAt("4", "first"),
    MESSAGES.isAt("2", "second"),
    "You guessed 4271",
    /^You lose.*4281/m,
  );
  assertObjectMatch(await box.json("stats"), { games: 1, wins: 0, helped: 1 });

  assertNotMatch(
    (await box.run("stats")).out + (await box.run("review")).out,
    /[▆━]/,
  );
});

appTest(
  "a dot stands for the symbol in its place, however the guess is spelt",
  async (box) => {
    for (
      const [rules, guess] of [
        ["bulls", ". 2 . 1"],
        ["bulls", "[., 2, ., 1]"],
        ["bulls", ".-2-.-1"],
        ["mastermind", ". green . red"],
      ]
    ) {
      const { out } = await box.run(`solo --rules ${rules} --secret 4231`, [
        "/hold 4.3.",
        ". . 1 2",
        guess,
      ]);
      // The first guess is refused, as nothing is held in the second place.
      assertSays(out, "second");
      assertEquals(guessesIn(out), ["4231"]);
    }
  },
);

appTest("in plain mode, ? gives help", async (box) => {
  assertSays((await box.run("solo", "? /quit")).out, "/hint", "/giveup");
});
