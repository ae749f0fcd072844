// Plays every mode in 500 seeded windows, and then with random inputs. The tests do a few of each.

import { range } from "../src/support/lists.ts";
import {
  mash,
  MODE_SCRIPTS,
  playToTheEnd,
} from "../tests/support/random_play.ts";

const GAMES = 500;
const MASHES = 30;
const INPUTS_PER_MASH = 100;

const allModes = [...Object.keys(MODE_SCRIPTS), "menu"];
for (const mode of Deno.args.length > 0 ? Deno.args : allModes) {
  let played = 0;
  for (let seed = 0; mode in MODE_SCRIPTS && played < GAMES; seed++) {
    if (await playToTheEnd(mode, seed)) played++;
  }
  for (const seed of range(MASHES)) await mash(mode, seed, INPUTS_PER_MASH);
  console.log(`${mode}: ${played} games, and ${MASHES} runs of random inputs`);
}
Deno.exit();
