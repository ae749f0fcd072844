import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertObjectMatch,
} from "@std/assert";
import { Coach } from "../../../src/coach/coach.ts";
import { Notes } from "../../../src/game/notes.ts";
import { factJson } from "../../../src/reasoning/fact.ts";
import { formatCode } from "../../../src/rules/code.ts";
import { complete } from "../../../src/support/steps.ts";
import { Desk } from "../../../src/table/desk.ts";
import { App, appTest } from "../../support/app.ts";
import { FakeTerminal } from "../../support/fake_host.ts";
import { fittingPositions, holds } from "../../support/proofs.ts";
import {
  anyPosition,
  bulls,
  forAll,
  letters,
  mastermind,
  naiveReply,
} from "../../support/rules.ts";
import { SIZES } from "../../support/scenes.ts";
import { KEYS, windowTest } from "../../support/window.ts";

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
        { rules, moves, noun: "move" },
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
  assertMatch(await hintAfter(), /8 and 9 are out/);
  assertNotMatch(await hintAfter("/out 89"), /8 and 9 are out/);
  // A hunch is neither a mistake nor a ground.
  assertEquals(
    (await hintAfter("/out 2")).match(/Hint.*/g),
    (await hintAfter()).match(/Hint.*/g),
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
    assertMatch(
      out,
      /marks say that 9 is in, but[^]*Say that 9 is in[^]*Erased[^]*In: none. Out: 2\./,
    );
  },
);

appTest(
  "Expert's guess comes only on request, and any help marks the game",
  async (box) => {
    const { out } = await box.run(
      SOLO,
      "/hint 1234 5678 /hint /hint /hint 4281",
    );
    assertNotMatch(out, /Best guess/);
    assertMatch(
      (await box.run(SOLO, "/hint /hint 4281")).out,
      /nothing to reason from[^]*Best guess/,
    );
    assertMatch(
      (await box.run(SOLO, "1234 /best 4281")).out,
      /Best guess: 1305/,
    );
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
      /1 +5 +●3 +4 [^]*2nd 0 1 2 · 4 · 6[^]*3rd · · · 3 ·/,
    );
    assertMatch([...box.disk.texts.values()].join(), /"version":4/);
    assertMatch((await open("resume", SIZES[0])).text, /2nd 0 ?1 ?2 ?· ?4 ?·/);
  },
);

windowTest("with repeats, the notes count copies", async (open) => {
  assertMatch(
    await (await open("solo --rules mastermind")).type(`\t${up}22${up}1`),
    /in\? ✓[^]*min 2[^]*max +2\b/,
  );
});

windowTest(
  "/notes says in words how often a peg is there",
  async (open) => {
    const window = await open("solo --rules mastermind");
    assertMatch(
      await window.type("/times 2 0-1\r/notes\r"),
      /at most\sone green/,
    );
  },
);

windowTest(
  "a hint goes once a note that it may rest on is erased",
  async (open) => {
    const window = await open(SOLO);
    assertMatch(await window.type("/out 9\r0123\r4567\r!"), /Hint:/);
    assertNotMatch(await window.type("\t\t99\t"), /Hint:/);
  },
);

appTest("each /fill takes a puzzle one step further", async (box) => {
  // Clue 2 is 0689 with no bull. If 8 were its cow, 3296 could not have three bulls.
  const { out } = await box.run(PUZZLE, ["/fill", "/fill", "/quit"]);
  assertMatch(
    out,
    /^In: none. Out: none.*8 is not third[^]*^In: none. Out: 8\./m,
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
  assertMatch(
    out,
    /the second is not red or green[^]*a place from 1 to 4[^]*In: yellow.*at least two yellows[^]*Give a peg/,
  );
});

windowTest("a solution is replayed forwards and back", async (open) => {
  const window = await open(PUZZLE);
  const first = await window.type("/giveup\r!");
  assertMatch(first, /Step 1 of \d[^]*1st 0 +1 +· +3/);
  assertMatch(await window.type(right), /Step 2/);
  assertEquals(await window.type(left), first);
  assertMatch(
    await window.type(right.repeat(9)),
    /1st · +· +· +3 [^]*So the code is 3291/,
  );
  assertMatch(await window.type(escape), /play again/);
});

windowTest("the solver's board offers the reasoning", async (open) => {
  assertMatch(
    await (await open("solve")).type("1234:00\r!"),
    /Step 1 of 2[^]*1, 2, 3 and 4 are out/,
  );
});

appTest("solve --explain goes as far as the moves lead", async (box) => {
  const moves = ["0123:1b1c", "4567:1b1c"];
  assertMatch(
    (await box.run(["solve", "--explain", ...moves])).out,
    /^1\. Add up.*8 and 9 are out.\nNo short step[^]*Best guess/m,
  );
  const { proof } = await box.json(`solve --explain ${moves.join(" ")}`);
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
  assertMatch(out, /In: 2 3\. Out: 8 9\./);
});

/** Asks for hints in plain mode until one names a code, and gives them all. */
async function hintsUntilGuess(args: string, guesses: string[]) {
  const { out } = await new App().run(args, [
    ...guesses,
    ...Array(12).fill("/hint"),
    "/quit",
  ]);
  const hints = out.split("Your guess:\n").slice(guesses.length + 1);
  return hints.slice(
    0,
    1 + hints.findIndex((text) => text.includes("fits every reply")),
  );
}

Deno.test("a stuck player has a guess that fits within four presses at the median, and eight for nine in ten", async () => {
  const presses = [];
  for (const position of fittingPositions(bulls, 50, (i) => 1 + i % 5)) {
    const [secret, ...guesses] = [position.at(0), ...position.guesses].map((
      code,
    ) => formatCode(bulls, code));
    const hints = await hintsUntilGuess(`solo --secret ${secret}`, guesses);
    const [, named] = /(\d{4}) fits every reply/.exec(hints.at(-1)!)!;
    for (const guess of guesses) {
      assertEquals(
        naiveReply(bulls, guess, named),
        naiveReply(bulls, guess, secret),
      );
    }
    assert(
      hints.filter((text) => /^Hint: (?!it is plain|Count|Last)/.test(text))
        .length <= 1,
    );
    presses.push(hints.length);
  }
  presses.sort((a, b) => a - b);
  assert(
    presses[presses.length >> 1] <= 4 &&
      presses[Math.floor(0.9 * presses.length)] <= 8,
    `${presses}`,
  );
});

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
      assertNotMatch(hints.join(), /^$|bull|cow|digit|note|clue|candidate/i);
    }
  }
});

windowTest(
  "what is plain is painted at one press, /why gives each step, and a guess ends the hint",
  async (open) => {
    const window = await open(SOLO);
    assertMatch(
      await window.type("0123\r4567\r9035\r!"),
      /plain from the replies that 1 and 2 are in, and 0, 3, 5 and 9 are\s+out/,
    );
    assertEquals(window.rows[2], "▸3 ✗9 ✗0 ✗3 ✗5");
    assertMatch(await window.type("/why\r"), /Move 3 holds no digits/);
    assertNotMatch(await window.type("1345\r"), /holds|Hint|▸/);
  },
);

windowTest(
  "a build is tentative, steps back, and leaves its guess for Enter unless another is typed",
  async (open) => {
    for (const typed of ["", "1650"]) {
      const window = await open("solo --secret 1650");
      const first = await window.type(`1234\r5678\r!`);
      assertMatch(first, /3\?[^]*4 ways to explain move 1/);
      assertEquals(await window.type(`!${left}`), first);
      const [, code] = /(\d{4}) fits/.exec(
        (await window.type(`${typed}!`)).replace(/1650 fits/, ""),
      )!;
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
    assertMatch(
      out,
      /has taken back that 9 is in[^]*In: 0 5\.[^]*to explain move/,
    );
  },
);

windowTest(
  "a puzzle's hint points, then explains, and then marks",
  async (open) => {
    const window = await open(PUZZLE);
    const pointer = await window.type("!");
    assertMatch(pointer, /▸2 .*\[0\][^]*Hint: Count. Look at clue 2/);
    assertMatch(await window.type("!"), /Hint: [^]* so /);
    assertMatch(
      await window.type(`\t\t${down}0`),
      /Hint: [^]* so /,
      "It stays while its finding is marked by hand.",
    );
    assertMatch(await window.type("!"), /Marked: /);
  },
);

appTest(
  "/why unfolds the last choice of a build, and still ends on its guess",
  async (box) => {
    const { out } = await box.run(
      "solo --secret 4281",
      "1234 /hint /why /hint /hint /back /quit",
    );
    const [, code] = /Fill in the rest, and (\d{4}) fits/.exec(out)!;
    assertMatch(
      out,
      RegExp(
        `Then 2 is out.\\nType /hint to go on.[^]*fill the rest[^]*So ${code} fits every reply.\\nPlay it`,
      ),
    );
  },
);

windowTest(
  "the last slide of a build shows the whole guess on the keypad",
  async (open) => {
    const text = await (await open(SOLO)).type("1234\r!");
    assertEquals(
      text.split("\n").slice(2, 5).map((line) => line.slice(48)).join().match(
        /●\d\?/g,
      )?.length,
      4,
    );
  },
);
