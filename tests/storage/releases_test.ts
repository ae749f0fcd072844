// Data folders as earlier releases left them, and as this one does.

import { assertEquals, assertMatch, assertObjectMatch } from "@std/assert";
import { join } from "@std/path";
import { Preferences } from "../../src/storage/preferences.ts";
import { App } from "../support/app.ts";
import { processTest, ROOT } from "../support/process.ts";
import { Window } from "../support/window.ts";
import { assertSays, guessesIn, MESSAGES } from "../wording/messages.ts";

/** The program, with a copy of a folder of fixtures as its data folder. */
function appWith(fixture: string) {
  const box = new App();
  box.clock = new Date(2026, 11, 31, 18);
  const copy = (folder: string) => {
    const path = join(ROOT, "tests/fixtures", fixture, folder);
    for (const { name, isDirectory } of Deno.readDirSync(path)) {
      if (isDirectory) copy(`${folder}${name}/`);
      else {box.write(
          `home/${folder}${name}`,
          Deno.readTextFileSync(join(path, name)),
        );}
    }
  };
  copy("");
  return box;
}

/** Runs a command that must have nothing to complain of, and gives its output. */
async function quietly(box: App, args: string, input: string | string[]) {
  const { code, out, err } = await box.run(args, input);
  assertEquals([code, err], [0, ""]);
  return out;
}

processTest("the data folder of 0.4.0 opens whole", async () => {
  const box = appWith("release-0.4");
  assertObjectMatch(await box.json("stats"), { games: 3, wins: 3 });
  assertEquals((await box.json("learn")).skills[0].state, "learning");
  assertEquals(new Preferences(box.disk).switchAt("colorBlind"), true);
  assertSays(
    await quietly(box, "resume", "4281:4b0c"),
    "1234",
    MESSAGES.solvedIn(2),
  );
  assertMatch(await quietly(box, "resume", "4281"), /1234[^]*You win/);
  assertSays(
    await quietly(box, "resume", "/notes 1356"),
    "You guessed 1122",
    MESSAGES.notedOut("green"),
    MESSAGES.isNotAt("red", "second"),
    "You win",
  );
  assertMatch(
    await quietly(box, "vault --seed 1", "/quit"),
    /012: 0 bulls and 1 cow/,
  );
  assertMatch(
    await quietly(box, "vault --weekly", "/quit"),
    /345: 1 bull and 0 cows/,
  );
  assertSays(
    await quietly(box, "vault --seed 9070888745349", "/notes /quit"),
    "012: 1 bull and 2 cows",
    MESSAGES.notedOut("5"),
  );
});

processTest("games of format version 4 open whole", async () => {
  const box = appWith("version-4");
  assertObjectMatch(await box.json("stats"), { games: 2, wins: 1 });
  const playedOn = await quietly(box, "resume", "4281");
  assertEquals(guessesIn(playedOn).slice(1), ["5678", "4281"]);
  assertSays(playedOn, MESSAGES.foundLate);
  const duel = await Window.open("resume", undefined, box);
  assertSays(duel.text, MESSAGES.matchScore(1, 0), "Easy");

  await duel.close();
  assertMatch(
    await quietly(box, "", ["u", "Bulls & Cows - Solver", "1345", "2 0"]),
    /1345: 0 bulls and 2 cows/,
  );
});
