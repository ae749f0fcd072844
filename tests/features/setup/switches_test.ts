import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { Preferences, SWITCHES } from "../../../src/storage/preferences.ts";
import { keysOf } from "../../../src/support/lists.ts";
import { appTest } from "../../support/app.ts";
import { KEYS, windowTest } from "../../support/window.ts";
import { SAYS } from "../../wording/screens.ts";

import older from "../../fixtures/preferences/version-1.json" with {
  type: "text",
};
import current from "../../fixtures/preferences/version-2.json" with {
  type: "text",
};

const SOLO = "solo --secret 4281";
const { escape } = KEYS;

windowTest(
  "each setting takes effect at once, and is kept for the next run",
  async (open) => {
    const first = await open(SOLO);
    // The check of a row names the code that is typed.
    assertMatch(await first.type("1234\r5678"), /5678/);
    assert(first.hasMouse);
    assertMatch(
      await first.type("/settings\r{Mouse}{Motion}{Row check}"),
      /Mouse +Off[^]*❯ Row check +Off/,
    );
    assertNotMatch(await first.type(escape), /5678/);
    assert(!first.hasMouse);

    const second = await open(SOLO);
    second.isSlow = true;
    await second.type("1234\r");
    assertMatch(second.status, /\b216\b/);
    assert(second.keys.includes("!"));
    assertNotMatch(await second.type("5678"), /5678/);
    assert(!second.hasMouse);
  },
  true,
);

windowTest(
  "without help there is no hint, check or clash, though marks can be made",
  async (open, box) => {
    await (await open("")).type("{Settings}{Help}");
    const window = await open(SOLO);
    assertNotMatch(await window.type("1234\r/out 123\r5678"), /5678/);
    assertNotMatch(window.status, SAYS.clash);
    assert(!window.keys.includes("!"));
    assertEquals(window.rows[0], "1 ✗1 ✗2 ✗3 4");
    for (const name of ["hint", "best", "fill", "left", "why", "check 1234"]) {
      assertMatch(await window.type(`/${name}\r`), SAYS.unknownCommand);
    }
    // A script gets the usual settings.
    await box.run(SOLO, "1234 /hint 4281");
    assertEquals((await box.json("stats")).helped, 1);
  },
  true,
);

for (const [version, text] of [[1, older], [2, current]] as const) {
  appTest(
    `preferences of version ${version} open whole, and outlast a change`,
    (box) => {
      box.write("home/preferences.json", text);
      new Preferences(box.disk).setSwitch("motion", false);
      const preferences = new Preferences(box.disk);
      const { rules, today } = preferences;
      assertEquals(
        [
          preferences.choiceAt("menu"),
          rules?.colors,
          today.difficulty,
          today.rules.length,
        ],
        ["Today", ["red", "white", "blue"], "hard", 4],
      );
      assertEquals(
        keysOf(SWITCHES).filter((name) =>
          !(preferences.switchAt(name) ?? SWITCHES[name])
        ),
        version === 1
          ? ["colorBlind", "motion", "explain"]
          : ["motion", "mouse", "explain"],
      );
      assertEquals(JSON.parse(box.read("home/preferences.json")).version, 2);
    },
  );
}

windowTest("only a first run points to Learn", async (open, box) => {
  assertMatch((await open("")).text, SAYS.newHere);
  await box.run(SOLO, "4281");
  assertNotMatch((await open("")).text, SAYS.newHere);
}, true);
