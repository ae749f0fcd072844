import { assert, assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { formatCode } from "../src/rules/code.ts";
import { listLines, loadCodeList } from "../src/storage/code_list.ts";
import { copyFolder, processTest, ROOT } from "./support/process.ts";
import { bulls, hex } from "./support/rules.ts";

Deno.test("the built-in list has thousands of codes, all valid", async () => {
  const { codes, summary } = await loadCodeList(hex);
  assertEquals([new Set(codes).size, summary], [3000, undefined]);
});

Deno.test("a list reads the same however it was saved", () => {
  for (
    const text of [
      "0123\n4567\n",
      "\ufeffMy guesses\r\n\r\n 0123 \r\n4567",
      "0123\r4567\r",
      '"0123";;\n;;\n"4567";;\n',
      "0 1 2 3\n4,5,6,7\n",
      "0123, 4567\n",
      "0123\t4567",
    ]
  ) {
    const codes = [...listLines(bulls, text)].flatMap((line) => line.codes);
    assertEquals(
      codes.map((c) => formatCode(bulls, c)),
      ["0123", "4567"],
      text,
    );
  }
});

processTest(
  "--codes sums up invalid lines and draws a valid one",
  async (box) => {
    box.write("list.txt", "\ufeffTitle\r\n 92E378 \r\n112233\r\n12345g\r\n");
    const { out } = await box.run(
      "solo --rules hex --codes list.txt",
      "92e378",
    );
    assertMatch(
      out,
      /^list.txt: 1 valid code, 3 invalid lines skipped[^]*You win/,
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
  assertMatch(direct.err, /hexadecimals.txt: the file is missing/);
  assertEquals(direct.code, 1);
  const menu = await box.run("--secret 4281", "1 1 4281 menu quit");
  assertMatch(menu.out, /^You win/m);
  const back = await box.run("", "1 2 quit");
  assertEquals([back.code, back.err], [0, direct.err]);
  assertEquals(back.out.match(/What would you like/g)?.length, 2);
});

processTest(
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

processTest(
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

processTest(
  "--save writes the rules, secrets, moves and outcome",
  async (box) => {
    await box.run("duel --secret 4281 --seed 1 --save g.txt", "5940 1234 4281");
    assertMatch(
      box.read("g.txt"),
      /Rules: 4 different digits.*7 rounds\nComputer's secret: 4281\nYour secret: 5940\n\nYou guessed 1234: 1 bull and 2 cows\nComputer guessed \d{4}: .*\nYou guessed 4281.*\n\nYou win/,
    );
  },
);

processTest("a --save that fails shows the game and exits 1", async (box) => {
  const { code, out, err } = await box.run(
    "solo --secret 4281 --save no/g.txt",
    "4281",
  );
  assertMatch(err, /folder does not exist/);
  assertMatch(out, /Computer's secret: 4281/);
  assertEquals(code, 1);
});
