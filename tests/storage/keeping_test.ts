import { assertEquals, assertMatch } from "@std/assert";
import { Preferences } from "../../src/storage/preferences.ts";
import { FORMAT_VERSION } from "../../src/storage/schemas.ts";
import { App, appTest } from "../support/app.ts";
import { hex, mastermind } from "../support/rules.ts";
import {
  assertDoesNotSay,
  assertSays,
  findAll,
  MESSAGES,
} from "../wording/messages.ts";

const NEWER = `{"version":${FORMAT_VERSION + 1},"game":"?"}\n`;

function unfinishedFiles(box: App) {
  return box.disk.list("unfinished").map((name) => `home/unfinished/${name}`);
}

appTest(
  "a day's game that can't be read is left as it is, and the day can still be played",
  async (box) => {
    for (
      const [args, text] of [["puzzle --daily", NEWER], ["daily", "damaged"]]
    ) {
      await box.run(args, "0123 /quit");
      const file = unfinishedFiles(box).at(-1)!;
      box.write(file, text);
      await box.run(args, "4567 /quit");
      assertMatch((await box.run(args, "/giveup")).out, /4567[^]*You lose/);
      assertEquals(box.read(file), text);
    }
    assertEquals(unfinishedFiles(box).length, 2);
  },
);

appTest(
  "a file that a newer version takes over during a game is left to it",
  async (box) => {
    const game = box.start("solo --secret 4281");
    await game.expect(MESSAGES.guessPrompt);
    const [file] = unfinishedFiles(box);
    box.write(file, NEWER);
    game.send("1234\n4281\n");
    assertSays((await game.finish()).err, MESSAGES.cantRead);
    assertEquals(box.read(file), NEWER);
    assertEquals((await box.json("stats")).wins, 1);
  },
);

appTest(
  "preferences that can't be read are left as they are, and choices last for the run",
  (box) => {
    for (
      const text of [
        NEWER,
        '{"version":1,"choices":{},"rules":{"scoring":"new"}}',
        "{",
      ]
    ) {
      box.write("home/preferences.json", text);
      const preferences = new Preferences(box.disk);
      preferences.noteChoice("menu", "Solver");
      preferences.rules = hex;
      assertEquals([
        box.read("home/preferences.json"),
        preferences.choiceAt("menu"),
      ], [text, "Solver"]);
    }
  },
);

appTest("a change to one preference keeps those of another terminal", (box) => {
  const [one, other] = [new Preferences(box.disk), new Preferences(box.disk)];
  one.noteChoice("menu", "Solver");
  other.noteChoice("rules", "Letters");
  one.rules = hex;
  other.noteToday({ rules: mastermind, consistent: true });
  one.noteToday({ difficulty: "hard" });
  const later = new Preferences(box.disk);
  assertEquals([
    later.choiceAt("menu"),
    later.choiceAt("rules"),
    later.rules?.spec,
  ], ["Solver", "Letters", hex.spec]);
  assertEquals({ ...later.today, rules: later.today.rules.spec }, {
    rules: mastermind.spec,
    consistent: true,
    difficulty: "hard",
  });
});

appTest("a duel that is left before any move is not kept", async (box) => {
  for (const input of ["/quit", "5940 /quit"]) {
    assertDoesNotSay((await box.run("duel", input)).out, MESSAGES.canResume);
    assertEquals(unfinishedFiles(box), []);
    assertEquals((await box.run("resume")).code, 1);
  }
  const left = await box.run("duel --secret 4281 --seed 1", "5940 1234 /quit");
  assertSays(left.out, MESSAGES.canResume);
  assertMatch((await box.run("resume", "4281")).out, /You win/);
});

appTest(
  "a setting that can't be saved says so, and a remembered menu entry does not",
  async (box) => {
    box.disk.replace = () => {
      throw new Error("full");
    };
    const damaged = new App();
    damaged.write("home/preferences.json", "{");
    for (const app of [box, damaged]) {
      const { err } = await app.run("", "e m 0 q");
      assertEquals(findAll(err, MESSAGES.cantBeSaved).length, 1);
    }
  },
);
