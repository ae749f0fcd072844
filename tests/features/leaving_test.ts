// What is written, and what is not, when a game or a run is left.

import { assert, assertEquals } from "@std/assert";
import { appTest } from "../support/app.ts";
import { windowTest } from "../support/window.ts";

appTest(
  "--save writes nothing of a game that is still open, or it would give the secret away",
  async (box) => {
    await box.run("solo --secret 4281 --save f", "1234 /quit");
    assertEquals(box.read("f"), "");
  },
);

windowTest(
  "the week's vault can be played while the Vault's file is damaged",
  async (open, box) => {
    box.write("home/vault.json", "junk");
    const window = await open("vault --weekly");
    await window.type("012\r");
    assert(window.terminal.isTakenOver);
    assertEquals(box.read("home/vault.json"), "junk");
  },
);
