import { assertEquals, assertRejects } from "@std/assert";
import fc from "fast-check";
import { readGivenMoves } from "../../src/features/given_moves/given_moves.ts";
import { formatCode } from "../../src/rules/code.ts";
import { formatMove } from "../../src/rules/move.ts";
import { Rules } from "../../src/rules/rules.ts";
import { Session } from "../../src/session/session.ts";
import { InputError, unlessRefused } from "../../src/support/errors.ts";
import { range } from "../../src/support/lists.ts";
import { Random } from "../../src/support/random.ts";
import { App, appTest } from "../support/app.ts";
import { bulls, custom, naiveReply } from "../support/rules.ts";
import {
  assertFails,
  assertSaysInOrder,
  MESSAGES,
  quotesIn,
} from "../wording/messages.ts";

const spaced = (code: string) => [...code].join(" ");
const wide = (text: string) =>
  text.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
const WORDS = "no one two three four five six seven eight".split(" ");

/** A spelling of docs/input.md. One that does not suit a code or a reply gives nothing. */
type Spelling<T extends unknown[]> = (...what: T) => string | false | undefined;

const CODES: Spelling<[string, Rules]>[] = [
  (code) => code,
  (code) => code.toUpperCase(),
  wide,
  spaced,
  (code) => [...code].join("-"),
  (code) => `[${[...code].join(", ")}]`,
  (code, { colors }) =>
    colors && [...code].map((peg) => colors[+peg - 1]).join(" "),
  (code, { colors }) =>
    colors && [...code].map((peg) => "RGBYOPWK"[+peg - 1]).join(""),
  (code, { symbols }) => symbols === "0123456789abcdef" && `0x${code}`,
];
const COUNTS: Spelling<[number, number]>[] = [
  (b, c) => `${b}b${c}c`,
  (b, c) => `${b}${c}`,
  (b, c) => `${b} ${c}`,
  (b, c) => `${b}-${c}`,
  (b, c) => `${b}/${c}`,
  (b, c) => `(${b}, ${c})`,
  (b, c) => `${b}A${c}B`,
  (b, c) => `${b}S${c}B`,
  (b, c) => `${b}H${c}B`,
  (b, c) => c > 0 && "B".repeat(b) + "W".repeat(c),
  (b, c) => b + c > 0 && "●".repeat(b) + "○".repeat(c),
  (b, c) => `${b} black pegs, ${c} white pegs`,
  (b, c) => `${b} strikes ${c} balls`,
  (b, c) => `${WORDS[b]} bulls ${WORDS[c]} cows`,
  (b, c) =>
    b + c > 0 ? ("pico ".repeat(c) + "fermi ".repeat(b)).trim() : "bagels",
  (b, c) => `+${b} -${c}`,
  (b, c) => `${b}스트라이크 ${c}볼`,
  (b, c) => b + c === 0 && "nothing",
  (b, c) =>
    b > 0 &&
    `${WORDS[b + c]} digits are right, ${WORDS[b]} of them in the right place`,
];
const REPLIES: Record<string, Spelling<[string]>[]> = {
  bulls: COUNTS.map((spell) => (reply) => spell(+reply[0], +reply[2])),
  order: [
    (signs) => signs,
    (signs) => [...signs].reverse().join(""),
    (signs) => signs.replace(/./g, (sign) => "leg"["<=>".indexOf(sign)]),
  ],
  exact: [
    (count) => count,
    (count) => `${count} correct`,
    (count) => `${WORDS[+count]} digits in the right place`,
  ],
};
const JOINTS = [":", ": ", " ", "=", " -> "];
const LABELS: ((n: number) => string)[] = [
  () => "",
  () => "",
  () => "",
  (n) => `Clue ${n}: `,
  (n) => `Guess #${n} `,
  (n) => `Round ${n} - `,
  () => "You guessed ",
];

const anyGame = fc.record({
  length: fc.integer({ min: 1, max: 8 }),
  symbols: fc.constantFrom("0123456789", "123456", "ABCD", "0123456789abcdef"),
  scoring: fc.constantFrom("bulls", "bulls", "order", "exact"),
  repeats: fc.boolean(),
}).map((spec) => ({ ...spec, rounds: 9 })).filter((spec) =>
  !!unlessRefused(() => new Rules(spec))
);

function writtenMoves(rules: Rules, random: Random) {
  const draw = () => formatCode(rules, rules.secrets.draw(random));
  const spell = <T extends unknown[]>(ways: Spelling<T>[], ...what: T) =>
    random.pick(ways.map((way) => way(...what)).filter(Boolean)) as string;
  const secret = draw();
  return range(1 + random.below(4)).map((i) => {
    const guess = draw();
    const reply = naiveReply(rules, guess, secret);
    const replyText = spell(REPLIES[rules.spec.scoring], reply);
    // An = beside signs would be one of them.
    const joint = random.pick(
      JOINTS.filter((joint) => joint !== "=" || !/[<=>]/.test(replyText)),
    );
    const text = random.pick(LABELS)(i + 1) + spell(CODES, guess, rules) +
      joint + replyText;
    return { move: `${guess}:${reply}`, text };
  });
}

async function readBack(rules: Rules, operands: string[], file?: string) {
  const box = new App();

  const flags = file === undefined ? {} : { moves: "moves.txt" };
  box.write("moves.txt", file ?? "");
  const session = new Session(
    box.host(),
    flags,
  );
  const { moves } = await readGivenMoves(
    { rules, areRulesChosen: true, seed: 1 },
    session,
    operands,
  );
  return moves.map((move) => formatMove(rules, move));
}

Deno.test("moves in every documented spelling are read back, as arguments and as a file", async () => {
  await fc.assert(
    fc.asyncProperty(anyGame, fc.nat(), async (spec, seed) => {
      const rules = new Rules(spec);
      const written = writtenMoves(rules, new Random(seed));
      const texts = written.map(({ text }) => text);
      const moves = written.map(({ move }) => move);
      assertEquals(await readBack(rules, texts), moves, texts.join("\n"));
      assertEquals(
        await readBack(rules, [], texts.join("\n")),
        moves,
        texts.join("\n"),
      );
    }),
    { seed: 1, numRuns: 600, endOnFailure: true },
  );
});

appTest("a move of short codes is never taken for a label", async (box) => {
  assertEquals(
    (await box.json("solve --length 2 --scoring exact 12:1 34:0")).remaining,
    14,
  );
  const short = custom(2, 10, { repeats: false });
  assertEquals(await readBack(short, ["12:01", "34:01", "56:00"]), [
    "12:0b1c",
    "34:0b1c",
    "56:0b0c",
  ]);
  assertEquals(await readBack(short, "12 10 34 00".split(" ")), [
    "12:1b0c",
    "34:0b0c",
  ]);
  assertEquals(await readBack(custom(1, 10), "5:0 3:1b0c 4: 00".split(" ")), [
    "5:0b0c",
    "3:1b0c",
    "4:0b0c",
  ]);
  assertEquals(await readBack(short, "10: 01 20: 00".split(" ")), [
    "10:0b1c",
    "20:0b0c",
  ]);
  await assertRejects(() => readBack(short, [], "12 34 01"), InputError);
  await assertRejects(() => readBack(short, [], "12:01 34:01"), InputError);
});

appTest(
  "a first or last line that may hold a move is refused, and never left out",
  async (box) => {
    for (
      const [text, line, flags = ""] of [
        [
          "purpel red green blue: 1b0c\nred red yellow yellow: 1b0c",
          1,
          "--rules mastermind",
        ],
        [
          "purpel red green blue 1 0\nred red yellow yellow 1 0",
          1,
          "--rules mastermind",
        ],

        ["then l234 gave 1 2\n1345 0 2", 1],

        ["the first got 1b2c\n1345 0 2", 1],
        ["1345 0 2\nWhat about 124 1b2c?", 2],
        ["1345 0 2\nAnd 1234 with 1 2?", 2],
      ] as const
    ) {
      box.write("moves.txt", text);
      const result = await box.run(`solve --moves moves.txt ${flags}`);
      assertFails(result, 2, "moves.txt", `line ${line}`);
    }
  },
);

appTest(
  "a title or a question that is left out is named, even around plain moves",
  async (box) => {
    for (
      const title of [
        "My game",
        "Played 2026-12-25, 10:12 am",
        "Game 1234",
        "Game 1 of 12",
      ]
    ) {
      box.write(
        "moves.txt",
        `${title}\n\`\`\`text\n1345 0 2\n\`\`\`\nIs it 4281?`,
      );
      const { code, err } = await box.run("solve --moves moves.txt");
      assertEquals([code, quotesIn(err)], [0, [title, "Is it 4281?"]]);
      assertSaysInOrder(err, MESSAGES.leftOut, "line 1", title, "line 5");
    }
  },
);

Deno.test("a move beside a code fence counts", async () => {
  assertEquals(await readBack(bulls, [], "```1234 1 2\n1345 0 2\n```"), [
    "1234:1b2c",
    "1345:0b2c",
  ]);
});

appTest("a move that is added to a saved game counts", async (box) => {
  await box.run("solo --secret 4281 --save game.txt", "1234 /giveup");
  box.write("game.txt", `${box.read("game.txt")}A hard one.\n1345 0 2\n`);
  assertEquals((await box.json("solve --moves game.txt")).remaining, 80);
});
