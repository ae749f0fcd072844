import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { stripAnsiCode } from "@std/fmt/colors";
import { type Program, terminalTest } from "../support/process.ts";
import { SAYS } from "../wording/screens.ts";

const SOLO = "solo --secret 4281";

async function assertCleanExit(program: Program, expected: number) {
  const { code, out } = await program.exit();
  assertEquals(code, expected, out);
  assertMatch(out, / icanon .* echo /);
  assert(out.lastIndexOf("\x1b[?25h") >= out.lastIndexOf("\x1b[?25l"));
  // The second screen, the mouse and the brackets of a paste.
  for (const mode of [1049, 1000, 1006, 2004]) {
    assert(
      out.lastIndexOf(`\x1b[?${mode}l`) >= out.lastIndexOf(`\x1b[?${mode}h`),
      `${mode}`,
    );
  }
  return out;
}

terminalTest(
  "one paste leads through the menu, a game and out again",
  async (box) => {
    const game = box.startInTerminal("--secret ACBD");
    await game.expect(/Quit/);
    await game.send("\r\x1b[B\x1b[B\x1b[B\raa\rxca\racbd\r");
    await game.expect(/You win.* 2\b/);
    await game.send("qq\r");
    assertMatch(await assertCleanExit(game, 0), /\?1049l[^]*You win/);
  },
);

for (const flags of ["", "--plain"]) {
  for (
    const [name, key, args, prompt, code] of [
      ["Ctrl-C in the menu", "\x03", "", /Quit/, 130],
      ["Ctrl-C in a game", "\x03", "solo", /Round 1|rounds played/, 130],
      [
        "Ctrl-C at an unseen secret",
        "\x03",
        "challenge",
        SAYS.secretPrompt,
        130,
      ],
      ["Ctrl-D in the menu", "\x04", "", /Quit/, 0],
      ["Ctrl-D in a game", "\x04", "solo", /Round 1|rounds played/, 1],
    ] as const
  ) {
    terminalTest(`${name} restores the terminal ${flags}`, async (box) => {
      const game = box.startInTerminal(`${args} ${flags}`);
      await game.expect(prompt);
      await game.send(key);
      const out = await assertCleanExit(game, code);
      assertEquals(
        SAYS.gameIsKept.test(out),
        name === "Ctrl-C in a game",
      );
      assert(!out.includes("    at "), out);
    });
  }

  terminalTest(`Ctrl-Z does not freeze the game ${flags}`, async (box) => {
    // Without job control, the system would drop the signal that the key sends.
    const game = box.startInTerminal(`${SOLO} ${flags}`, "set -m;");
    await game.expect(/Round 1|rounds played/);
    await game.send("\x1a");

    await game.send("4281\r");
    await game.expect(/You win/);
  });
}

for (const args of ["", SOLO]) {
  for (
    const [signal, code] of [
      ["SIGINT", 130],
      ["SIGTERM", 143],
      ["SIGHUP", 129],
      ["SIGQUIT", 131],
      ["SIGUSR2", 1],
    ] as const
  ) {
    terminalTest(
      `${code === 1 ? "a crash" : signal} restores the terminal in the ${
        args ? "game" : "menu"
      }`,
      async (box) => {
        box.write(
          "crash.js",
          'Deno.addSignalListener("SIGUSR2", () => { throw new Error("crash"); });',
        );
        box.denoFlags = [`--preload=${box.path("crash.js")}`];
        const game = box.startInTerminal(args);
        await game.expect(/Quit|Round 1|rounds played/);
        Deno.kill(game.pidInTerminal(), signal);
        await assertCleanExit(game, code);
      },
    );
  }
}

terminalTest("a resize redraws at once", async (box) => {
  const game = box.startInTerminal(SOLO);
  await game.expect(/Esc/);
  await game.resize(120, 40);
  await game.expect(/▄▄▄▄▄|╺━┓| {7}\? {7}\?/);
});

terminalTest(
  "NO_COLOR leaves shapes and labels, and no colour",
  async (box) => {
    box.env.NO_COLOR = "1";
    const game = box.startInTerminal("--rules mastermind --secret 1356");
    await game.expect(/Quit/);
    await game.send("\r1234\r\t\t2\t");
    await game.expect(/1 +✗2 +3 +4 +● ○ /);
    await game.send("\x03");
    assertNotMatch((await game.exit()).out, /\[([349]\d|[34]8;[\d;]+)m/);
  },
);

terminalTest(
  "after Ctrl-Z stops its launcher, a plain game leaves the shell's lines alone",
  async (box) => {
    // Like npx, this launcher stops at Ctrl-Z while the game goes on.
    box.write("launch", `${box.commandLine(`${SOLO} --plain`)}\nexit $?\n`);
    const shell = box.startShell();
    await shell.send("sh launch\n");
    await shell.expect(SAYS.guessPrompt);
    await shell.send("\x1a");
    await shell.expect(/Stopped/);
    await shell.send("echo $((6 * 7)) lines\n");
    assertEquals(
      (await shell.expect(/42 lines|not found|0-9/))[0],
      "42 lines",
    );
    await shell.send("fg\n");
    await shell.expect(/sh launch/);
    await shell.send("4281\n");
    await shell.expect(/You win/);
  },
);

terminalTest("output that would block is tried again", async (box) => {
  box.write(
    "full.js",
    `const write = Deno.stdout.writeSync.bind(Deno.stdout);
    let calls = 0;
    Deno.stdout.writeSync = (bytes) => {
      if (calls++ % 2 === 0) throw new Deno.errors.WouldBlock();
      return write(bytes.subarray(0, 200));
    };`,
  );
  box.denoFlags = [`--preload=${box.path("full.js")}`];
  const game = box.startInTerminal(SOLO);
  await game.send("4281\r");
  await game.expect(/You win/);
  await game.send("q");
  await assertCleanExit(game, 0);
});

terminalTest("Ctrl+Break on Windows restores the terminal", async (box) => {
  // SIGUSR2 stands in for the signal that only Windows has.
  box.write(
    "windows.js",
    `import "node:process";
    Object.defineProperty(Deno, "build", { value: { ...Deno.build, os: "windows" } });
    for (const name of ["addSignalListener", "removeSignalListener"]) {
      const real = Deno[name];
      Deno[name] = (signal, listener) => real(signal.replace("BREAK", "USR2"), listener);
    }`,
  );
  box.denoFlags = [`--preload=${box.path("windows.js")}`];
  const game = box.startInTerminal(SOLO);
  await game.expect(/Round 1|rounds played/);
  Deno.kill(game.pidInTerminal(), "SIGUSR2");
  await assertCleanExit(game, 149);
});

for (const [signal, code] of [["SIGTERM", 143], ["SIGHUP", 129]] as const) {
  terminalTest(`optimize keeps its best tree at ${signal}`, async (box) => {
    const program = box.startInTerminal(
      "optimize --length 4 --symbols 1-9 --repeats --threads 1 --out t.json",
    );
    await program.expect(SAYS.bestTotalSoFar);
    Deno.kill(program.pidInTerminal(), signal);
    assertEquals((await program.exit()).code, code);
    assertEquals((await box.json("evaluate --tree t.json")).games, 9 ** 4);
  });
}

terminalTest(
  "a terminal that refuses raw mode gets the plain game",
  async (box) => {
    box.write(
      "cooked.js",
      'import process from "node:process"; process.stdin.setRawMode = () => { throw new Error("no"); };',
    );
    box.denoFlags = [`--preload=${box.path("cooked.js")}`];
    const game = box.startInTerminal(SOLO);
    await game.expect(SAYS.guessPrompt);
    await game.send("4281\n");
    await game.expect(/You win/);
  },
);

terminalTest("long messages break between words", async (box) => {
  for (const args of ["solo --nonsense", "solve 1234:1b2c --explain"]) {
    const lines = stripAnsiCode((await box.startInTerminal(args).exit()).out)
      .split(/\r?\n/);
    assertEquals(lines.filter((line) => line.length > 80), []);
  }
});

terminalTest(
  "after a stop and fg, the board is back and takes keys",
  async (box) => {
    const shell = box.startShell();
    const command = box.commandLine(SOLO);
    await shell.send(`sh -c 'echo "pid $$"; exec "$@"' sh ${command}\n`);
    await shell.expect(/Round 1|rounds played/);
    Deno.kill(shell.pidInTerminal(), "SIGSTOP");
    await shell.expect(/Stopped/);
    await shell.send("fg\n");
    await shell.expect(/Round 1|rounds played/);
    await shell.send("11");
    await shell.expect(SAYS.alreadyInRow);
  },
);
