import { assert, assertEquals, assertMatch } from "@std/assert";
import { processTest } from "./support/process.ts";

processTest(
  "two selections start a game, and the menu returns after it",
  async (box) => {
    const { code, out } = await box.run("--secret 4281", "1 1 4281 1");
    assertMatch(out, /You win[^]*What would you like to do/);
    assert(!out.includes("\x1b"));
    assertEquals(code, 0);
  },
);

processTest(
  "entries are chosen by number or name, and Back goes back",
  async (box) => {
    const { out } = await box.run("", "99 player letters back back quit");
    assertEquals(out.match(/^(Wh|How|"99").*/gm), [
      "What would you like to do?",
      '"99" is not on the menu. Type a number or a name.',
      "Which code?",
      "How well should the computer play?",
      "Which code?",
      "What would you like to do?",
    ]);
  },
);

processTest("custom rules are checked answer by answer", async (box) => {
  const { out } = await box.run(
    "",
    "1 custom aa abc no 4 /back yes 4 order 5 /quit quit",
  );
  assertMatch(
    out,
    /a twice[^]*out of 3[^]*Round 1 of 5 \(0 played, 81 possible/,
  );
});

processTest("guesses can come from a file named in the menu", async (box) => {
  box.write("g.txt", "4281\n");
  assertMatch((await box.run("--secret 4281", "1 from g.txt")).out, /You win/);
});

processTest(
  "saving asks before overwriting, and again after a failure",
  async (box) => {
    box.write("old.txt", "keep");
    box.write("other.txt", "replace");
    const { err } = await box.run(
      "--secret 4281",
      "1 1 4281 save no/g.txt old.txt no other.txt yes",
    );
    assertMatch(err, /Can't write no\/g.txt/);
    assertEquals(box.read("old.txt"), "keep");
    assertMatch(box.read("other.txt"), /You win/);
  },
);

processTest("a six-digit game is not offered for saving", async (box) => {
  const { out } = await box.run("--secret 0a1b2c", "1 2 0a1b2c");
  assertMatch(out, /You win[^]*What next/);
  assert(!out.includes("Save"));
});
