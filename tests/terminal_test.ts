import { assert, assertEquals, assertMatch } from "@std/assert";
import { type Program, terminalTest } from "./support/process.ts";

const DOWN = "\x1b[B";

/** Waits for a prompt, then types at it a key at a time. */
async function at(program: Program, prompt: RegExp, ...keys: string[]) {
  await program.expect(prompt);
  for (const key of keys) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    await program.send(key);
  }
}

function assertFits({ page }: Program) {
  const lines = page.trimEnd().split("\r\n");
  assert(lines.length <= 24, page);
  assert(lines.slice(0, -1).every((line) => line.length <= 80), page);
}

async function assertCleanExit(program: Program, expected: number) {
  const { code, out } = await program.exit();
  assertEquals(code, expected);
  assertMatch(out, / icanon .* echo /);
  assert(out.lastIndexOf("\x1b[?25h") >= out.lastIndexOf("\x1b[?25l"));
  assert(!out.includes("    at "), out);
}

terminalTest(
  "arrow keys lead through the menu, a game and back",
  async (box) => {
    const game = box.startInTerminal("--secret ACBD");
    await at(game, /Quit/, "\r");
    await at(game, /Back/, "\x1b[A", "\r");
    await at(game, /What would you like[^]*Quit/, "\r");
    await at(game, /Which code[^]*Back/, DOWN, DOWN, "\r");
    await at(game, /Round 1 of 6[^]*Your guess/, "aaxa", "\r");
    await at(game, /not one of A-D[^]*Your guess/, "aaca", "\r");
    await game.expect(/Round 2 of 6[^]*Your guess/);
    assertMatch(game.page, /A A C A +<<=>/);
    assertFits(game);
    await at(game, /(?:)/, "acbd", "\r");
    await at(game, /You win[^]*Save/, "\r");
    await at(game, /Quit/, "\x1b[A", "\r");
    await assertCleanExit(game, 0);
  },
);

terminalTest("the widest, longest duel fits 80x24", async (box) => {
  box.write("g.txt", "01234567\n".repeat(30));
  const game = box.startInTerminal(
    "duel --ai easy --length 8 --rounds 99 --secret 98765432 --guesses g.txt",
  );
  await at(game, /Your secret/, "12345678", "\r");
  await game.expect(/Round 31 of 99[^]*Your guess/);
  assertMatch(game.page, /30 +01234567/);
  assertFits(game);
});

terminalTest(
  "after a contradiction the secret shows the wrong replies",
  async (box) => {
    const game = box.startInTerminal(
      "reverse --symbols AB --length 2 --no-repeats --scoring order",
    );
    await at(game, /Your reply/, "<<", "\r");
    await at(game, /suspects cheating[^]*Your secret/, "ab", "\r");
    await game.expect(/Move 1 \(.., scored <<\) should have been (==|<>)/);
    await assertCleanExit(game, 0);
  },
);

for (const flags of ["", "--plain"]) {
  for (
    const [name, key, args, prompt, code] of [
      ["Ctrl-C in the menu", "\x03", "", /Quit/, 130],
      ["Ctrl-C in a game", "\x03", "solo", /Your guess/, 130],
      ["Ctrl-D in the menu", "\x04", "", /Quit/, 0],
      ["Ctrl-D in a game", "\x04", "solo", /Your guess/, 1],
    ] as const
  ) {
    terminalTest(`${name} restores the terminal ${flags}`, async (box) => {
      const game = box.startInTerminal(`${args} ${flags}`);
      await at(game, prompt, key);
      await assertCleanExit(game, code);
    });
  }
}

terminalTest("NO_COLOR leaves the board without colour", async (box) => {
  box.env.NO_COLOR = "1";
  const game = box.startInTerminal("solo --secret 4281");
  await at(game, /Your guess/, "4281", "\r");
  const { out } = await game.exit();
  assertMatch(out, /●●●● 4b0c/);
  assert(!/\[[39]\dm/.test(out));
});
