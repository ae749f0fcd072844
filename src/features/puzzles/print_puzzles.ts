import { createGame, type GameLog, type ModeName } from "../../game/modes.ts";
import { knownAfter } from "../../reasoning/knowledge.ts";
import { formatCode } from "../../rules/code.ts";
import { formatMove, moveJson } from "../../rules/move.ts";
import { replyMarks } from "../../rules/reply.ts";
import { Rules } from "../../rules/rules.ts";
import type { Session } from "../../session/session.ts";
import type { Settings } from "../../session/settings.ts";
import { DIFFICULTIES, type Difficulty } from "../../solver/mod.ts";
import { Failure, notBoth } from "../../support/errors.ts";
import { keysOf, range, sum } from "../../support/lists.ts";
import { Random } from "../../support/random.ts";
import { counted } from "../../support/words.ts";
import { conclusion, proofJson } from "../../coach/hints/solution.ts";
import { newLogFor } from "../../play/start.ts";
import { type SolvedPuzzle, worksheet } from "./worksheet.ts";

/** Prints a puzzle as JSON, or `--count` of them as JSON or as a worksheet. Nothing is played or recorded. */
export async function printPuzzles(
  mode: ModeName,
  settings: Settings,
  session: Session,
): Promise<void> {
  const { count, json, rising } = session.flags;
  if (!count) {
    return session.printJson(
      await puzzleJson(await newLogFor(mode, settings, session), session),
    );
  }

  const unusable = (["daily", "guesses", "save"] as const).find((flag) =>
    settings[flag]
  );
  if (unusable) throw notBoth("count", unusable);
  const set = new PuzzleSet(mode, settings, session);
  const logs = await (rising ? set.rising(count) : set.level(count));
  if (json) {
    const puzzles = [];
    for (const log of logs) puzzles.push(await puzzleJson(log, session));
    return session.printJson({ puzzles });
  }
  const solved = [];
  for (const log of logs) solved.push(await set.solved(log));
  session.print(worksheet(solved, settings.seed, await set.example()));
}

async function puzzleJson(log: GameLog, session: Session): Promise<object> {
  const { difficulty, clues = [], secret = 0 } = log;
  // JSON has only the symbols, whatever their colours.
  const rules = new Rules(log.rules.spec, []);
  const steps = await session.prove(createGame({ ...log, rules }).evidence);
  return {
    difficulty,
    clues: clues.map((clue) => moveJson(rules, clue)),
    answer: formatCode(rules, secret),
    steps: [
      ...steps.map(({ text }) => text),
      ...knownAfter(rules, steps).isSolved ? [] : [conclusion(rules, steps)],
    ],
    proof: proofJson(rules, steps),
  };
}

// Draws the puzzles of a worksheet.

/** Small rules have few puzzles, so the search for another gives up after this many. */
const MOST_DRAWS = 21;

/** A source of puzzles that never gives one twice. */
class PuzzleSet {
  readonly #mode: ModeName;
  readonly #settings: Settings;
  readonly #session: Session;
  readonly #seeds: Random;
  readonly #given = new Set<string>();
  readonly #solved = new WeakMap<GameLog, SolvedPuzzle>();

  constructor(mode: ModeName, settings: Settings, session: Session) {
    this.#mode = mode;
    this.#settings = settings;
    this.#session = session;
    this.#seeds = new Random(settings.seed, "worksheet");
  }

  /** So many puzzles of the grade that was asked for. */
  async level(count: number): Promise<GameLog[]> {
    const logs: GameLog[] = [];
    for (const _ of range(count)) {
      const { value } = await this.#draws(this.#settings.difficulty).next();
      logs.push(this.#give(value));
    }
    return logs;
  }

  /** So many puzzles, shared out among the grades up to that one, and the shortest solutions first. */
  async rising(count: number): Promise<GameLog[]> {
    const { difficulty = "medium" } = this.#settings;
    const grades = keysOf(DIFFICULTIES).slice(0, DIFFICULTIES[difficulty]);
    const puzzles: SolvedPuzzle[] = [];
    for (const i of range(count)) {
      const grade = i === count - 1
        ? difficulty
        : grades[Math.floor(i * grades.length / count)];
      // A puzzle with no misplaced symbol is very easy, so only a sheet's first may be one.
      const isWarmUp = i === 0 && count > 2;
      const isWanted = (puzzle: SolvedPuzzle): boolean =>
        suitsGrade(puzzle) && (isWarmUp || hasMisplaced(puzzle));
      puzzles.push(await this.#next(grade, isWanted));
    }
    const rank = ({ log }: SolvedPuzzle): number =>
      DIFFICULTIES[log.difficulty!];
    return puzzles.sort((a, b) =>
      rank(a) - rank(b) || effortOf(a) - effortOf(b)
    ).map(({ log }) => log);
  }

  /** One more easy puzzle, to show how they are solved, unless the rules have none left. */
  example(): Promise<SolvedPuzzle | undefined> {
    const isShort = (puzzle: SolvedPuzzle): boolean =>
      effortOf(puzzle) <= puzzle.log.rules.length + 2;
    return this.#next(
      "easy",
      (puzzle) => hasMisplaced(puzzle) && isShort(puzzle),
    ).catch((error) => {
      if (error instanceof Failure) return undefined;
      throw error;
    });
  }

  /** A puzzle with the steps of its answer, in the sheet's words. */
  async solved(log: GameLog): Promise<SolvedPuzzle> {
    if (!this.#solved.has(log)) {
      const evidence = { ...createGame(log).evidence, inPlainWords: true };
      this.#solved.set(log, {
        log,
        steps: await this.#session.prove(evidence),
      });
    }
    return this.#solved.get(log)!;
  }

  /** A new puzzle that is wanted, or failing that the new one with the shortest solution. */
  async #next(
    difficulty: Difficulty,
    isWanted: (puzzle: SolvedPuzzle) => boolean,
  ): Promise<SolvedPuzzle> {
    let best: SolvedPuzzle | undefined;
    for await (const log of this.#draws(difficulty)) {
      const puzzle = await this.solved(log);
      if (isWanted(puzzle)) return this.solved(this.#give(log));
      if (!best || effortOf(puzzle) < effortOf(best)) best = puzzle;
    }
    return this.solved(this.#give(best?.log));
  }

  /** The puzzles, among a limited number of draws, that have not been given yet. */
  async *#draws(difficulty?: Difficulty): AsyncGenerator<GameLog, undefined> {
    for (const _ of range(MOST_DRAWS)) {
      const seed = this.#seeds.below(2 ** 32);
      const drawn = { seed, difficulty, isSeedGiven: false };
      const settings = { ...this.#settings, ...drawn };
      const log = await newLogFor(this.#mode, settings, this.#session);
      if (!this.#given.has(keyOf(log))) yield log;
    }
  }

  #give(log?: GameLog): GameLog {
    if (!log) {
      const some = counted(this.#given.size, "different puzzle");
      throw new Failure(`Found only ${some} for these rules. Ask for fewer.`);
    }
    this.#given.add(keyOf(log));
    return log;
  }
}

function keyOf({ rules, clues = [] }: GameLog): string {
  return clues.map((clue) => formatMove(rules, clue)).sort().join();
}

/** How many inferences its solution has, counting each link of a supposition. */
function effortOf({ steps }: SolvedPuzzle): number {
  return sum(steps.map(({ links = [] }) => 1 + links.length));
}

/** An easy puzzle must need no supposition, which is the only step that has links. */
function suitsGrade({ log, steps }: SolvedPuzzle): boolean {
  return log.difficulty !== "easy" || steps.every(({ links }) => !links);
}

/** Whether a clue has a symbol in the wrong place, if the scoring tells of those. */
function hasMisplaced({ log: { rules, clues = [] } }: SolvedPuzzle): boolean {
  const misplaced = clues.flatMap(({ reply }) => replyMarks(rules, reply))
    .filter(([mark]) => mark.meansElsewhere);
  return misplaced.length === 0 || misplaced.some(([, count]) => count > 0);
}
