// The window that has opened a game or a run last owns it.

import { assert, assertEquals } from "@std/assert";
import { type App, appTest } from "../support/app.ts";
import { processTest } from "../support/process.ts";

const guessesIn = ({ out }: { out: string }): string[] =>
  out.match(/(?<=You guessed )\d+/g) ?? [];

/** Starts the program, and waits until it asks for a guess. */
async function opened(box: App, args: string) {
  const window = box.start(args);
  await window.expect(/Your guess/);
  return window;
}

const GAMES = [
  { first: "solo --secret 4281", again: "resume", guesses: ["1234", "5678"] },
  { first: "daily", again: "daily", guesses: ["1234", "5678"] },
  { first: "vault --weekly", again: "vault --weekly", guesses: ["012", "345"] },
  { first: "vault --seed 1", again: "vault --seed 1", guesses: ["012", "345"] },
];

for (const { first, again, guesses: [earlier, later] } of GAMES) {
  appTest(
    `${first}: a window that has been taken over shows no reply, and stores nothing`,
    async (box) => {
      for (const entry of [later, "/out 0", "/giveup", "/left"]) {
        box.disk.texts.clear();
        const old = await opened(box, first);
        old.send(`${earlier}\n`);
        await old.expect(/Round 2/);
        await box.run(again, ["/out 5", "/quit"]);
        const stored = [...box.disk.texts];

        old.send(`${entry}\n`);
        const result = await old.finish();
        assertEquals([result.code, guessesIn(result)], [1, [earlier]]);
        assert(!/You lose|possible:/.test(result.out), result.out);
        assertEquals([...box.disk.texts], stored);
      }
    },
  );

  appTest(
    `${first}: the later window has all that the earlier one has shown`,
    async (box) => {
      const old = await opened(box, first);
      old.send(`${earlier}\n`);
      await old.expect(/Round 2/);
      const owner = await opened(box, again);
      old.send("/quit\n");
      await old.finish();
      owner.send(`${later}\n/quit\n`);
      assertEquals(guessesIn(await owner.finish()), [earlier, later]);
      assertEquals(guessesIn(await box.run(again, "/quit")), [earlier, later]);
      assertEquals(box.disk.list("owners"), []);
    },
  );
}

appTest(
  "a menu that was shown before another window played on resumes the game as it now stands",
  async (box) => {
    await box.run("solo --secret 4281", "1234 /quit");
    const menu = box.start("");
    await menu.expect(/Resume/);
    await box.run("resume", "5678 /quit");
    menu.send("u\n/quit\n");
    assertEquals(guessesIn(await menu.finish()), ["1234", "5678"]);
  },
);

appTest(
  "a game that another window has finished can't be resumed from an old menu",
  async (box) => {
    await box.run("solo --secret 4281", "1234 /quit");
    const menu = box.start("");
    await menu.expect(/Resume/);
    await box.run("resume", "4281");
    menu.send("u\n");
    assertEquals(guessesIn(await menu.finish()), []);
    assertEquals(
      [(await box.json("stats")).games, box.disk.list("unfinished")],
      [1, []],
    );
  },
);

appTest(
  "a game that is discarded in one window stops in the other",
  async (box) => {
    const old = await opened(box, "daily");
    old.send("/out 1\n");
    await old.expect(/Out: 1[^]*Your guess:/);
    await box.run("", ["discard u", "1", "q"]);
    old.send("1234\n");
    assertEquals(guessesIn(await old.finish()), []);
  },
);

processTest(
  "windows that race for one game lose no move that they have shown",
  async (box) => {
    await box.run("solo --secret 4281 --rounds 99", "1234 /quit");
    const results = await Promise.all(
      [0, 1, 2].map((i) => box.run("resume", `${i}567 `.repeat(30) + "/quit")),
    );
    const stored = guessesIn(await box.run("resume", "/quit"));
    assert(stored.length > 30);
    for (const shown of results.map(guessesIn)) {
      assertEquals(shown, stored.slice(0, shown.length));
    }
  },
);
