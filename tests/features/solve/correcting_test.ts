import { assertEquals } from "@std/assert";
import { codeSentence } from "../../../src/game/how_to_play.ts";
import { range } from "../../../src/support/lists.ts";
import { appTest } from "../../support/app.ts";
import { bulls, naiveCodes, naiveReply } from "../../support/rules.ts";
import { KEYS, windowTest } from "../../support/window.ts";
import {
  assertDoesNotSay,
  assertSays,
  assertSaysInOrder,
  find,
  MESSAGES,
  movesIn,
} from "../../wording/messages.ts";

const { up, down, right, escape, backspace } = KEYS;
const fitting = (...moves: string[][]) =>
  naiveCodes(bulls).filter((code) =>
    moves.every(([guess, reply]) => naiveReply(bulls, guess, code) === reply)
  );

appTest("/fix replaces a whole move, and keeps those after it", async (box) => {
  const { out } = await box.run("solve", [
    "1235:1b2c",
    "1345:0b2c",
    "/fix 1 1234:1b2c",
    "/fix 3 1234:00",
    "/fix 1 123:00",
    "/board",
  ]);
  assertSaysInOrder(
    out,
    MESSAGES.codesPossible(80),
    "1 to 2",
    MESSAGES.hasDigits(3),
  );
  assertEquals(movesIn(out, MESSAGES.moveOnBoard), ["1234:1b2c", "1345:0b2c"]);

  // In reverse the guesses are the computer's, and can't be replaced.
  const reverse = await box.run("reverse --seed 1", [
    "00",
    "/fix 1 1234:00",
    "/quit",
  ]);
  assertDoesNotSay(reverse.out, "guessed 1234");
  assertEquals(reverse.out.match(/^Computer guessed/gm)?.length, 1);
});

windowTest(
  "the arrows or a click choose any tile or reply to change",
  async (open) => {
    const window = await open("solve");
    await window.type("1235:12\r3145:01\r");
    await window.type(`${up}${up}${right.repeat(3)}4`);
    await window.click(/2 +3 +(1) +4 +5/);
    await window.type("3");
    assertEquals(window.rows.slice(0, 2), ["1 1 2 3 4", "2 1 3 4 5"]);
    assertSays(
      await window.type(`${right.repeat(9)}0\r02\r`),
      MESSAGES.codesPossible(80),
    );
    await window.click(/1 +2 +3 +4 +(●)/);
    const left = fitting(["1234", "0b3c"], ["1345", "0b2c"]);
    assertSays(await window.type("03\r"), MESSAGES.codesPossible(left.length));
    await window.type(`${up}${down}5${up}${escape}6`);
    assertEquals(window.typed, "56__");
  },
);

appTest(
  "when no code fits, the guesses that are one key off are exactly those that would fit",
  async (box) => {
    const moves = [["1234", "0b0c"], ["5679", "0b3c"], ["7568", "2b2c"], [
      "6785",
      "0b4c",
    ], ["8576", "4b0c"]];
    moves[2][1] = naiveReply(bulls, "7568", "8576");
    moves[3][1] = naiveReply(bulls, "6785", "8576");
    moves[1] = ["5679", naiveReply(bulls, "5678", "8576")];
    const args = `solve ${moves.map((move) => move.join(":")).join(" ")}`;
    const { suspects, guesses } = await box.json(args);
    const isSlip = (code: string) => {
      const places = range(4).filter((i) => code[i] !== "5679"[i]);
      return places.length === 1 ||
        (places.length === 2 && places[1] === places[0] + 1 &&
          [...code].sort().join("") === "5679");
    };
    const expected = naiveCodes(bulls).filter((code) =>
      isSlip(code) && fitting(...moves.with(1, [code, moves[1][1]])).length > 0
    );
    assertEquals([suspects, guesses[0].toSorted()], [[2], expected]);
    assertSaysInOrder(
      (await box.run(args)).out,
      MESSAGES.oneKeyOff,
      "5679",
      "5678",
    );
  },
);

windowTest(
  "a session that is left can be resumed, and one that is solved, empty or piped leaves nothing",
  async (open, box) => {
    await box.run("solve", "1234:1b2c");
    await (await open("solve")).type(escape);
    assertEquals((await box.run("resume")).code, 1);
    await (await open("solve")).type(`1234:12\r${escape}`);
    assertSays((await box.run("", "q")).out, "Resume", "Bulls & Cows, Solver");
    assertSaysInOrder(
      (await box.run("resume", "1345:0b2c")).out,
      MESSAGES.codesPossible(216),
      MESSAGES.codesPossible(80),
    );
    assertSays(
      await (await open("resume")).type("4281:40\r"),
      MESSAGES.solvedIn(3),
    );
    assertEquals([
      (await box.run("resume")).code,
      (await box.json("stats")).games,
    ], [1, 0]);
  },
);

windowTest(
  "a pasted riddle gets other rules without being pasted again",
  async (open) => {
    const window = await open("");
    await window.type("{Solver}{Paste}");
    await window.paste("1234 1b2c\n1345 0b2c\n");
    assertSays(await window.type("\r"), codeSentence(bulls), "1345");
    assertSays(await window.type("o{Mastermind}"), "4 pegs", "1345");
    assertSays(await window.type("\r"), "Mastermind", "2 rounds played");
  },
  true,
);

appTest("a reply that comes before its guess is called one", async (box) => {
  const { out, err } = await box.run("solve", [
    "0 2",
    "",
    "0b2c",
    "12",
    "/undo",
    "",
    "0b0c",
  ]);
  assertSaysInOrder(
    out + err,
    MESSAGES.guessComesFirst,
    "You guessed 0123: 0 bulls and 2 cows",
    MESSAGES.hasDigits(2),
    "You guessed 0123: 0 bulls and 0 cows",
  );
});

windowTest("a riddle keeps its length under other rules", async (open) => {
  const window = await open("");
  await window.type("{Solver}{Paste}");
  await window.paste("123 1b1c\n345 0b1c\n");
  assertSays(await window.type("\ro{Mastermind}"), "3 pegs", "345");
}, true);

windowTest("the colours of a real set are named in one step", async (open) => {
  const window = await open("");
  assertSays(
    await window.type("{Solver}{Your own pegs}red white pink\r"),
    /3 +pink/,
    MESSAGES.codesPossible(81),
  );
}, true);

windowTest(
  "a guess can be typed over key by key, and the keys that were meant are in view",
  async (open) => {
    const window = await open("solve");
    assertSaysInOrder(
      await window.type("0123:00\r4569:12\r5678:13\r"),
      MESSAGES.oneKeyOff,
      "4569",
      "4567",
    );
    await window.type(`${up}${up}4567`);
    assertEquals(window.rows[1], "2 4 5 6 7");
    const left = fitting(["0123", "0b0c"], ["4567", "1b2c"], ["5678", "1b3c"]);
    assertSays(await window.type("\r"), MESSAGES.codesPossible(left.length));

    // A reply that is opened and then left stays as it was.
    assertSays(
      await window.type(`${up}${right.repeat(4)}\r${escape}`),
      MESSAGES.codesPossible(left.length),
    );
  },
);

windowTest(
  "Backspace at an empty reply takes back the typed guess, and no more",
  async (open) => {
    const window = await open("solve");
    assertSays(await window.type("1234:12\r1354\r"), "Backspace");
    assertEquals(
      find(await window.type(`0${backspace}`), MESSAGES.replyPrompt),
      ["1354"],
    );
    await window.type(backspace.repeat(3));
    assertSays(await window.type("1345:02\r"), MESSAGES.codesPossible(80));

    const reverse = await open("reverse --seed 1");
    const asked = await reverse.type("00\r");
    assertEquals(await reverse.type(backspace), asked);
  },
);

windowTest("Esc goes back from a riddle that was read", async (open) => {
  const window = await open("");
  const menu = await window.type("{Solver}{@Paste}");
  await window.type("\r");
  await window.paste("1234 1b2c\n1345 0b2c");
  assertSays(await window.type("\r"), "1345: 0 bulls and 2 cows");
  assertEquals(await window.type(escape), menu);
}, true);
