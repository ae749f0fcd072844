import type { Fact } from "../../reasoning/fact.ts";
import { type TechniqueName, titleOf } from "../../reasoning/techniques.ts";
import { parseMove } from "../../rules/move_text.ts";
import { RULE_SETS } from "../../rules/rule_sets.ts";
import { Rules } from "../../rules/rules.ts";
import type { Random } from "../../support/random.ts";
import type { GuidedGame, Skill } from "./exercise.ts";
import { breakingExercise, fittingInAGame } from "./fitting.ts";
import { secondGuessExercise } from "./guessing.ts";
import { notingExercise, type Wanted } from "./noting.ts";
import { earningExercise, replyingExercise } from "./replying.ts";
import { splittingExercise } from "./splitting.ts";

/** A game small enough to win at the first go. Since each guess must fit, it can't be lost. */
export const FIRST_GAME: Skill = {
  id: "first-game",
  title: "A small game",
  isLong: true,
  idea:
    "The secret is 3 different digits from 1 to 6. Begin with any such code, like 123. After that, type a code that could still be the secret.",
  problem(random) {
    const spec = { ...RULE_SETS.bulls, length: 3, symbols: "123456" };
    const rules = new Rules(spec, []);
    return gameOf(rules, random, true, this.idea);
  },
};

/** The game itself. With help, a guess that does not fit is handed back. */
const WHOLE_GAME: Skill = {
  id: "game",
  title: "A whole game",
  idea:
    "Make every guess fit every reply so far, and you will win 99 games in 100.",
  isLong: true,
  isLearnedByOneSuccess: true,
  problem(random, { isPointed }) {
    const task = "Find the secret: 4 different digits, within 7 guesses.";
    const help = `${this.idea} Here a guess that does not fit is handed back.`;
    const text = isPointed ? `${task} ${help}` : task;
    return gameOf(BULLS, random, isPointed, text);
  },
};

function gameOf(
  rules: Rules,
  random: Random,
  consistent: boolean,
  text: string,
): Omit<GuidedGame, "title"> {
  const secret = rules.secrets.draw(random);
  return { rules, consistent, secret, text: [text] };
}

const BULLS = new Rules(RULE_SETS.bulls);
const PEGS = new Rules(RULE_SETS.mastermind);
const LETTERS = new Rules(RULE_SETS.letters);

const isAnywhere = ({ place }: Fact): boolean => place === undefined;
const isPlaced = ({ place, present }: Fact): boolean =>
  present && place !== undefined;

const BY_MARKS = {
  keys: "Click a tile, or type its digit: once for out, and twice for in.",
  commands: "/out 12 marks 1 and 2 as out, and /in 3 marks 3 as in.",
};
const BY_PLACES = {
  keys:
    'Tab leads to the grid, and ↓ to a place\'s row. There, type a digit once for "not here", and twice for "here".',
  commands:
    "/not 5 second marks that 5 is not second, and /hold .5.. that it is.",
};

function noting(
  rules: Rules,
  technique: TechniqueName,
  clues: number,
  isApt: Wanted["isApt"],
): Skill["problem"] {
  return (random) => notingExercise(rules, random, { technique, clues, isApt });
}

/** What wins games, in the order of its worth. */
const GAMES: readonly Skill[] = [
  {
    id: "reply",
    title: "Reading a reply",
    idea:
      "You look for a secret code of four different digits. Each guess earns a reply: a bull for each right digit in the right place, and a cow for each right digit in a wrong place.",
    problem: (random, { isPointed, turn }) =>
      !isPointed && turn % 2 === 1
        ? earningExercise(BULLS, random)
        : replyingExercise(
          BULLS,
          random,
          ({ places }) =>
            new Set(places.map(({ mark }) => mark?.counts)).size === 3,
        ),
  },
  {
    id: "notes",
    title: "Marking tiles",
    idea:
      "Now the secret is hidden, and a scored guess is a clue to it. Mark what you learn on the tiles. A clue with no bull and no cow is a gift: none of its digits is in the code.",
    isLearnedByOneSuccess: true,
    howToAnswer: BY_MARKS,
    problem: noting(
      BULLS,
      "count",
      1,
      ({ facts }) => facts.every((fact) => isAnywhere(fact) && !fact.present),
    ),
  },
  {
    id: "count",
    title: titleOf("count"),
    idea:
      "Bulls and cows together say how many of a clue's digits are in the code. Once that many are in, the rest are out. If only that many are left, they are all in.",
    howToAnswer: BY_MARKS,
    problem: noting(
      BULLS,
      "count",
      2,
      ({ facts, clues: [used] }, clues, notes) =>
        notes.length > 0 && clues[used]?.reply > 0 &&
        [...notes, ...facts].every(isAnywhere),
    ),
  },
  {
    id: "fit",
    title: "A code that fits",
    idea:
      "This is the habit that wins games: guess a code that fits every reply, so that it could be the secret. To build one, pick a way to explain each clue in turn.",
    howToAnswer: {
      keys: "Once the row is full, each clue shows whether your code fits it.",
      commands: "/check 1234 checks a code before you hand it in.",
    },
    problem: (random, { isPointed, turn }) =>
      isPointed || turn % 3 !== 2
        ? fittingInAGame(BULLS, isPointed ? 2 : 3, random)
        : breakingExercise(BULLS, 3, random),
  },
  WHOLE_GAME,
  {
    id: "split",
    title: "Split the last few",
    idea:
      "When the last few codes are very alike, trying them one by one is slow. Instead, make one guess that would get a different reply from each of them. That guess may not be able to win, but its reply tells you the secret.",
    *problem(random) {
      const problem = yield* splittingExercise(BULLS, random, [3, 4]);
      return { ...problem, ...THREE_ALIKE };
    },
  },
  {
    id: "second-guess",
    title: "The second guess",
    idea:
      "This is the last polish, worth one guess in fifty games. It pays to break the habit of fitting on move 2 only, while hundreds of codes are left and a win is far off. From move 3 on, fit every reply as before.",
    problem: (random, { judge }) => secondGuessExercise(BULLS, random, judge),
  },
];

/** The lesson on splitting shows this position, since a drawn one is seldom so clear. */
const THREE_ALIKE = {
  workedClues: ["6421:3b0c", "8691:1b0c", "0896:0b0c"].map((text) =>
    parseMove(BULLS, text)
  ),
  worked: [
    "Here the secret is 3421, 5421 or 7421. Trying them in turn could take three guesses.",
    "They differ only in the first digit: 3, 5 or 7. So put one of those first, put another somewhere else, and leave the third out. 3568 does that.",
    "If 3568 gets a bull, the secret is 3421. If it gets a cow, the secret is 5421. If it gets nothing, the secret is 7421. You are sure to win with the next guess.",
  ].map((text) => ({ text })),
};

const PUZZLES: readonly Skill[] = [
  {
    id: "no-bulls",
    title: `${titleOf("count")}: no bulls`,
    idea:
      "The grid has a row for each place, with the digits that may still go there. If a clue has no bulls, none of its digits belongs where it stands.",
    howToAnswer: BY_PLACES,
    problem: noting(
      BULLS,
      "count",
      2,
      ({ facts, clues }) =>
        clues.length === 1 &&
        facts.every((fact) => !isAnywhere(fact) && !fact.present),
    ),
  },
  {
    id: "bulls",
    title: `${titleOf("count")}: find the bull`,
    idea:
      "A digit that is out, or that does not belong where it stands, can't be a bull. Cross enough of them off, and the bull is the one that is left.",
    howToAnswer: BY_PLACES,
    problem: noting(
      BULLS,
      "count",
      3,
      ({ facts }) => facts.length === 1 && facts.every(isPlaced),
    ),
  },
  {
    id: "last",
    title: titleOf("last"),
    idea:
      "Read the grid both ways. A place with one digit left must hold that digit. A digit that is in, and has one place left, must go there.",
    howToAnswer: BY_PLACES,
    problem: noting(BULLS, "last", 4, ({ facts }) => facts.length === 1),
  },
  {
    id: "bull-or-out",
    title: titleOf("bull-or-out"),
    idea:
      "If a clue has no cows, each of its digits is either in the right place or not in the code at all. Once you know its cows, the same holds for its other digits.",
    howToAnswer: BY_MARKS,
    problem: noting(
      BULLS,
      "bull-or-out",
      3,
      ({ facts }) => facts.every(isAnywhere),
    ),
  },
  {
    id: "compare",
    title: titleOf("compare"),
    idea:
      "When two clues share digits, the shared ones count the same in both. So if one clue holds more of the code, the difference lies in the digits that they don't share.",
    howToAnswer: BY_MARKS,
    problem: noting(
      BULLS,
      "compare",
      2,
      ({ facts }) => facts.length <= 3 && facts.every(isAnywhere),
    ),
  },
  {
    id: "add-up",
    title: titleOf("add-up"),
    idea:
      "Clues with no digit in common can be added up. The code has four digits, so that tells how many are among the digits that neither clue has.",
    howToAnswer: BY_MARKS,
    problem: noting(
      BULLS,
      "add-up",
      2,
      ({ clues }, _, notes) => clues.length === 2 && notes.length === 0,
    ),
  },
  {
    id: "suppose",
    title: titleOf("suppose"),
    idea:
      "When nothing simpler works, suppose something and follow it through. If a clue then can't get its reply, the opposite is true.",
    howToAnswer: BY_MARKS,
    problem: noting(
      BULLS,
      "suppose",
      3,
      ({ facts, links }) => links?.length === 3 && facts.every(isAnywhere),
    ),
  },
];

const FURTHER: readonly Skill[] = [
  {
    id: "guess",
    title: "Split five or six",
    idea:
      "Splitting works for more codes too. Look for a guess that would get a different reply from each code that is left. Digits that only some of the codes have are a good start.",
    problem: (random) => splittingExercise(BULLS, random, [5, 6]),
  },
  {
    id: "repeats",
    title: "Replies with repeats",
    idea:
      "In Mastermind a code is four pegs, and a colour may repeat. In a reply, a black peg is a bull and a white peg a cow. Each peg of the secret is matched only once, and black comes first.",
    problem: (random) =>
      replyingExercise(
        PEGS,
        random,
        ({ guess, secret, places }) =>
          places.some(({ mark }, i) =>
            !mark && PEGS.unpack(secret).includes(PEGS.symbolAt(guess, i))
          ) && places.some(({ mark }) => mark?.counts === "near"),
      ),
  },
  {
    id: "copies",
    title: `${titleOf("count")}: copies`,
    idea:
      "With repeats, a clue also tells how often a colour is in the code. The rows min and max of the grid hold that.",
    howToAnswer: {
      keys:
        "Tab leads to the grid, and ↑ to the row max or min. There, type a peg's number until its count is right.",
      commands:
        "/times 5 2+ marks at least two of peg 5, and /times 5 0-1 at most one.",
    },
    problem: noting(
      PEGS,
      "count",
      2,
      ({ facts }) => facts.length === 1 && !!facts[0].times,
    ),
  },
  {
    id: "pegs",
    title: "Pegs that fit",
    idea:
      "The habit is the same in Mastermind: explain each clue in turn, until the whole code fits. Remember that a colour may repeat.",
    standsIn: { for: "fit", under: ({ colors }) => !!colors },
    problem: (random) => fittingInAGame(PEGS, 2, random),
  },
  {
    id: "letters",
    title: "Too low, too high",
    idea:
      "In Letters a code is four of A to D, which may repeat. A reply counts the letters that are too low, right and too high, but never says which. Here too, guess a code that fits.",
    standsIn: {
      for: "fit",
      under: ({ scoring }) => scoring === LETTERS.scoring,
    },
    problem: (random) => fittingInAGame(LETTERS, 2, random),
  },
];

/** The skill that teaches the same as another does, but in the game that has some rules. */
export function skillUnder(rules: Rules, skill: Skill): Skill {
  const standIn = SKILLS.find(({ standsIn }) =>
    standsIn?.for === skill.id && standsIn.under(rules)
  );
  return standIn ?? skill;
}

/** The parts of the course, by their headings. */
export const PARTS = { Games: GAMES, Puzzles: PUZZLES, Further: FURTHER };

/** The course. What wins games comes first, then what solves puzzles, and then the other games. */
export const SKILLS: readonly Skill[] = Object.values(PARTS).flat();
