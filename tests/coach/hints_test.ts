import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertObjectMatch,
} from "@std/assert";
import { Coach } from "../../src/coach/hints/coach.ts";
import { Notes } from "../../src/game/notes.ts";
import { factJson } from "../../src/reasoning/fact.ts";
import { formatCode } from "../../src/rules/code.ts";
import { complete } from "../../src/support/steps.ts";
import { Desk } from "../../src/table/desk.ts";
import { App, appTest } from "../support/app.ts";
import { FakeTerminal } from "../support/fake_host.ts";
import { fittingPositions, holds } from "../support/proofs.ts";
import { anyPosition, forAll, letters, mastermind } from "../support/rules.ts";
import { SIZES } from "../support/scenes.ts";
import { KEYS, windowTest } from "../support/window.ts";
import {
  assertDoesNotSay,
  assertSays,
  assertSaysInOrder,
  find,
  findAll,
  MESSAGES,
  says,
  splitAt,
} from "../wording/messages.ts";

const { down, up, left, right, escape } = KEYS;
const SOLO = "solo --secret 4281";
const PUZZLE = "puzzle --seed 11";

Deno.test("hints lead through all that they can, and only ever note what is true", () => {
  let noted = 0;
  forAll(
    anyPosition(800, 4),
    80,
    ({ rules, candidates, candidates: { moves, codes } }) => {
      const desk = new Desk(new Notes(rules));
      const coach = new Coach(
        { rules, moves, noun: "guess" },
        candidates,
        desk,
        { again: "", play: "" },
      );
      for (let asked = 0; !desk.slide?.isLast; asked++) {
        assert(asked < 600);
        if (desk.canStep(1)) desk.step(1);
        else desk.show(complete(coach.gameHint()));
      }
      desk.mark({ write: complete(coach.unnoted(false)) });
      for (const fact of desk.notes!.facts) {
        assert(
          codes.every((code) =>
            holds(factJson(rules, fact), formatCode(rules, code))
          ),
        );
        noted++;
      }
    },
  );
  assert(noted > 200, `${noted}`);
});

appTest("a hint starts from the notes", async (box) => {
  const hintAfter = async (...notes: string[]) =>
    (await box.run("solo --secret 0145", [
      "0123",
      "4567",
      ...notes,
      "/hint",
      "/why",
      "/quit",
    ])).out;
  assertSays(await hintAfter(), MESSAGES.areOut("8 and 9"));
  assertDoesNotSay(await hintAfter("/out 89"), MESSAGES.areOut("8 and 9"));
  // A hunch is neither a mistake nor a ground.
  assertEquals(
    find(await hintAfter("/out 2"), MESSAGES.hint),
    find(await hintAfter(), MESSAGES.hint),
  );
});

appTest(
  "a note that the clues contradict is pointed out first, refuted and erased",
  async (box) => {
    const { out } = await box.run("solo --secret 0145", [
      "0123",
      "4567",
      "/in 9",
      "/out 2",
      ..."/hint /why /hint /hint /hint".split(" "),
      "/notes",
      "/quit",
    ]);
    assertSaysInOrder(
      out,
      MESSAGES.hint,
      MESSAGES.suppose,
      MESSAGES.areIn("9"),
      MESSAGES.notedIn("none"),
      MESSAGES.notedOut("2"),
    );
    assertSays(find(out, MESSAGES.hint)[0], MESSAGES.areIn("9"));
  },
);

appTest(
  "Expert's guess comes only on request, and any help marks the game",
  async (box) => {
    const { out } = await box.run(
      SOLO,
      "/hint 1234 5678 /hint /hint /hint 4281",
    );
    assertDoesNotSay(out, MESSAGES.expertsGuess);
    const opening = await box.run(
      "solo --rules mastermind --secret 1345",
      "/hint 1345",
    );
    assertSays(opening.out, "1123");
    const asked = await box.run(SOLO, "1234 /best 4281");
    assertEquals(find(asked.out, MESSAGES.expertsGuess), ["1305"]);
    await box.run(SOLO, "1234 /why 4281");
    assertObjectMatch(await box.json("stats"), { games: 4, helped: 3 });
  },
);

windowTest(
  "pencil marks show in the grid and on the tiles, and survive resume",
  async (open, box) => {
    const window = await open(SOLO);
    await window.type(`1534\r\t\t${down}${down}5${down}33\t${escape}`);
    assertMatch(
      (await open("resume")).text,
      /1 +5 +✓3 +4 [^]*2nd 0 1 2 · 4 · 6[^]*3rd · · · 3 ·/,
    );
    assertMatch([...box.disk.texts.values()].join(), /"version":4/);
    assertMatch((await open("resume", SIZES[0])).text, /2nd 0 ?1 ?2 ?· ?4 ?·/);
  },
);

windowTest("with repeats, the notes count copies", async (open) => {
  assertMatch(
    await (await open("solo --rules mastermind")).type(`\t${up}22${up}1`),
    /in\? \+[^]*min 2[^]*max +2\b/,
  );
});

windowTest(
  "/notes says in words how often a peg is there",
  async (open) => {
    const window = await open("solo --rules mastermind");
    assertSays(
      await window.type("/times 2 0-1\r/notes\r"),
      MESSAGES.atMost("one green"),
    );
  },
);

windowTest(
  "a hint goes once a note that it may rest on is erased",
  async (open) => {
    const window = await open(SOLO);
    assertSays(await window.type("/out 9\r0123\r4567\r!"), MESSAGES.hint);
    assertDoesNotSay(await window.type("\t\t99\t"), MESSAGES.hint);
  },
);

appTest("each /fill takes a puzzle one step further", async (box) => {
  // Clue 2 is 0689 with no bull. If 8 were its cow, 3296 could not have three bulls.
  const { out } = await box.run(PUZZLE, ["/fill", "/fill", "/quit"]);
  assertSaysInOrder(
    out,
    MESSAGES.notedOut("none"),
    MESSAGES.isNotAt("8", "third"),
    MESSAGES.notedOut("8"),
  );
});

appTest("plain mode writes pencil marks by commands", async (box) => {
  const { out } = await box.run("solo --rules mastermind", [
    "/not red 2 second",
    "/not 3 5",
    "/times 4 2+",
    "/times 5 3-1",
    "/quit",
  ]);
  const [, crossed, noSuchPlace, counted, noSuchCount] = splitAt(
    out,
    MESSAGES.guessPrompt,
  );
  assertSays(crossed, MESSAGES.isNotAt("red or green", "second"));
  assertSays(
    counted,
    MESSAGES.notedIn("yellow"),
    MESSAGES.atLeast("two yellow"),
  );
  // A command that is refused is answered with an example of it.
  assertSays(noSuchPlace, "/not");
  assertSays(noSuchCount, "/times");
});

windowTest("a solution is replayed forwards and back", async (open) => {
  const window = await open(PUZZLE);
  const end = await window.type("/giveup\r");
  const first = await window.type("!");
  assertSays(first, MESSAGES.step(1), /1st 0 +1 +· +3/);
  assertSays(await window.type(right), MESSAGES.step(2));
  assertEquals(await window.type(left), first);
  const last = await window.type(right.repeat(9));
  assertMatch(last, /1st · +· +· +3 /);
  assertEquals(find(last, MESSAGES.conclusion), ["3291"]);
  assertEquals(await window.type(escape), end);
});

windowTest("the solver's board offers the reasoning", async (open) => {
  const window = await open("solve");
  assertSays(
    await window.type("1234:00\r!"),
    MESSAGES.step(1),
    MESSAGES.areOut("1, 2, 3 and 4"),
  );
});

appTest("solve --explain goes as far as the moves lead", async (box) => {
  const moves = ["0123:1b1c", "4567:1b1c"];
  const { out } = await box.run(["solve", "--explain", ...moves]);
  const { proof } = await box.json(`solve --explain ${moves.join(" ")}`);
  assertEquals(proof.length, 1);
  assertSaysInOrder(
    out,
    proof[0].text,
    MESSAGES.noFurtherStep,
    MESSAGES.bestGuess,
  );
  assertObjectMatch(proof[0], {
    technique: "add-up",
    clues: [1, 2],
    facts: [{ symbol: "8", present: false }, { symbol: "9", present: false }],
  });
});

appTest("a hint never rests on a hunch", async (box) => {
  // With 2 and 3 in, a count would put 0 and 1 out. But the secret has those.
  const { out } = await box.run("solo --secret 0145", [
    "0123",
    "4567",
    "/in 23",
    "/hint",
    "/hint",
    "/hint",
    "/notes",
    "/quit",
  ]);
  assertSaysInOrder(out, MESSAGES.notedIn("2 3"), MESSAGES.notedOut("8 9"));
});

/** Asks for hints in plain mode until one names a code, and gives them all. */
async function hintsUntilGuess(args: string, guesses: string[]) {
  const { out } = await new App().run(args, [
    ...guesses,
    ...Array(12).fill("/hint"),
    "/quit",
  ]);
  const hints = splitAt(out, MESSAGES.guessPrompt).slice(guesses.length + 1);
  return hints.slice(
    0,
    1 + hints.findIndex((text) => says(text, MESSAGES.fitsEveryReply)),
  );
}

Deno.test("hints on pegs and letters use only the words of their boards", async () => {
  for (
    const [rules, name] of [[mastermind, "mastermind"], [
      letters,
      "letters",
    ]] as const
  ) {
    for (const position of fittingPositions(rules, 12, (i) => 1 + i % 3)) {
      const [secret, ...guesses] = [position.at(0), ...position.guesses].map((
        code,
      ) => formatCode(rules, code));
      const hints = await hintsUntilGuess(
        `solo --rules ${name} --secret ${secret}`,
        guesses,
      );
      assert(hints.length > 0);
      assertDoesNotSay(hints.join(), /bull|cow|digit|clue|candidate/i);
    }
  }
});

windowTest(
  "what is easy is noted at one press, /why gives each step, and a guess ends the hint",
  async (open) => {
    const window = await open(SOLO);
    assertSays(
      await window.type("0123\r4567\r9035\r!"),
      MESSAGES.guessNumber(3),
      MESSAGES.areIn("1 and 2"),
      MESSAGES.areOut("0, 3, 5 and 9"),
    );
    assertEquals(window.rows[2], "▸3 ✗9 ✗0 ✗3 ✗5");
    assertSays(await window.type("/why\r"), MESSAGES.guessNumber(3));
    assertDoesNotSay(
      await window.type("1345\r"),
      MESSAGES.guessNumber(3),
      MESSAGES.hint,
      "▸",
    );
  },
);

windowTest(
  "a build is tentative, steps back, and leaves its guess for Enter unless another is typed",
  async (open) => {
    for (const typed of ["", "1650"]) {
      const window = await open("solo --secret 1650");
      const first = await window.type(`1234\r5678\r!`);
      assertSays(first, "3?", MESSAGES.guessNumber(1));
      assertEquals(find(first, MESSAGES.waysToExplain), ["4"]);
      assertEquals(await window.type(`!${left}`), first);
      const fitting = findAll(
        await window.type(`${typed}!`),
        MESSAGES.fitsEveryReply,
      );
      const [, code] = fitting.find(([, code]) => code !== "1650")!;
      await window.type("\r");
      assertMatch(
        window.text,
        RegExp(`3 +\\S?${[...typed || code].join(" +\\S?")} `),
      );
    }
  },
);

windowTest(
  "Enter plays Expert's guess too, and in plain mode, but never from a pipe",
  async (open, box) => {
    const window = await open(SOLO);
    await window.type("1234\r/best\r\r");
    assertEquals(window.rows[1], "2 1 3 0 5");
    const person = box.start(
      `${SOLO} --plain`,
      new FakeTerminal({ columns: 80, rows: 24 }),
    );
    person.send("1234\n/best\n\n/quit\n");
    assertMatch((await person.finish()).out, /You guessed 1305/);
    assertNotMatch(
      (await box.run(SOLO, ["1234", "/best", "", "/quit"])).out,
      /You guessed 1305/,
    );
  },
);

appTest(
  "hunches that no code agrees with are taken back, as far as they have to be",
  async (box) => {
    const { out } = await box.run("solo --secret 1650", [
      "1234",
      "5678",
      "/fill",
      "/in 5",
      "/in 09",
      "/hint",
      "/notes",
      "/hint",
      "/quit",
    ]);
    assertSaysInOrder(
      out,
      MESSAGES.takenBack,
      MESSAGES.areIn("9"),
      MESSAGES.notedIn("0 5"),
      MESSAGES.waysToExplain,
    );
  },
);

windowTest(
  "a puzzle's hint points, then explains, and then marks",
  async (open) => {
    const window = await open(PUZZLE);
    const pointer = await window.type("!");
    const finding = MESSAGES.noneInPlace;
    assertSays(pointer, /▸2.*\[0\]/, MESSAGES.hint, "clue 2");
    assertDoesNotSay(pointer, finding);
    assertSays(await window.type("!"), MESSAGES.hint, finding);
    // It stays while its finding is marked by hand.
    assertSays(await window.type(`\t\t${down}0`), MESSAGES.hint, finding);
    assertSays(await window.type("!"), MESSAGES.marked);
  },
);

appTest(
  "/why unfolds the last choice of a build, and still ends on its guess",
  async (box) => {
    const { out } = await box.run(
      "solo --secret 4281",
      "1234 /hint /why /hint /hint /back /quit",
    );
    const [, , whole, choice, rest] = splitAt(out, MESSAGES.guessPrompt);
    const [code] = find(whole, MESSAGES.fitsEveryReply);
    assertSays(choice, MESSAGES.areOut("3"));
    assertDoesNotSay(choice, code);
    assertSays(rest, "first");
    assertEquals(
      findAll(out, MESSAGES.fitsEveryReply).map(([, named]) => named),
      [code, code],
    );
  },
);

windowTest(
  "the last slide of a build shows the whole guess on the keypad",
  async (open) => {
    const text = await (await open(SOLO)).type("1234\r!");
    assertEquals(
      text.split("\n").slice(2, 5).map((line) => line.slice(48)).join().match(
        /✓\d\?/g,
      )?.length,
      4,
    );
  },
);
