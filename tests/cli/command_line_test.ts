import {
  assert,
  assertEquals,
  assertMatch,
  assertObjectMatch,
} from "@std/assert";
import manifest from "../../package.json" with { type: "json" };
import { appTest } from "../support/app.ts";
import { processTest } from "../support/process.ts";
import { SAYS } from "../wording/screens.ts";

appTest("--help leads with examples and fits 80 columns", async (box) => {
  const { code, lines } = await box.run("--help");
  assertEquals(code, 0);
  assertMatch(lines[1], /^ +codebreaker /);
  assert(lines.every((line) => line.length <= 80));
  const { out } = await box.run("reverse --help");
  assert(out.includes("--ai") && !out.includes("--secret"));
});

appTest("--version gives the version", async (box) => {
  assertEquals(
    (await box.run("--version")).out,
    `codebreaker ${manifest.version}\n`,
  );
});

appTest(
  "wrong usage is named, with the valid choices, and exits 2",
  async (box) => {
    for (
      const [args, message] of [
        ["sollo", /"sollo".*solo, duel/],
        ["constructor", /"constructor".*solo, duel/],
        ["solo --colour", /"--colour".*--rules/],
        [
          "solo --rules chess",
          /"chess".*bulls, hex, letters, mastermind or super/,
        ],
        ["duel --ai god", /"god".*easy, medium/],
        ["solo --seed x", /--seed.*"x"/],
        ["solo --seed -1", /--seed.*"-1"/],
        ["solo --plain=no --plain", /--plain/],
        ["solo -x", /"-x".*--rules/],
        ["solo -- --plain", /"--plain"/],
        ["solo --seed --plain", SAYS.needsValue],
        ["solo --no-seed=5", /"--no-seed".*--rules/],
        ["solo --_ x", /"--_".*--rules/],
        ["solo --repeats=maybe", /--repeats.*"maybe"/],
        ["solo --secret", SAYS.needsValue],
        ["solo --secret 1123", /"1123".*\b1\b/],
        ["solo --repeats --no-repeats", /--repeats.*--no-repeats/],
        ["solo 1234", /"1234"/],
        ["reverse --secret 1234", /--secret.*reverse/],
        ["solo --length 5 --symbols abcd", /\b5\b.*\b4\b/],
        ["solo --rules hex --length 8", /60,000,000/],
        ["\x1b[2J", /"\\u\{1b\}\[2J"/],
      ] as const
    ) {
      const { code, out, err } = await box.run(args);
      assertMatch(err, message);
      assertEquals([code, out], [2, ""], args);
    }
  },
);

appTest("codes that look like numbers stay codes", async (box) => {
  assertMatch((await box.run("solo --secret 0123", "0123")).out, /You win/);
  const { out } = await box.run("solo --rules hex --secret 1234e5", "1234e5");
  assertMatch(out, /You win/);
});

appTest(
  "/quit exits 0, and input that ends mid-game exits 1",
  async (box) => {
    assertEquals((await box.run("solo", "/quit")).code, 0);
    for (const [args, input] of [["solo", ""], ["duel", "0123"], ["", "s b"]]) {
      const { code, err } = await box.run(args, input);
      assertEquals(code, 1);
      assertMatch(err, SAYS.inputEnded);
    }
  },
);

processTest("an endless line of input is refused", async (box) => {
  const { code, err } = await box.run("solo", ["1".repeat(2 ** 21)]);
  assertMatch(err, /1 MiB/);
  assertEquals(code, 1);
});

processTest("Ctrl-C exits 130", async (box) => {
  const game = box.start("solo");
  await game.expect(SAYS.guessPrompt);
  game.signal("SIGINT");
  const { code, err } = await game.exit();
  assertEquals([code, err], [130, ""]);
}, Deno.build.os !== "windows");

processTest("a closed stdout ends the program quietly", async (box) => {
  const game = box.start("solo");
  await game.expect(SAYS.guessPrompt);
  await game.closeStdout();
  await game.send("x\n".repeat(1000));
  const { code, err } = await game.exit();
  assertEquals([code, err], [0, ""]);
});

appTest("a switch with a value means what it says", async (box) => {
  for (
    const [flags, codes] of [
      ["--repeats=no", 5040],
      ["--repeats=yes", 10000],
      ["--repeats true", 10000],
      ["--rules mastermind --repeats=false", 360],
      ["--rules mastermind --no-repeats=no", 1296],
    ] as const
  ) {
    assertEquals(
      (await box.json(`solve --ai hard ${flags}`)).remaining,
      codes,
      flags,
    );
  }
});

processTest("input that can't be read is no crash", async (box) => {
  box.launcher = ["sh", "-c", 'exec "$@" < .', "sh"];
  const { code, err } = await box.run("solo");
  assertEquals(code, 1);
  assertMatch(err, /^.*folder.*\n$/, "One line, and no stack trace.");
}, Deno.build.os !== "windows");

appTest(
  "Ctrl-C ends a long review, stats or evaluate with 130 and no result",
  async (box) => {
    await box.run("solo --secret 4281", "4281");
    box.write(
      "home/history.jsonl",
      box.read("home/history.jsonl").repeat(200_000),
    );
    for (
      const args of [
        "review --rules hex --secret 5d27e9 012345 012346 012347 012348",
        "stats",
        "evaluate --rules hex",
      ]
    ) {
      const program = box.start(args);
      program.terminal.interrupt.abort();
      assertObjectMatch(await program.finish(), { code: 130, out: "" });
    }
  },
);

appTest(
  "ten colours are 1-9 and 0, also when a saved game or a token is read back",
  async (box) => {
    const flags = "--colors a,b,c,d,e,f,g,h,i,j --secret 1290";
    assertMatch(
      (await box.run(`solo ${flags} --save g.txt`, "1290")).out,
      /^.*1-9 0\b/,
    );
    assertEquals((await box.json("review --moves g.txt")).secret, "1290");
    const { challenge } = await box.json(`challenge ${flags}`);
    assertMatch(
      (await box.run(`solo --challenge ${challenge}`, "1290")).out,
      /You win/,
    );
  },
);

appTest(
  "a search that finds no strategy exits 1, with nothing on stdout",
  async (box) => {
    const { code, out } = await box.run("optimize --rules letters --rounds 4");
    assertEquals([code, out], [1, ""]);
  },
);

appTest("a tree that fails before its first guess says so", async (box) => {
  await box.run("optimize --rules letters --out t.json");
  box.write("t.json", box.read("t.json").replace('"limit":null', '"limit":0'));
  assertMatch(
    (await box.run("evaluate --tree t.json")).err,
    SAYS.beforeFirstGuess,
  );
});

appTest("JSON passes no control character to the terminal", async (box) => {
  const rule = "The sum is \u009b31m\u202e\u{e0001} 14";
  const { out } = await box.run(["solve", "--json", `${rule}\n1234 1b2c`]);
  assertMatch(out, /^[ -~]+\n$/);
  assertEquals(JSON.parse(out).unused, [rule]);
});
