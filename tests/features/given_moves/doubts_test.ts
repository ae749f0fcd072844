import { assertEquals } from "@std/assert";
import { type App, appTest } from "../../support/app.ts";
import { FakeTerminal } from "../../support/fake_host.ts";
import {
  assertDoesNotSay,
  assertFails,
  assertSays,
  assertSaysInOrder,
  findAll,
  MESSAGES,
} from "../../wording/messages.ts";

const GERMAN = [
  "127 zwei Ziffern stehen falsch",
  "345 eine Ziffer steht richtig",
  "571 drei Ziffern stehen falsch",
  "856 Zwei Ziffern stehen falsch.",
];

/** What is said once the whole riddle has been read. */
const SOLVED = [MESSAGES.codesPossible(1), "715"];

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
  const questions = findAll(result.out, MESSAGES.asksForReply).length;
  return { ...result, questions };
}

appTest("a riddle in any language is solved by its replies", async (box) => {
  const { out, questions } = await atTerminal(box, GERMAN.slice(0, 3), [
    "0 2",
    "1 0",
    "0b3c",
  ]);
  assertSaysInOrder(out, "345 eine Ziffer steht richtig", ...SOLVED);
  assertEquals(questions, 3);
});

appTest("a wording is asked about once, whatever its case", async (box) => {
  const { out, err, questions } = await atTerminal(box, GERMAN, [
    "0 2",
    "1 0",
    "0 3",
  ]);
  assertSays(out + err, "856: 0 bulls and 2 cows");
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
    assertEquals(questions, 2);
    assertSays(out, ...SOLVED);
  }
});

appTest("an answer that is no reply is asked for again", async (box) => {
  const { out } = await atTerminal(box, GERMAN.slice(0, 3), [
    "9 9",
    "0 2",
    "1 0",
    "0 3",
  ]);
  assertSaysInOrder(out, GERMAN[0], MESSAGES.impossible, ...SOLVED);
});

appTest("a line may be skipped, or typed as a whole move", async (box) => {
  const lines = ["127 0b2c", "345 1b0c", "5x71 0b3c"];
  const after = async (...answers: string[]) =>
    (await atTerminal(box, lines, answers)).out;
  assertSays(await after("skip"), MESSAGES.codesPossible(9));
  assertSays(await after("571:0b3c"), ...SOLVED);
  assertSays(await after("0 3", "skip"), MESSAGES.codesPossible(9));
  const other = await atTerminal(box, [...lines.slice(0, 2), "517 drei"], [
    "571 0 3",
  ]);
  assertSays(other.out, ...SOLVED);
});

appTest("skipping every move solves nothing", async (box) => {
  const { code, questions } = await atTerminal(box, GERMAN.slice(0, 2), [
    "skip",
    "skip",
  ]);
  assertEquals({ code, questions }, { code: 2, questions: 2 });
});

appTest("nothing is asked in a pipe or with --json", async (box) => {
  const json = await atTerminal(box, GERMAN, ["0 2"], "--json");
  const piped = await box.run("solve --moves r.txt", ["0 2"]);
  for (const result of [json, piped]) {
    assertFails(result, 2, "line 1");
    assertEquals(result.out, "");
  }
});

appTest(
  "a flag that would mend the moves is named, and nothing is asked",
  async (box) => {
    const { code, err, questions } = await atTerminal(box, [
      "127 0b2c",
      "551 0b2c",
    ], []);
    assertFails({ code, err }, 2, "--repeats");
    assertEquals(questions, 0);
  },
);

appTest("words are not offered as codes under wider symbols", async (box) => {
  const prose = await atTerminal(box, ["For 16 he said one is right"], []);
  assertDoesNotSay(prose.err, "A-Z");

  const { err } = await atTerminal(box, [
    "For 16 he said one is right. For 67 too.",
  ], []);
  assertSays(err, MESSAGES.noMoves);
  assertDoesNotSay(err, "A-Z");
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
    assertSays(out, ...SOLVED);
    assertEquals(questions, 3);
  },
);

appTest(
  "a reply in unknown words is refused with how to write a move, and one in signs is not",
  async (box) => {
    const refusal = async (line: string) => {
      box.write("moves.txt", `${line}\n`);
      const { code, err } = await box.run("solve --moves moves.txt");
      assertEquals(code, 2);
      return err.includes("GUESS:REPLY");
    };
    assertEquals([
      await refusal("1234 zwei richtig und eins falsch"),
      await refusal("1234 3 1"),
    ], [true, false]);
  },
);
