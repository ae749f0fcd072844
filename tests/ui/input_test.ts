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
import { assertReads, assertSorts, entries } from "../support/tables.ts";

/** In these tables, ␛ is the escape character and ␇ the bell. */
const raw = (text: string) =>
  text.replaceAll("␛", "\x1b").replaceAll("␇", "\x07");
const named = (input?: Input) =>
  !input
    ? "nothing"
    : input.kind === "key"
    ? input.key
    : Object.values(input).join(" ");

/** Whole sequences of every form that a terminal sends. */
const SEQUENCES = entries(
  `␛[A ¦ ␛[1;5C ¦ ␛[15~ ¦ ␛␛[A ¦ ␛OP ¦ ␛O15P ¦ ␛[[A ¦ ␛[M !! ¦ ␛[23$ ¦ ␛[?1;2c ¦ ␛[1 !q ¦ ␛[<0;12;5M
   ␛]11;rgb:00/00/00␇ ¦ ␛P>|xterm␛\\ ¦ ␛_G␛\\`,
).map(raw);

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

Deno.test("each sequence is its key, click or turn of the wheel, or else nothing", () => {
  assertReads(
    (text) => named(inputOf(raw(text))),
    `␛[A ⇒ ↑ ¦ ␛OB ⇒ ↓ ¦ ␛␛[C ⇒ → ¦ ␛[1;5D ⇒ ← ¦ ␛[1;10H ⇒ Home ¦ ␛[3~ ⇒ Del ¦ ␛[6;12~ ⇒ PgDn ¦ ␛ ⇒ Esc ¦ é ⇒ é
     ␛OM ⇒ Enter ¦ ␛Oq ⇒ 1 ¦ ␛[15~ ⇒ nothing ¦ ␛[2~ ⇒ nothing ¦ ␛x ⇒ nothing ¦ ␇ ⇒ nothing ¦ ␛[5A ⇒ nothing
     ␛[<0;12;25m ⇒ click 11 24 false ¦ ␛[<2;1;1m ⇒ click 0 0 true ¦ ␛[<1;1;1m ⇒ nothing ¦ ␛[<0;1;1M ⇒ nothing
     ␛[<64;1;1M ⇒ wheel -1 ¦ ␛[<65;1;1M ⇒ wheel 1 ¦ ␛[<66;1;1M ⇒ nothing ¦ ␛␛[<0;1;1m ⇒ nothing ¦ ␛␛Oq ⇒ nothing`,
  );
  assertEquals(named(inputOf("\x0c")), "resize");
  assertEquals([1, -1].map((by) => keyIn({ kind: "wheel", by })), ["↓", "↑"]);
  assertEquals(keyIn({ kind: "tick" }), "");
  assertSorts(isCharacter, "a ¦ 😀", "Esc ¦ ←");
  assertEquals(pastedLines("a\tb\r\n\x1b[1mc\x00\rd").map(named), [
    "paste a b true",
    "paste c true",
    "paste d false",
  ]);
});

const unchecked = { sanitizeOps: false, sanitizeResources: false };

/** The first inputs that some pieces of text give, if each arrives alone. */
async function inputsFrom(pieces: string, count: number) {
  const terminal = new FakeTerminal({ columns: 80, rows: 24 });
  const keyboard = new Keyboard(terminal);
  keyboard.listen();
  for (const piece of pieces.split(" ")) terminal.send(raw(piece));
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
      ["␛ [ A x", "↑", "x"],
      ["␛ OB", "↓"],
      ["␛ x[", "Esc", "x", "["],
      ["␛", "Esc"],
      ["␛[200~a b␛[20 1~c", "paste ab false", "c"],
      ["␛[200~a␛", "paste a false"],
      ["␛[201~x", "paste  false", "x"],
    ];
    await Promise.all(
      cases.map(async ([pieces, ...expected]) =>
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

function readerOf(text: string, isTyped = false) {
  const terminal = new FakeTerminal(
    isTyped ? { columns: 80, rows: 24 } : undefined,
  );
  for (const piece of text.split("¦")) terminal.send(piece);
  terminal.endInput();
  return { terminal, reader: new LineReader(terminal) };
}

Deno.test("lines come in order, the last with no end, and none over a mebibyte", async () => {
  const { reader } = readerOf("a\nb¦c\nd");
  for (const line of ["a", "bc", "d"]) assertEquals(await reader.next(), line);
  await assertRejects(() => reader.next(), EndOfInput);
  const most = "1".repeat(2 ** 20);
  assertEquals((await readerOf(most).reader.next()).length, 2 ** 20);
  await assertRejects(() => readerOf(`${most}1`).reader.next(), InputFailure);
});

Deno.test("an unseen line takes Backspace, ends as the keys say, and gives the terminal back", async () => {
  const { terminal, reader } = readerOf("12x\x7f¦y\b34\r", true);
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
