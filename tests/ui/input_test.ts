import { assert, assertEquals, assertRejects } from "@std/assert";
import {
  type Input,
  inputOf,
  isCharacter,
  keyIn,
  pastedLines,
  splitSequences,
} from "../../src/ui/device/input.ts";
import { Keyboard } from "../../src/ui/device/keyboard.ts";
import { LineReader } from "../../src/ui/device/line_reader.ts";
import {
  EndOfInput,
  InputFailure,
  Interrupted,
} from "../../src/ui/device/terminal.ts";
import { FakeTerminal } from "../support/fake_host.ts";

const named = (input?: Input) =>
  !input
    ? "nothing"
    : input.kind === "key"
    ? input.key
    : Object.values(input).join(" ");

/** Whole sequences of every form that a terminal sends. */
const SEQUENCES = [
  "\x1b[A",
  "\x1b[1;5C",
  "\x1b[15~",
  "\x1b\x1b[A",
  "\x1bOP",
  "\x1bO15P",
  "\x1b[[A",
  "\x1b[M !!",
  "\x1b[23$",
  "\x1b[?1;2c",
  "\x1b[1 !q",
  "\x1b[<0;12;5M",
  "\x1b]11;rgb:00/00/00\x07",
  "\x1bP>|xterm\x1b\\",
  "\x1b_G\x1b\\",
];

Deno.test("a sequence is one piece, and each start of it waits for the rest", () => {
  for (const sequence of [...SEQUENCES, "\x1bx", "\r\n", "😀"]) {
    assertEquals(splitSequences(`1${sequence}2`), {
      whole: ["1", sequence, "2"],
      unfinished: "",
    });
    assertEquals(splitSequences(sequence).unfinished, "");
  }
  for (const sequence of SEQUENCES) {
    for (let end = 1; end < sequence.length; end++) {
      const unfinished = sequence.slice(0, end);
      assertEquals(splitSequences(`1${unfinished}`), {
        whole: ["1"],
        unfinished,
      });
    }
  }
  for (const broken of ["\x1b[1;", "\x1bO", "\x1b]title", "\x1b"]) {
    assertEquals(splitSequences(`${broken}\x03`).whole, [broken, "\x03"]);
  }
});

Deno.test("a sequence is read as its key, click or turn of the wheel", () => {
  const cases = [
    ["\x1b[A", "↑"],
    ["\x1bOB", "↓"],
    ["\x1b\x1b[C", "→"],
    ["\x1b[1;5D", "←"],
    ["\x1b[1;10H", "Home"],
    ["\x1b[3~", "Del"],
    ["\x1b[6;12~", "PgDn"],
    ["\x1b", "Esc"],
    ["é", "é"],
    ["\x1bOM", "Enter"],
    ["\x1bOq", "1"],
    ["\x1b[<0;12;25m", "click 11 24 false"],
    ["\x1b[<2;1;1m", "click 0 0 true"],
    ["\x1b[<64;1;1M", "wheel -1"],
    ["\x1b[<65;1;1M", "wheel 1"],
    ["\x0c", "resize"],
  ];
  for (const [sequence, expected] of cases) {
    assertEquals(named(inputOf(sequence)), expected, JSON.stringify(sequence));
  }
});

Deno.test("a sequence that the game has no use for is ignored", () => {
  const sequences = [
    "\x1b[15~",
    "\x1b[2~",
    "\x1bx",
    "\x07",
    "\x1b[5A",
    "\x1b[<1;1;1m",
    "\x1b[<0;1;1M",
    "\x1b[<66;1;1M",
    "\x1b\x1b[<0;1;1m",
    "\x1b\x1bOq",
  ];
  for (const sequence of sequences) {
    assertEquals(inputOf(sequence), undefined, JSON.stringify(sequence));
  }
});

Deno.test("the wheel counts as an arrow key, and a tick as no key", () => {
  assertEquals(keyIn({ kind: "wheel", by: 1 }), "↓");
  assertEquals(keyIn({ kind: "wheel", by: -1 }), "↑");
  assertEquals(keyIn({ kind: "tick" }), "");
});

Deno.test("letters and emoji are characters, but Esc and the arrows are not", () => {
  assertEquals(["a", "😀", "Esc", "←"].filter(isCharacter), ["a", "😀"]);
});

Deno.test("a paste is split into lines, without its control characters", () => {
  assertEquals(pastedLines("a\tb\r\n\x1b[1mc\x00\rd").map(named), [
    "paste a b true",
    "paste c true",
    "paste d false",
  ]);
});

const unchecked = { sanitizeOps: false, sanitizeResources: false };

/** The first inputs that some pieces of text give, if each arrives alone. */
async function inputsFrom(pieces: string[], count: number) {
  const terminal = new FakeTerminal({ columns: 80, rows: 24 });
  const keyboard = new Keyboard(terminal);
  keyboard.listen();
  for (const piece of pieces) terminal.send(piece);
  const inputs: string[] = [];
  while (inputs.length < count) inputs.push(named(await keyboard.next()));
  assert(!keyboard.hasKeys);
  return inputs;
}

Deno.test(
  "keys that arrive in pieces are put together, and Esc is told from their starts",
  unchecked,
  async () => {
    const cases = [
      { pieces: ["\x1b", "[", "A", "x"], expected: ["↑", "x"] },
      { pieces: ["\x1b", "OB"], expected: ["↓"] },
      { pieces: ["\x1b", "x["], expected: ["Esc", "x", "["] },
      { pieces: ["\x1b"], expected: ["Esc"] },
      {
        pieces: ["\x1b[200~a", "b\x1b[20", "1~c"],
        expected: ["paste ab false", "c"],
      },
      { pieces: ["\x1b[200~a\x1b"], expected: ["paste a false"] },
      { pieces: ["\x1b[201~x"], expected: ["paste  false", "x"] },
    ];
    await Promise.all(
      cases.map(async ({ pieces, expected }) =>
        assertEquals(await inputsFrom(pieces, expected.length), expected)
      ),
    );
  },
);

Deno.test(
  "a sequence that never ends is dropped, and is no Esc",
  unchecked,
  async () => {
    const terminal = new FakeTerminal({ columns: 80, rows: 24 });
    const keyboard = new Keyboard(terminal);
    keyboard.listen();
    terminal.send("\x1b[1;");
    await new Promise((resolve) => setTimeout(resolve, 1100));
    terminal.send("A");
    assertEquals(named(await keyboard.next()), "A");
  },
);

/** A reader of some text, which may arrive in several pieces. */
function readerOf(text: string | string[], isTyped = false) {
  const terminal = new FakeTerminal(
    isTyped ? { columns: 80, rows: 24 } : undefined,
  );
  for (const piece of [text].flat()) terminal.send(piece);
  terminal.endInput();
  return { terminal, reader: new LineReader(terminal) };
}

Deno.test("lines come in order, the last with no end, and none over a mebibyte", async () => {
  const { reader } = readerOf(["a\nb", "c\nd"]);
  for (const line of ["a", "bc", "d"]) assertEquals(await reader.next(), line);
  await assertRejects(() => reader.next(), EndOfInput);
  const most = "1".repeat(2 ** 20);
  assertEquals((await readerOf(most).reader.next()).length, 2 ** 20);
  await assertRejects(() => readerOf(`${most}1`).reader.next(), InputFailure);
});

Deno.test("an unseen line takes Backspace, ends as the keys say, and gives the terminal back", async () => {
  const { terminal, reader } = readerOf(["12x\x7f", "y\b34\r"], true);
  assertEquals(await reader.nextUnseen(), "1234");
  assert(!terminal.isTakenOver);
  for (
    const [keys, error] of [["1\x03\r", Interrupted], ["1\x04\r", EndOfInput], [
      "1",
      EndOfInput,
    ]] as const
  ) {
    await assertRejects(() => readerOf(keys, true).reader.nextUnseen(), error);
  }
  assertEquals(await readerOf("1\b2\n").reader.nextUnseen(), "1\b2");
  const ahead = readerOf("a\nb\n", true).reader;
  assertEquals([await ahead.next(), await ahead.nextUnseen()], ["a", "b"]);
  const cooked = readerOf("1\b2\n", true);
  cooked.terminal.takeOver = () => undefined;
  assertEquals(await cooked.reader.nextUnseen(), "1\b2");
});
