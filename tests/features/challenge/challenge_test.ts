import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertObjectMatch,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import {
  formatChallenge,
  parseChallenge,
} from "../../../src/game/challenge.ts";
import { InputError } from "../../../src/support/errors.ts";
import { App, appTest } from "../../support/app.ts";
import { anyPosition, bulls, forAll } from "../../support/rules.ts";
import { windowTest } from "../../support/window.ts";
import { figuresIn, linesWith, SAYS } from "../../wording/screens.ts";

const SENT = [
  ["3YQ8W-3SV8", "4281", "Bulls & Cows"],
  ["37161-RA3XQP", "0a1b2c", "Six-digit hex"],
  ["QPD7R-WQS", "ACBD", "Letters"],
  ["R5YFQ-E41", "1123", "Mastermind"],
  ["PCY8Y-S4NT", "83875", "Super Mastermind"],
  [
    "2HHHR-5XDXZ-YB01Z-APD",
    "X05",
    "3 of 0-9X, exact, no leading zero, free guesses, 20 rounds",
  ],
];

/** The message for a friend: the line with the token, and the one before it. */
function invitationIn(out: string) {
  return /.*\n.*--challenge .*/.exec(out)![0];
}

appTest("tokens that have been sent still give their game", async (box) => {
  for (const [token, secret, title] of SENT) {
    const { out } = await box.run(`solo --challenge ${token}`, secret);
    assert(out.startsWith(`${title} - `), out);
    assertMatch(out, /You win/);
  }
});

Deno.test("a token holds any rules and secret, in any letter case", () => {
  forAll(anyPosition(60e6, 0), 300, ({ rules, secret }) => {
    const read = parseChallenge(
      formatChallenge({ rules, secret }).toLowerCase().replaceAll("-", ""),
    );
    assertEquals([read.rules.spec, read.secret], [rules.spec, secret]);
  });
});

Deno.test("no wrong, swapped, missing or added character gives another game", () => {
  for (const [token] of SENT) {
    const characters = [...token.replaceAll("-", "")];
    characters.forEach((character, i) => {
      const slips = [..."0123456789ABCDEFGHJKMNPQRSTVWXYZ"].flatMap((
        other,
      ) => [characters.with(i, other), characters.toSpliced(i, 0, other)]);
      slips.push(
        characters.toSpliced(i, 1),
        characters.toSpliced(i, 2, characters[i + 1] ?? "", character),
      );
      for (
        const slip of slips.map((slip) => slip.join("")).filter((slip) =>
          slip !== characters.join("")
        )
      ) {
        const error = assertThrows(() => parseChallenge(slip), InputError);
        assertMatch(error.message, SAYS.typingMistake);
      }
    });
  }
});

appTest(
  "a secret that is piped in, or played, becomes a token",
  async (box) => {
    const { challenge } = await box.json("challenge --secret 4281");
    const { out } = await box.run("challenge", "4281");
    assert(out.includes(challenge) && !out.includes("4281"));
    assertMatch(
      (await box.run("--secret 4281", "s b 1234 4281 challenge")).out,
      new RegExp(`\\b2\\b.*\n.*${challenge}`),
    );
    assertMatch(
      (await box.run("", ["f", "t", out.split("\n")[1], "4281"]))
        .out,
      /You win/,
    );
    assertEquals(
      (await box.run(`solo --challenge ${challenge} --rounds 9`)).code,
      2,
    );
  },
);

appTest("a piped secret is read without a prompt", async (box) => {
  assertEquals((await box.run("challenge", "4281")).err, "");
});

windowTest(
  "a secret is typed unseen, and the keyboard handed over",
  async (open) => {
    const window = await open("challenge");
    assertMatch(await window.type("4481\r4281\r\r"), /0 of 7 rounds/);
    assertNotMatch(window.terminal.out, /4[24]81/);
    assertMatch(await window.type("4281\r"), /You win/);
  },
  true,
);

appTest("a token is found in whatever was pasted", async (box) => {
  const message = (await box.run("challenge --secret 4281")).out;
  const token = message.trim().split(" ").at(-1)!;
  for (
    const pasted of [
      `"${token}"`,
      `\`${token}\``,
      `(${token})`,
      `${token}.`,
      `“${token}”!`,
      token.replaceAll("-", "–"),
      `${token.slice(0, 2)}\u200b${token.slice(2)}`,
      `[12:04] ${message} Good luck`,
    ]
  ) {
    assertMatch(
      (await box.run(["solo", "--challenge", pasted], "4281")).out,
      /You win/,
      pasted,
    );
  }
});

appTest("a challenge brings its own colours", async (box) => {
  const { challenge } = await box.json(
    "challenge --colors pink,grey,lime,red,blue,tan --secret 1126",
  );
  assertMatch(
    (await box.run(`solo --challenge ${challenge}`, ["pink pink grey tan"]))
      .out,
    /1 pink, 2 grey[^]*You win/,
  );
});

Deno.test("a token's 1 may be typed as I or L, and its 0 as O", () => {
  const secret = bulls.secrets.all().find((secret) =>
    /1.*0/.test(formatChallenge({ rules: bulls, secret }))
  )!;
  const token = formatChallenge({ rules: bulls, secret });
  for (const one of "IlL") {
    assertEquals(
      parseChallenge(token.replace("1", one).replace("0", "O")).secret,
      secret,
    );
  }
});

appTest(
  "a challenge says that it is one, compares the results, and counts once",
  async (box) => {
    const { out } = await box.run(
      "--secret 4281",
      "s b 1234 5678 4281 challenge",
    );
    const sent = invitationIn(out);
    const friend = new App();
    await friend.run(["solo", "--challenge", sent], "1234 /quit");
    const first = await friend.run("", [
      "f",
      "t",
      ...sent.split("\n"),
      "4281",
      "share",
    ]);
    assertMatch(first.out, /Cows - Challenge[^]*codebreaker challenge\n.*2\/7/);
    const [comparison] = linesWith(SAYS.challengeIsYours, first.out);
    assertEquals(figuresIn(comparison), [2, 3]);

    const again = await friend.run(["solo", "--challenge", sent], "4281");
    assertMatch(again.out, SAYS.onlyPractice);
    assertStringIncludes(again.out, comparison);
    assertObjectMatch((await friend.json("stats")).groups[0], {
      mode: "solo",
      games: 1,
      histogram: [0, 1],
    });
  },
);

appTest("a friend who lost says so, and is beaten by any find", async (box) => {
  const sender = await box.run("--secret 4281", "s b /giveup challenge");
  const { out } = await box.run([
    "solo",
    "--challenge",
    invitationIn(sender.out),
  ], "4281");
  const [comparison] = linesWith(SAYS.challengeIsYours, out);
  assertEquals(figuresIn(comparison), [1]);
});

appTest(
  "messages that have been sent still give their sender's result",
  async () => {
    const cases = [
      { boast: "I did it in 1.", verdict: SAYS.tie },
      { boast: "It beat me.", verdict: SAYS.challengeIsYours },
    ];
    for (const { boast, verdict } of cases) {
      const message =
        `${boast} Can you break my Bulls & Cows code?\ncodebreaker solo --challenge 3YQ8W-3SV8`;
      const { out } = await new App().run(
        ["solo", "--challenge", message],
        "4281",
      );
      assertMatch(out, verdict);
    }
  },
);
