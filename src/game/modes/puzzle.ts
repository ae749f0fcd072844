import type { Evidence } from "../../reasoning/counts.ts";
import { type Code, formatCode } from "../../rules/code.ts";
import type { Move } from "../../rules/move.ts";
import { rulesKey } from "../../rules/rule_sets.ts";
import { checkCount } from "../../rules/rules.ts";
import type { Puzzle } from "../../solver/mod.ts";
import { Candidates, makePuzzle, MOST_PUZZLE_CODES } from "../../solver/mod.ts";
import { Failure } from "../../support/errors.ts";
import { Random } from "../../support/random.ts";
import type { Steps } from "../../support/steps.ts";
import { GuessingGame } from "../guessing_game.ts";
import type { Guesser } from "../log.ts";
import type { Mode, Request } from "../mode.ts";

const TRIES = 3;

type PuzzleParts = "secret" | "clues" | "difficulty";

/** The player is given all the clues, and has a few tries at the one code that fits. */
class PuzzleGame extends GuessingGame<PuzzleParts> {
  override readonly words = { round: "Try", guess: "try" };
  readonly #fitting = Candidates.of(this.rules, this.setup.clues);
  protected override get secret(): Code {
    return this.setup.secret;
  }

  /** A try earns no reply, so only the clues count. */
  override get candidates(): Candidates {
    return this.#fitting;
  }

  /** A try earns no reply, so it is no evidence. */
  override get evidence(): Evidence {
    return { ...super.evidence, noun: "clue" };
  }

  override get mayPlayOn(): boolean {
    return false;
  }

  override get limit(): number {
    return TRIES;
  }

  override tell(_: Guesser, { guess }: Move): string {
    return `You tried ${formatCode(this.rules, guess)}.`;
  }
}

export const PUZZLE: Mode<PuzzleParts> = {
  title: "Puzzle",
  description: "Find the one code that fits the clues",
  howToPlay:
    `Each clue is a guess and its reply, and exactly one code fits them all. Work it out: you have ${TRIES} tries.`,
  command: { name: "puzzle", flags: ["count", "rising", "json"] },
  flags: ["difficulty", "guesses", "save", "seed"],
  options: [],
  requiredFields: ["secret", "clues", "difficulty"],
  mostSecrets: MOST_PUZZLE_CODES,
  setUp: (request) =>
    puzzleFor(request, new Random(request.seed, "puzzle", request.difficulty)),
  create: (log) => new PuzzleGame(log),
};

/** The puzzle that follows from the date. */
export const DAILY_PUZZLE: Mode<PuzzleParts | "date"> = {
  ...PUZZLE,
  title: "Puzzle of the Day",
  description: "Today's clues, the same for everyone",
  shortName: "puzzle",
  sharedAs: "daily puzzle",
  command: { name: "puzzle", switch: "daily" },
  flags: ["difficulty", "guesses", "save", "date"],
  requiredFields: [...PUZZLE.requiredFields, "date"],

  *setUp(request) {
    const { date, today, rules, difficulty } = request;
    const id = `puzzle/${date}/${rulesKey(rules.spec)}/${difficulty}`;
    const puzzle = yield* puzzleFor(request, new Random(id));
    return { ...puzzle, id, date, late: date < today || undefined, seed: 0 };
  },
};

function* puzzleFor(
  { rules, difficulty }: Request,
  random: Random,
): Steps<Puzzle & { seconds: number }> {
  checkCount(rules.secrets, "puzzles take at most", MOST_PUZZLE_CODES);
  const puzzle = yield* makePuzzle(rules, difficulty, random);
  if (puzzle) return { ...puzzle, seconds: 0 };
  throw new Failure(
    `Found no ${difficulty} puzzle for these rules, which may have none. Try another difficulty.`,
  );
}
