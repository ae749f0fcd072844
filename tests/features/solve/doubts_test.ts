import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { type App, appTest } from "../../support/app.ts";
import { FakeTerminal } from "../../support/fake_host.ts";

const GERMAN = [
  "127 zwei Ziffern stehen falsch",
  "345 eine Ziffer steht richtig",
  "571 drei Ziffern stehen falsch",
  "856 Zwei Ziffern stehen falsch.",
];

/** Solves a riddle at a terminal, and types the answers. */
async function atTerminal(
  box: App,
  lines: string[],
  answers: string[],
  flags = "",
) {
  box.write("r.txt", lines.join("\n"));
  const terminal = new FakeTerminal({ columns: 80, rows: 24 });
  const program = box.start(`solve --moves r.txt --plain ${flags}`, terminal);
  program.send(answers.map((answer) => `${answer}\n`).join(""));
  const result = await program.finish();
  const questions = result.out.match(/Type it(?:s reply| as)/g)?.length ?? 0;
  return { ...result, questions };
}

appTest("a riddle in any language is solved by its replies", async (box) => {
  const { out, questions } = await atTerminal(box, GERMAN.slice(0, 3), [
    "0 2",
    "1 0",
    "0b3c",
  ]);
  assertMatch(out, /345 +eine Ziffer steht richtig[^]*1 code possible: 715/);
  assertMatch(
    out,
    /^3 lines could not be read.*bull = right digit, right place/,
  );
  assertEquals(questions, 3);
});

appTest("a wording is asked about once, whatever its case", async (box) => {
  const { out, err, questions } = await atTerminal(box, GERMAN, [
    "0 2",
    "1 0",
    "0 3",
  ]);
  assertMatch(out + err, /856: 0 bulls and 2 cows/);
  assertEquals(questions, 3);
});

appTest("an answer for one line alone is not used again", async (box) => {
  for (
    const [lines, answers] of [
      [["345 1b0c", "127", "571"], ["0 2", "0 3"]],
      [["345 1b0c", "127 falsch", "571 falsch"], ["127:0b2c", "0 3"]],
    ]
  ) {
    const { out, questions } = await atTerminal(box, lines, answers);
    assertMatch(`${questions} ${out}`, /^2 [^]*1 code possible: 715/);
  }
});

appTest("an answer that is no reply is asked for again", async (box) => {
  const { out, err } = await atTerminal(box, GERMAN.slice(0, 3), [
    "9 9",
    "0 2",
    "1 0",
    "0 3",
  ]);
  assertMatch(out + err, /impossible/);
  assertMatch(out, /127 zwei Ziffern stehen falsch\n[^]*impossible/);
  assertMatch(out, /1 code possible: 715/);
});

appTest("a line may be skipped, or typed as a whole move", async (box) => {
  const lines = ["127 0b2c", "345 1b0c", "5x71 0b3c"];
  assertMatch((await atTerminal(box, lines, ["skip"])).out, /9 codes possible/);
  assertMatch(
    (await atTerminal(box, lines, ["571:0b3c"])).out,
    /1 code possible: 715/,
  );
  assertMatch(
    (await atTerminal(box, lines, ["0 3", "skip"])).out,
    /9 codes possible/,
  );
  const other = await atTerminal(box, [...lines.slice(0, 2), "517 drei"], [
    "571 0 3",
  ]);
  assertMatch(other.out, /1 code possible: 715/);
});

appTest("skipping every move solves nothing", async (box) => {
  const { code, err } = await atTerminal(box, GERMAN.slice(0, 2), [
    "skip",
    "skip",
  ]);
  assertMatch(`${code} ${err}`, /^2 .*Every move was skipped/);
});

appTest("nothing is asked in a pipe or with --json", async (box) => {
  const json = await atTerminal(box, GERMAN, ["0 2"], "--json");
  const piped = await box.run("solve --moves r.txt", ["0 2"]);
  for (const { code, out, err } of [json, piped]) {
    assertMatch(`${code} ${out}${err}`, /^2 .*line 1.*Write\sGUESS:REPLY/s);
    assertNotMatch(out, /or skip/);
  }
});

appTest(
  "a flag that would mend the moves is named, and nothing is asked",
  async (box) => {
    const { code, err, questions } = await atTerminal(box, [
      "127 0b2c",
      "551 0b2c",
    ], []);
    assertMatch(`${code} ${err}`, /^2 .*--repeats/s);
    assertEquals(questions, 0);
  },
);

appTest("words are not offered as codes under wider symbols", async (box) => {
  const prose = await atTerminal(box, ["For 16 he said one is right"], []);
  assertNotMatch(prose.err, /A-Z/);
});

appTest("words are not offered as codes under wider symbols", async (box) => {
  const { err } = await atTerminal(box, [
    "For 16 he said one is right. For 67 too.",
  ], []);
  assertMatch(err, /has no moves/);
  assertNotMatch(err, /A-Z/);
});

appTest(
  "a mistyped guess in another language is asked about by itself",
  async (box) => {
    const lines = [...GERMAN.slice(0, 2), "5x71 drei Ziffern stehen falsch"];
    const { out, questions } = await atTerminal(box, lines, [
      "0 2",
      "1 0",
      "571 0 3",
    ]);
    assertMatch(out, /1 code possible: 715/);
    assertEquals(questions, 3);
  },
);
