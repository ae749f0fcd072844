import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { LOCKS, PURSE } from "../../../src/features/vault/locks.ts";
import type { StoredRun } from "../../../src/features/vault/run.ts";
import { formatCode } from "../../../src/rules/code.ts";
import { range } from "../../../src/support/lists.ts";
import { Random } from "../../../src/support/random.ts";
import fixture from "../../fixtures/vault-1/vault.json" with { type: "text" };
import secondFixture from "../../fixtures/vault-2/vault.json" with {
  type: "text",
};
import { App, appTest } from "../../support/app.ts";
import { FakeTerminal } from "../../support/fake_host.ts";
import { KEYS, windowTest } from "../../support/window.ts";

const FILE = "home/vault.json";
const GRANTS = [4, 4, 4, 5, 5, 5, 5, 5, 5];

/** The secrets of a vault, and a wrong guess for each lock. */
function codesOf(seed: number | string) {
  return LOCKS.map(({ rules }, i) => {
    const secret = rules.secrets.draw(new Random("vault", seed, i));
    const wrong = rules.secrets.at(secret === rules.secrets.at(0) ? 1 : 0);
    return [wrong, secret].map((code) => formatCode(rules, code));
  });
}

const opening = (seed: number | string) =>
  codesOf(seed).map(([, secret]) => secret);
const fixedLines = (out: string) =>
  out.match(/^(Lock \d of 9|Round .*|You (guessed|win|lose|opened).*)/gm) ?? [];

appTest(
  "--json lists the purse and the locks, and plays nothing",
  async (box) => {
    const { purse, locks }: {
      purse: number;
      locks: { grant: number; rules: object }[];
    } = await box.json("vault");
    assertEquals([purse, locks.map(({ grant }) => grant), box.read(FILE)], [
      3,
      GRANTS,
      "",
    ]);
    assertEquals(locks[4].rules, {
      length: 4,
      symbols: "0123456789",
      repeats: false,
      scoring: "bulls",
      rounds: 7,
    });
    assertEquals(
      new Set(locks.map(({ rules }) => JSON.stringify(rules))).size,
      9,
    );
    assertEquals((await box.run("vault --weekly --seed 1")).code, 2);
  },
);

appTest(
  "each lock adds its grant, each guess costs one, and an empty purse ends the run",
  async (box) => {
    const [first, second, [wrong]] = codesOf(1);
    const { out, code, lines } = await box.run("vault --seed 1", [
      ...first,
      ...Array(8).fill(second[0]),
      second[1],
      ...Array(4).fill(wrong),
    ]);
    assertEquals(out.match(/^Lock \d of 9|^Round 1 of \d+|^You (win|lose)/gm), [
      "Lock 1 of 9",
      "Round 1 of 7",
      "You win",
      "Lock 2 of 9",
      "Round 1 of 9",
      "You win",
      "Lock 3 of 9",
      "Round 1 of 4",
      "You lose",
    ]);
    assertMatch(
      out,
      /You carry 5 guesses on[^]*carry 0 guesses[^]*The purse is empty[^]*\n2 .* 9 +\d +0\n3 .*shut after 4 +\d +0\n/,
    );
    assertEquals([code, lines.at(-2)], [0, "You opened 2 of 9 locks."]);
    assertEquals([
      (await box.json("stats")).games,
      (await box.run("resume")).code,
    ], [0, 1]);
  },
);

appTest(
  "a run that is killed at any step resumes with nothing lost or gained",
  async () => {
    const steps = codesOf(5).flat();
    const whole = fixedLines(
      (await new App().run("vault --seed 5", steps)).out,
    );
    const box = new App();
    const told: string[] = [];
    for (const guess of steps) {
      // The disk is copied as it is when the reply shows, as a kill would leave it.
      const terminal = new FakeTerminal();
      const [running, write] = [new App(), terminal.write.bind(terminal)];
      for (const [path, text] of box.disk.texts) running.write(path, text);
      let isKilled = false;
      terminal.write = (text) => {
        const isReply = terminal.out.includes("Your guess") &&
          text.includes("You guessed");
        if (isReply && !isKilled) box.write(FILE, running.read(FILE));
        isKilled ||= isReply;
        write(text);
      };
      const program = running.start("vault --seed 5", terminal);
      program.send(`${guess}\n`);
      const lines = fixedLines((await program.finish()).out);
      const at = lines.findLastIndex((line) => line.startsWith("You guessed"));
      told.push(lines[at - 1], lines[at]);
    }
    assertEquals(
      told,
      whole.filter((line) => /^(Round|You guessed)/.test(line)),
    );
    assertEquals(
      whole.at(-1),
      "You opened 9 of 9 locks, with 27 guesses to spare.",
    );
  },
);

appTest(
  "there are no hints, but marks and checks work, and marks are kept",
  async (box) => {
    const { out } = await box.run("vault --seed 1", [
      "012",
      "/hint",
      "/best",
      "/left",
      "/fill",
      "/check 012",
      "/out 5",
      "/quit",
    ]);
    assertEquals(out.match(/is no command here/g)?.length, 4);
    assertMatch(out, /If 012 were the secret[^]*codebreaker vault --seed 1/);
    assertMatch(
      (await box.run("vault --seed 1", "/notes /giveup")).out,
      /Out: 5\.[^]*The run is over[^]*You opened 0 of 9/,
    );
    assertEquals(
      (await box.run("vault")).code,
      1,
      "Input that ends within a run is a failure.",
    );
  },
);

appTest(
  "each opened vault makes the next one harder, down to a limit, and the best run is kept",
  async (box) => {
    const purses = [];
    for (const _ of range(5)) {
      purses.push((await box.json("vault")).purse);
      await box.run("vault", "/quit");
      const { seed } = JSON.parse(box.read(FILE)).runs.at(-1);
      const { out } = await box.run("vault", opening(seed));
      assertEquals(
        /harder: its purse starts at (\d)/.test(out),
        purses.at(-1) > PURSE.least,
      );
    }
    assertEquals(purses, range(5).map((i) => Math.max(PURSE.least, 3 - i)));
    assertMatch(
      (await box.run("vault --seed 1", "/giveup")).out,
      RegExp(
        `Round 1 of 7[^]*Your best run opened 9 of 9 locks, with ${
          33 + PURSE.least
        } guesses`,
      ),
    );
  },
);

appTest(
  "the vault of the week is the same from Monday to Sunday, and only its first attempt counts",
  async (box) => {
    const today = async () =>
      /Vault of the Week +(.*)/.exec((await box.run("", "t")).out)![1];
    const [first] = opening("2026-12-21");
    assertEquals(await today(), "Not begun");
    await box.run("vault --weekly", [first, "/quit"]);
    assertEquals(await today(), "Under way");
    box.clock = new Date(2026, 11, 27, 12);
    assertMatch(
      (await box.run("", "t v /giveup")).out,
      /Lock 2 of 9[^]*This is your best run/,
    );
    assertMatch(
      (await box.run("vault --weekly", opening("2026-12-21"))).out,
      /as practice[^]*best run opened 1 of 9[^]*You opened 9/,
    );
    assertEquals([await today(), (await box.json("vault")).purse], [
      "Opened 1 of 9 locks",
      3,
    ]);
    box.clock = new Date(2026, 11, 28, 12);
    assertEquals(await today(), "Not begun");
  },
);

appTest("a file of version 1 opens whole", async (box) => {
  box.write(FILE, fixture);
  const { out, err } = await box.run("vault", "/notes /giveup");
  assertMatch(
    out + err,
    /^Your own vault.\nLock 2 of 9[^]*Round 2 of 9[^]*Out: D\.[^]*best run opened 9 of 9 locks, with 36 guesses/,
  );
});

appTest("a damaged or newer file is reported and left alone", async (box) => {
  const changed = (change: (run: StoredRun) => unknown) => {
    const file = JSON.parse(fixture);
    change(file.runs[1]);
    return JSON.stringify(file);
  };
  for (
    const text of [
      '{"version":3}',
      fixture.slice(0, 90),
      changed((run) => run.purse = 50),
      changed((run) => run.locks[0].playerMoves.pop()),
      changed((run) => run.locks[1].playerMoves = ["AAAA:===="]),
      changed((run) =>
        run.locks[1].playerMoves = Array(10).fill(run.locks[1].playerMoves[0])
      ),
    ]
  ) {
    box.write(FILE, text);
    const { out, err, code } = await box.run("vault --seed 1", opening(1));
    assertMatch(err, text.length < 20 ? /newer version/ : /damaged/);
    assertEquals([
      code,
      box.read(FILE),
      err.split("vault.json").length,
      /opened 9/.test(out),
    ], [0, text, 2, true]);
  }
});

windowTest(
  "on the board the locks and the purse are always in view, and the end offers reviews and a text",
  async (open) => {
    const window = await open("--seed 1");
    const [[wrong, secret]] = codesOf(1);
    assertMatch(
      await window.type("{The Vault}"),
      /^ +Your vault +1( +·){8} +Purse ●{7} 7[^]*Lock 1 of 9. A small one[^]*Enter guess +Tab mark +\? help +Esc/,
    );
    assertMatch(await window.type(`${wrong}\r`), /Purse ●{6} 6/);
    assertMatch(
      await window.type(`${secret}\r`),
      /^ +Your vault +✓( +·){8} +Purse ●{5} 5[^]*Lock 1 is open/,
    );
    assertMatch(await window.type(KEYS.escape), /To go on with this run/);
    assertMatch(
      await window.type("{The Vault}"),
      /^ +Your vault +✓ +2( +·){7} +Purse ●{8} 9/,
    );
    assertMatch(
      await window.type("/giveup\r\r"),
      /✓ +✗[^]*You +Expert[^]*You opened 1 of 9/,
    );
    assertMatch(await window.type("1"), RegExp(`Review, secret ${secret}`));
    assertMatch(
      (await window.type("\rs")).replaceAll(" ", ""),
      /🟩🟥(⬜){7}\n1of9/,
    );
    assertMatch(await window.type("\r\r"), /Lock 1 of 9/);
  },
  true,
);

windowTest(
  "Esc at a lost lock shows the run, and Esc there leaves",
  async (open) => {
    const window = await open("vault --seed 1");
    assertMatch(
      await window.type(`/giveup\r${KEYS.escape}`),
      /You opened 0 of 9/,
    );
    await window.type(KEYS.escape);
    assertEquals(await window.code, 0);
  },
);

appTest("Today opens though the Vault's file is damaged", async (box) => {
  box.write(FILE, "junk");
  assertMatch((await box.run("", "t")).out, /Vault of the Week +Not begun/);
});

appTest(
  "the Vault goes on with the player's own run, and never with a week's or a seed's",
  async (box) => {
    await box.run("vault", "012 /quit");
    await box.run("vault --weekly", "/quit");
    await box.run("vault --seed 1", "345 /quit");
    const { out } = await box.run("vault", "/giveup");
    assertMatch(out, /^Your own vault[^]*You guessed 012/);
    assertMatch((await box.run("", "t")).out, /Vault of the Week +Under way/);
    assertMatch(
      (await box.run("vault --weekly", "/quit")).out,
      /^The vault of the week of 21 Dec 2026.\n/,
    );
  },
);

windowTest(
  "a week's run that is over reopens at its result, and can then be practised",
  async (open, box) => {
    await box.run("vault --weekly", [opening("2026-12-21")[0], "/giveup"]);
    const window = await open("vault --weekly");
    assertMatch(window.text, /vault of the week[^]*You opened 1 of 9/);
    assertMatch(await window.type("p"), /^ +Practice run[^]*of the week/);
    await window.type(`012\r${KEYS.escape}`);
    assertMatch((await open("vault --weekly")).text, /Purse ●{6} 6/);
  },
);

appTest(
  "leaving a run that could not be stored promises nothing",
  async (box) => {
    box.write(FILE, "junk");
    const { out } = await box.run("vault", "012 /quit");
    assertMatch(out, /could not be kept/);
    assertNotMatch(out, /To go on with this run/);
  },
);

appTest(
  "a file of version 2 opens whole, with the rules and grants that it holds",
  async (box) => {
    box.write(FILE, secondFixture);
    assertMatch(
      (await box.run("vault --seed 1", "/notes /quit")).out,
      /Lock 2 of 9[^]*Round 2 of 9[^]*Out: D\./,
    );
    box.write(FILE, secondFixture.replaceAll('"grant":4', '"grant":6'));
    assertMatch(
      (await box.run("vault --seed 1", "/quit")).out,
      /Round 2 of 13/,
    );
  },
);
