import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertObjectMatch,
} from "@std/assert";
import { appTest } from "../support/app.ts";
import { figuresIn, linesWith, SAYS } from "../wording/screens.ts";

appTest(
  "two selections start a game, and the menu returns after it",
  async (box) => {
    const { code, out } = await box.run("--secret 4281", "s b 4281 menu");
    assertMatch(out, /You win[^]*s\. Single Player/);
    assert(!out.includes("\x1b"));
    assertEquals(code, 0);
  },
);

appTest(
  "entries are chosen by letter or name, and Back goes back",
  async (box) => {
    const { out } = await box.run("", "99 player letters back back quit");
    // Each menu is known by its first entry.
    assertEquals(
      out.match(/s\. Single Player|b\. Bulls & Cows|1\. Easy|"99"/g),
      [
        "s. Single Player",
        '"99"',
        "b. Bulls & Cows",
        "1. Easy",
        "b. Bulls & Cows",
        "s. Single Player",
      ],
    );
  },
);

appTest("custom rules are checked answer by answer", async (box) => {
  const { out } = await box.run(
    "",
    "s t other aa abc no 4 /back yes 4 order 5 /quit quit",
  );
  // "aa" repeats a symbol, and 4 different symbols can't be made of 3.
  assertMatch(
    out,
    /"aa"[^]*\b4\b.*\b3\b[^]*Round 1 of 5 \(0 played, 81 possible/,
  );
});

appTest(
  "saving asks before overwriting, and again after a failure",
  async (box) => {
    box.write("old.txt", "keep");
    box.write("other.txt", "replace");
    const { err } = await box.run(
      "--secret 4281",
      "s b 4281 save no/g.txt old.txt no other.txt yes",
    );
    assertMatch(err, /no\/g.txt/);
    assertEquals(box.read("old.txt"), "keep");
    assertMatch(box.read("other.txt"), /You win/);
  },
);

appTest("a six-digit game is not offered for saving", async (box) => {
  const { out } = await box.run("--secret 0a1b2c", "s s 0a1b2c");
  assertMatch(out, /You win[^]*Play again/);
  assert(!out.includes("Save"));
});

appTest(
  "each game from the menu has its own secret, played again or chosen anew",
  async (box) => {
    const { out } = await box.run(
      "--seed 1",
      "s b /giveup menu s b /giveup play /giveup play /giveup",
    );
    const secrets = out.match(/(?<=You lose\D*)\d{4}/g);
    assertEquals(new Set(secrets).size, 4);
  },
);

appTest("--save keeps every game of the menu", async (box) => {
  await box.run(
    "--secret 4281 --save g.txt",
    "s b 4281 menu s b 1234 4281 menu quit",
  );
  const endings = linesWith(/You win/, box.read("g.txt"));
  assertEquals(endings.map(figuresIn), [[4281, 1], [4281, 2]]);
});

appTest("a flag that can't be honoured is mentioned", async (box) => {
  box.write("g.txt", "1234");
  assertMatch(
    (await box.run("--secret 4281 --guesses g.txt", "c b 1 0b0c /quit")).err,
    /--secret.*--guesses.*Computer Guesses/,
  );
  assertMatch(
    (await box.run("resume --guesses g.txt --seed 1", "/quit")).err,
    /--guesses.*--seed/,
  );
  assertMatch(
    (await box.run("--codes g.txt", "s b /quit")).err,
    /--codes/,
  );
  await box.run("daily", "0123 /quit");
  assertMatch(
    (await box.run("daily --consistent", "/quit")).err,
    /--consistent/,
  );
});

appTest("the menu offers hard mode and the number of rounds", async (box) => {
  const { out } = await box.run(
    "--secret 4281",
    "s o hard rounds 100 9 0 b 1234 5678 /quit",
  );
  assertMatch(
    out,
    /\b100\b[^]*Round 1 of 9[^]*You guessed 1234[^]*5678/,
  );
  assertNotMatch(out, /You guessed 5678/);
});

appTest("an app's rules are asked for once, and remembered", async (box) => {
  const first = await box.run("", "solver other 1 only no 3 exact 9 /quit");
  const again = await box.run("", "solver other your /quit");
  for (const { out } of [first, again]) {
    assertMatch(
      out,
      /3 of 0-9, exact, no leading zero, free guesses, 9 rounds - Solver[^]*\b648\b/,
    );
  }
  assertMatch(
    (await box.run("", [
      "solver",
      "other",
      "new",
      "colours",
      "red pink teal",
      "yes",
      "2",
      "1",
      "9",
    ])).out,
    /\d\d = (red|pink|teal) /,
  );
});

appTest(
  "an unfinished game can be discarded, and a daily then counts as lost",
  async (box) => {
    await box.run("daily", "0123 /quit");
    await box.run("solo --secret 4281", "0123 /quit");
    await box.run("", ["resume", "discard 1", "1", "discard u", "1"]);
    assertEquals((await box.run("resume")).code, 1);
    assertObjectMatch(await box.json("stats"), { games: 1, wins: 0 });
  },
);

appTest("review opens any past game", async (box) => {
  for (const secret of ["4281", "5940"]) {
    await box.run(`solo --secret ${secret}`, secret);
  }
  assertMatch(
    (await box.run("", "progress other earlier 2")).out,
    SAYS.reviewOf("4281"),
  );
});

appTest(
  "the level menu says how often each level finds a secret in time",
  async (box) => {
    const { out } = await box.run("", "p b");
    assertMatch(
      out,
      /Easy +<1%.*\n.*Medium +<1%.*\n.*Casual +6[012]%.*\n.*Hard +99%.*\n.*Expert +100%/,
    );
  },
);

appTest("playing again keeps the score of a match", async (box) => {
  const { out } = await box.run(
    "--secret 4281 --seed 1",
    "p b easy 5940 4281 next /random /giveup",
  );
  const [first, second] = out.split(SAYS.matchScore(1, 0));
  assertMatch(first, /You win/);
  assertMatch(second, /Round 1 of 7/);
  assertMatch(second, SAYS.matchScore(1, 1));
});

appTest("playing again keeps hard mode", async (box) => {
  const { out } = await box.run(
    "--secret 4281 --seed 1",
    "s o h 0 b 4281 play 1234 1234 /quit",
  );
  // A guess that has missed no longer fits the replies.
  assertEquals(out.match(/You guessed \d+/g), [
    "You guessed 4281",
    "You guessed 1234",
  ]);
});

appTest("the shared text says whether there was help", async (box) => {
  assertMatch(
    (await box.run("--secret 4281", "s b /left 4281 share")).out,
    /1\/7.*help/,
  );
  assertMatch((await box.run("--secret 4281", "s b 4281 share")).out, /1\/7\n/);
});

appTest("playing again keeps equal turns", async (box) => {
  const { out } = await box.run(
    "--secret 4281 --ai easy",
    "p o equal 0 b 5940 4281 next /quit",
  );
  assertEquals(linesWith(SAYS.equalTurns, out).length, 2);
});
