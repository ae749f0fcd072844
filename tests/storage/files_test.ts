import {
  assert,
  assertEquals,
  assertMatch,
  assertObjectMatch,
} from "@std/assert";
import { join } from "@std/path";
import { rulesLine } from "../../src/rules/describe.ts";
import { loadHexList, readCodeList } from "../../src/storage/code_list.ts";
import { DiskOutputs } from "../../src/storage/output_files.ts";
import { Failure } from "../../src/support/errors.ts";
import { complete } from "../../src/support/steps.ts";
import { appTest } from "../support/app.ts";
import { copyFolder, processTest, ROOT } from "../support/process.ts";
import { bulls, hex } from "../support/rules.ts";
import {
  assertDoesNotSay,
  assertFails,
  assertSays,
  assertSaysInOrder,
  findAll,
  guessesIn,
  MESSAGES,
} from "../wording/messages.ts";

Deno.test("the built-in list has thousands of codes, all valid", async () => {
  const { codes, summary } = complete(
    readCodeList(hex, await loadHexList(), ""),
  );
  assertEquals([new Set(codes).size, summary], [3000, undefined]);
});

appTest(
  "--codes sums up invalid lines and draws a valid one",
  async (box) => {
    box.write("list.txt", "\ufeffTitle\r\n 92E378 \r\n112233\r\n12345g\r\n");
    const { out } = await box.run(
      "solo --rules hex --codes list.txt",
      "92e378",
    );
    const [summary] = out.split("\n");
    assertSays(summary, "list.txt", 1, 3);
    assertMatch(out, /^You win/m);
  },
);

processTest("a list that can't be used says why, and exits 1", async (box) => {
  box.write("none.txt", "112233\n\x1b[2J\n");
  box.write("empty.txt", "");
  box.write("big.txt", "");
  box.write("folder/x", "");
  Deno.truncateSync(box.path("big.txt"), 64 * 2 ** 20 + 1);
  for (
    const [file, ...parts] of [
      ["gone.txt", MESSAGES.missingFile],
      ["folder", MESSAGES.cantRead],
      ["none.txt", MESSAGES.noValidCode, "line 1", MESSAGES.repeats(1)],
      ["empty.txt", MESSAGES.noValidCode, MESSAGES.emptyFile],
      ["big.txt", "64 MiB"],
    ] as const
  ) {
    const result = await box.run(`solo --rules hex --codes ${file}`);
    assertFails(result, 1, file, ...parts);
  }
});

processTest("without the built-in list only hex is lost", async (box) => {
  box.root = box.path("checkout");
  copyFolder(ROOT, box.root);
  Deno.removeSync(join(box.root, "data/hexadecimals.txt"));
  const direct = await box.run("solo --rules hex");
  assertFails(direct, 1, MESSAGES.cantRead, "hexadecimals.txt");
  const menu = await box.run("--secret 4281", "s b 4281 menu quit");
  assertMatch(menu.out, /^You win/m);
  const back = await box.run("", "s s quit");
  assertEquals([back.code, back.err], [0, direct.err]);
  assertEquals(findAll(back.out, MESSAGES.mainMenu).length, 2);
});

appTest(
  "--guesses skips invalid lines by number, then reads on",
  async (box) => {
    box.write("guesses.txt", "1234\r\n\r\n\x1b[2J\r\n0987");
    const { out } = await box.run(
      "solo --secret 4281 --guesses guesses.txt",
      "4281",
    );
    assertSaysInOrder(out, "You guessed 1234", "line 3", "You guessed 0987");
    assertEquals(guessesIn(out), ["1234", "0987", "4281"]);
    assert(!out.includes("\x1b"));
  },
);

appTest(
  "a flood of invalid guesses is counted, not listed",
  async (box) => {
    box.write("guesses.txt", "x\n".repeat(1000) + "4281");
    const { out } = await box.run("solo --secret 4281 --guesses guesses.txt");
    assertSaysInOrder(out, "line 20", 980, "You win");
    assertDoesNotSay(out, "line 21");
  },
);

appTest(
  "--save writes the rules, secrets, moves and outcome",
  async (box) => {
    await box.run("duel --secret 4281 --seed 1 --save g.txt", "5940 1234 4281");
    assertSaysInOrder(
      box.read("g.txt"),
      rulesLine(bulls.spec),
      MESSAGES.savedSecret("Computer's", "4281"),
      MESSAGES.savedSecret("Your", "5940"),
      "You guessed 1234: 1 bull and 2 cows",
      /^Computer guessed \d{4}/m,
      "You guessed 4281",
      "You win",
    );
  },
);

const isUnix = Deno.build.os !== "windows";

processTest(
  "a file that is needed, or can't be written, is refused before any play",
  async (box) => {
    await box.run("solo --secret 4281", "4281");
    box.write("list.txt", "4281\n");

    const history = box.read("home/history.jsonl");
    for (
      const [args, exitCode, ...parts] of [
        ["solo --codes list.txt --save ./list.txt", 2, "--codes"],
        ["solo --guesses list.txt --save list.txt", 2, "--guesses"],
        ["solo --save home/../home/history.jsonl", 2, MESSAGES.isYourHistory],
        ["--save home/unfinished/x.json", 2, "home/unfinished/x.json"],
        [
          "optimize --rules letters --out home/history.jsonl",
          2,
          MESSAGES.isYourHistory,
        ],
        ["solo --save no/g.txt", 1, MESSAGES.noSuchFolder],
        ["solo --save home", 1, "home"],
      ] as const
    ) {
      const result = await box.run(args, "4281");
      assertFails(result, exitCode, ...parts);
      assertEquals(result.out, "");
    }
    assertSays(
      (await box.run("--secret 4281", "s b 4281 save home/history.jsonl")).err,
      MESSAGES.isYourHistory,
    );
    assert(
      box.read("home/history.jsonl").startsWith(history) &&
        box.read("list.txt") === "4281\n",
    );
  },
);

appTest(
  "a --save that fails at the end shows the game and exits 1",
  async (box) => {
    box.disk.write = () => {
      throw new Failure("The disk is full.");
    };
    const { code, out } = await box.run(
      "solo --secret 4281 --save g.txt",
      "4281",
    );
    assertEquals(code, 1);
    assertSays(out, MESSAGES.savedSecret("Computer's", "4281"));
  },
);

processTest(
  "a write that fails half-way keeps the old file, and the proof",
  async (box) => {
    box.write("t.json", "old");
    box.launcher = ["sh", "-c", 'trap "" XFSZ; ulimit -f 4; exec "$@"', "sh"];
    box.denoFlags = ["--no-code-cache"];
    const { code, err } = await box.run(
      "optimize --rules letters --out t.json",
    );
    assertEquals([
      code,
      box.read("t.json"),
      [...Deno.readDirSync(box.folder)].filter(({ isFile }) => isFile).length,
    ], [1, "old", 1]);
    assertEquals(JSON.parse(/^{.*/m.exec(err)![0]).tree.guess.length, 4);
  },
  isUnix,
);

processTest(
  "no link leads a write to a file that is needed, and a pipe is refused",
  async (box) => {
    await new Deno.Command("mkfifo", { args: [box.path("pipe")] }).output();
    box.write("list.txt", "4281\n");
    box.write("home/lock", "");
    Deno.linkSync(box.path("list.txt"), box.path("hard"));
    for (
      const [link, target] of [["soft", "list.txt"], ["loop", "loop"], [
        "ahead",
        "home/practice.jsonl",
      ]]
    ) {
      Deno.symlinkSync(target, box.path(link));
    }
    const saveTo = (name: string) =>
      box.run(`solo --secret 4281 --guesses list.txt --save ${name}`);
    for (
      const [name, exitCode, ...parts] of [
        ["pipe", 1, MESSAGES.noOrdinaryFile],
        ["loop", 1],
        ["soft", 2, "--guesses"],
        ["ahead", 1],
      ] as const
    ) {
      assertFails(await saveTo(name), exitCode, name, ...parts);
    }
    assertObjectMatch(await saveTo("hard"), { code: 0, err: "" });
    assertEquals(box.read("list.txt"), "4281\n");
  },
  isUnix,
);

processTest("--save is written though stdout is closed", async (box) => {
  const game = box.start("solo --secret 4281 --save g.txt");
  await game.closeStdout();
  await game.send("1234\n4281\n");
  assertEquals((await game.finish()).code, 0);
  assertMatch(box.read("g.txt"), /You win/);
});

processTest(
  "~ is the home folder, and a file keeps its mode and its link",
  (box) => {
    box.write("real.txt", "");
    Deno.chmodSync(box.path("real.txt"), 0o600);
    Deno.symlinkSync("real.txt", box.path("game.txt"));
    new DiskOutputs(box.folder).write("~/game.txt", "text");
    assertEquals([
      box.read("real.txt"),
      Deno.statSync(box.path("real.txt")).mode! & 0o777,
    ], ["text", 0o600]);
  },
  isUnix,
);

processTest("a system file is refused in the game's own words", async (box) => {
  for (
    const args of [
      "solo --guesses /dev/stdin",
      "solo --save /dev/stdout",
      "solve --moves /proc/self/environ",
    ]
  ) {
    const result = await box.run(args);
    assertFails(result, 1, MESSAGES.noOrdinaryFile);
    assertEquals(result.err.trimEnd().split("\n").length, 1);
  }
}, Deno.build.os === "linux");

appTest(
  "guesses that a resumed game has had are not played again",
  async (box) => {
    box.write("g.txt", "1234\n1345\n3567");
    for (
      const [first, second] of [["solo --secret 3567", "resume"], [
        "daily",
        "daily",
      ]]
    ) {
      await box.run(first, "1234 1345 /quit");
      const { out } = await box.run(`${second} --guesses g.txt`);
      assertEquals(guessesIn(out), ["1234", "1345", "3567"]);
      assertMatch(out, /^You win/m);
    }
  },
);

appTest(
  "a saved game does not make up a secret that was never told",
  async (box) => {
    await box.run("reverse --rounds 1 --save g.txt", "00");
    assertSays(box.read("g.txt"), MESSAGES.savedSecret("Your", "\\D+\n"));
  },
);
