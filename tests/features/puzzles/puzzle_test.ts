import {
  assert,
  assertEquals,
  assertNotMatch,
  assertObjectMatch,
} from "@std/assert";
import { parseArguments } from "../../../src/cli/arguments.ts";
import type { GameLog } from "../../../src/game/modes.ts";
import { choosePuzzle } from "../../../src/play/puzzle_choice.ts";
import { prove } from "../../../src/reasoning/proof.ts";
import { settingsFrom } from "../../../src/session/settings.ts";
import { makePuzzle } from "../../../src/solver/mod.ts";
import { range } from "../../../src/support/lists.ts";
import { Random } from "../../../src/support/random.ts";
import { complete } from "../../../src/support/steps.ts";
import { appTest, words } from "../../support/app.ts";
import { assertProofHolds } from "../../support/proofs.ts";
import { bulls, naiveCodes, naiveReply } from "../../support/rules.ts";
import { KEYS, windowTest } from "../../support/window.ts";
import {
  assertFails,
  assertSays,
  assertSaysInOrder,
  findAll,
  MESSAGES,
  says,
} from "../../wording/messages.ts";

const RULES = [
  "",
  "--rules mastermind",
  "--rules letters",
  "--length 3 --no-leading-zero",
  "--length 3 --free-guesses",
  "--rules mastermind --scoring exact",
];

for (const difficulty of ["easy", "medium", "hard"]) {
  appTest(
    `${difficulty} puzzles have one answer, no spare clue, and a sound proof`,
    async (box) => {
      for (const flags of RULES) {
        const { rules } = settingsFrom(
          parseArguments(words(`puzzle ${flags}`)).flags,
        );
        for (const seed of range(3)) {
          const puzzle = await box.json(
            `puzzle ${flags} --difficulty ${difficulty} --seed ${seed}`,
          );
          const clues: string[][] = puzzle.clues.map(Object.values);
          const fitting = (some: string[][]) =>
            naiveCodes(rules).filter((code) =>
              some.every(([guess, reply]) =>
                naiveReply(rules, guess, code) === reply
              )
            );
          assertEquals([puzzle.difficulty, fitting(clues)], [difficulty, [
            puzzle.answer,
          ]]);
          for (const clue of clues) {
            assert(
              clue[0] !== puzzle.answer &&
                fitting(clues.filter((other) => other !== clue)).length > 1,
            );
          }
          const left = assertProofHolds(rules, clues, puzzle.proof);
          assertEquals(
            left.length > 1,
            says(puzzle.steps.at(-1), MESSAGES.noFurtherStep),
          );
        }
      }
    },
  );
}

appTest(
  "a wrong try is told which clue it breaks, and the third ends the game",
  async (box) => {
    const { clues, answer } = await box.json("puzzle --seed 1");
    const tries = naiveCodes(bulls).filter((code) =>
      code !== answer &&
      naiveReply(bulls, clues[0].guess, code) === clues[0].reply
    ).slice(0, 3);
    const { out } = await box.run("puzzle --seed 1", tries);
    assertEquals(
      findAll(out, MESSAGES.breaksClue).map((match) => +match[1]),
      tries.map((code) =>
        1 +
        clues.findIndex(({ guess, reply }: Record<string, string>) =>
          naiveReply(bulls, guess, code) !== reply
        )
      ),
    );
    assertSaysInOrder(
      out,
      RegExp(`^You lose.*${answer}`, "m"),
      /^1\./m,
      MESSAGES.conclusion,
    );
    assertNotMatch(out, /You guessed/);
  },
);

appTest("a puzzle is resumed, hinted at and counted", async (box) => {
  const { answer } = await box.json("puzzle --seed 2 --difficulty hard");
  await box.run("puzzle --seed 2 --difficulty hard", "0123 /quit");
  const { out } = await box.run("resume", `/hint /hint /left ${answer}`);
  assertSaysInOrder(
    out,
    MESSAGES.hint,
    MESSAGES.suppose,
    MESSAGES.unknownCommand,
    "You win",
  );
  assertObjectMatch((await box.json("stats")).groups[0], {
    mode: "puzzle",
    difficulty: "hard",
    helped: 1,
    histogram: [0, 1],
  });
});

appTest(
  "the puzzle of a day never changes, and only its first attempt counts",
  async (box) => {
    const { clues, answer } = await box.json("puzzle --daily");
    assertEquals([clues.map(Object.values).join(" "), answer], [
      "4072,0b1c 7649,0b1c 6194,1b0c 4612,0b2c 4983,0b2c 9825,1b1c",
      "6328",
    ]);
    await box.run("puzzle --daily", answer);
    const again = await box.run("puzzle --daily", "/giveup");
    assertSaysInOrder(
      again.out,
      MESSAGES.onlyPractice,
      "You lose",
      "2026-12-25",
    );
    assertObjectMatch(await box.json("stats"), { games: 1, wins: 1 });
  },
);

appTest(
  "rules that are too large, or have no puzzle of a grade, are refused",
  async (box) => {
    assertFails(await box.run("puzzle --rules hex"), 2, "5,765,760", "100,000");
    const tiny = await box.run(
      "puzzle --length 1 --symbols abc --difficulty hard",
    );
    assertFails(tiny, 1, MESSAGES.tooFewPuzzles, "hard");
  },
);

appTest("each grade has its own record", async (box) => {
  for (const grade of ["easy", "medium"]) {
    await box.run(`puzzle --seed 1 --difficulty ${grade}`, "/giveup");
  }
  assertEquals((await box.json("stats")).groups.length, 2);
});

appTest(
  "with no seed, an easy puzzle needs no supposition, and a medium one few",
  async (box) => {
    for (const [grade, most] of [["easy", 0], ["medium", 2]] as const) {
      for (const _ of range(12)) {
        const { proof } = await box.json(`puzzle --difficulty ${grade}`);
        assert(
          proof.filter(({ technique }: { technique: string }) =>
            technique === "suppose"
          )
            .length <= most,
        );
      }
    }
  },
);

windowTest(
  "a puzzle's time adds up over sittings, and shows only at its end",
  async (open, box) => {
    const wait = (seconds: number) =>
      box.clock = new Date(box.clock.getTime() + 1000 * seconds);
    const first = await open("puzzle --seed 11");
    wait(50);
    assertNotMatch(await first.type("/out 5\r"), /\d:\d\d/);
    wait(10);
    await first.type(KEYS.escape);
    wait(9999);
    const second = await open("resume");
    wait(5);
    assertSays(await second.type("3291\r"), "1:05");
  },
);

Deno.test("of several puzzles, the one that is chosen is the first whose solution suits its grade", () => {
  const logOf = (seed: number) => {
    const { clues, secret } = complete(
      makePuzzle(bulls, "hard", new Random(seed)),
    )!;
    const basics = {
      id: "",
      mode: "puzzle",
      seed,
      rules: bulls,
      consistent: false,
    };
    // A hard puzzle that calls itself medium is usually too hard for that.
    return { ...basics, clues, secret, difficulty: "medium" } as GameLog;
  };
  const suits = ({ clues }: GameLog) => {
    const chains = complete(
      prove({ rules: bulls, moves: clues!, noun: "clue" }),
    ).filter(({ links }) => links);
    return chains.length <= 2 &&
      chains.every(({ links }) => links!.length <= 4);
  };
  const tried: GameLog[] = [];
  const chosen = complete(choosePuzzle(3, function* (seed) {
    yield;
    tried.push(logOf(seed));
    return tried.at(-1)!;
  }));
  assertEquals(tried.map(suits), tried.map((log) => log === chosen));
  assert(tried.length > 1);
});
