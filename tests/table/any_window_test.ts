// A quick sample. `deno task windows` plays 500 of each.

import { assertMatch } from "@std/assert";
import { range } from "../../src/support/lists.ts";
import { mash, MODE_SCRIPTS, playToTheEnd } from "../support/random_play.ts";
import { windowTest } from "../support/window.ts";

for (const mode of Object.keys(MODE_SCRIPTS)) {
  windowTest(`${mode} plays to its end in windows of any size`, async () => {
    for (const seed of range(6)) await playToTheEnd(mode, seed);
  }, true);
}

for (const mode of [...Object.keys(MODE_SCRIPTS), "the menu"]) {
  windowTest(`${mode} survives random keys, clicks and resizes`, async () => {
    for (const seed of range(2)) await mash(mode, seed, 50);
  }, true);
}

windowTest("a race bar is never longer than its room", async (open) => {
  await open("reverse", { columns: 200, rows: 50 });
  await open("duel --length 3 --ai casual", { columns: 80, rows: 24 });
});

windowTest("an ending is shown in a pane of 7 columns", async (open) => {
  const window = await open("solo --secret 4281", { columns: 7, rows: 24 });
  assertMatch(await window.type("4281\r"), /You\s+win/);
});
