import { assert, assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { loadHexList, readCodeList } from "../../src/storage/code_list.ts";
import { DiskOutputs } from "../../src/storage/output_files.ts";
import { Failure } from "../../src/support/errors.ts";
import { complete } from "../../src/support/steps.ts";
import { appTest } from "../support/app.ts";
import { copyFolder, processTest, ROOT } from "../support/process.ts";
import { hex } from "../support/rules.ts";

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
    assertMatch(
      out,
      /^list.txt: 1 valid code, 3 invalid skipped[^]*You win/,
    );
  },
);

processTest("a list that can't be used says why, and exits 1", async (box) => {
  box.write("none.txt", "112233\n\x1b[2J\n");
  box.write("empty.txt", "");
  box.write("big.txt", "");
  box.write("folder/x", "");
  Deno.truncateSync(box.path("big.txt"), 64 * 2 ** 20 + 1);
  for (
    const [file, reason] of [
      ["gone.txt", /missing/],
      ["folder", /Can't read folder/],
      ["none.txt", /no valid code.*Line 1.*repeats 1/],
      ["empty.txt", /no valid code.*empty/],
      ["big.txt", /64 MiB/],
    ] as const
  ) {
    const { code, err } = await box.run(`solo --rules hex --codes ${file}`);
    assertMatch(err, reason);
    assertEquals(code, 1);
  }
});

processTest("without the built-in list only hex is lost", async (box) => {
  box.root = box.path("checkout");
  copyFolder(ROOT, box.root);
  Deno.removeSync(join(box.root, "data/hexadecimals.txt"));
  const direct = await box.run("solo --rules hex");
  assertMatch(direct.err, /Can't read data.hexadecimals.txt/);
  assertEquals(direct.code, 1);
  const menu = await box.run("--secret 4281", "s b 4281 menu quit");
  assertMatch(menu.out, /^You win/m);
  const back = await box.run("", "s s quit");
  assertEquals([back.code, back.err], [0, direct.err]);
  assertEquals(back.out.match(/What would you like/g)?.length, 2);
});

appTest(
  "--guesses skips invalid lines by number, then reads on",
  async (box) => {
    box.write("guesses.txt", "1234\r\n\r\n\x1b[2J\r\n0987");
    const { out } = await box.run(
      "solo --secret 4281 --guesses guesses.txt",
      "4281",
    );
    assertMatch(
      out,
      /1234: [^]*Skipped line 3[^]*0987: [^]*You win.* 3 guesses/,
    );
    assert(!out.includes("\x1b"));
  },
);

appTest(
  "a flood of invalid guesses is counted, not listed",
  async (box) => {
    box.write("guesses.txt", "x\n".repeat(1000) + "4281");
    const { out } = await box.run("solo --secret 4281 --guesses guesses.txt");
    assertMatch(
      out,
      /line 20: .*\nSkipped 980 more invalid lines before line 1001/,
    );
  },
);

appTest(
  "--save writes the rules, secrets, moves and outcome",
  async (box) => {
    await box.run("duel --secret 4281 --seed 1 --save g.txt", "5940 1234 4281");
    assertMatch(
      box.read("g.txt"),
      /Rules: 4 different digits.*7 rounds\nComputer's secret: 4281\nYour secret: 5940\n\nYou guessed 1234: 1 bull and 2 cows\nComputer guessed \d{4}: .*\nYou guessed 4281.*\n\nYou win/,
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
      const [args, message, expected] of [
        ["solo --codes list.txt --save ./list.txt", /the --codes file/, 2],
        ["solo --guesses list.txt --save list.txt", /the --guesses file/, 2],
        ["solo --save home/../home/history.jsonl", /your history/, 2],
        ["--save home/unfinished/x.json", /unfinished games/, 2],
        [
          "optimize --rules letters --out home/history.jsonl",
          /your history/,
          2,
        ],
        ["solo --save no/g.txt", /folder does not exist/, 1],
        ["solo --save home", /Can't write home/, 1],
      ] as const
    ) {
      const { code, out, err } = await box.run(args, "4281");
      assertMatch(err, message);
      assertEquals([code, out], [expected, ""]);
    }
    assertMatch(
      (await box.run("--secret 4281", "s b 4281 save home/history.jsonl")).err,
      /your history/,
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
    assertMatch(`${code} ${out}`, /^1 [^]*Computer's secret: 4281/);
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
    for (
      const [name, outcome] of [
        ["pipe", /^1 Can't write pipe: it is no ordinary file/],
        ["loop", /^1 Can't write loop: its links/],
        ["soft", /^2 soft is the --guesses file/],
        ["ahead", /^1 Can't write ahead/],
        ["hard", /^0 $/],
      ] as const
    ) {
      const { code, err } = await box.run(
        `solo --secret 4281 --guesses list.txt --save ${name}`,
      );
      assertMatch(`${code} ${err}`, outcome);
    }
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
    const { code, err } = await box.run(args);
    assertMatch(`${code} ${err}`, /^1 Can't .*ordinary file.*\n$/);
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
      assertMatch(
        (await box.run(`${second} --guesses g.txt`)).out,
        /You win.* 3 guesses/,
      );
    }
  },
);

appTest(
  "a saved game does not make up a secret that was never told",
  async (box) => {
    await box.run("reverse --rounds 1 --save g.txt", "00");
    assertMatch(box.read("g.txt"), /Your secret: not revealed/);
  },
);
