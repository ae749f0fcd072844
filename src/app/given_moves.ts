import { type Move, parseMove } from "../rules/move.ts";
import { LIMITS, Rules } from "../rules/rules.ts";
import { readMove, readMovesFile } from "../storage/user/moves_file.ts";
import { readText } from "../storage/user/user_files.ts";
import { Failure, unlessRefused } from "../support/errors.ts";
import { InputError } from "../support/input_error.ts";
import { type Terminal, unlessInterrupted } from "../terminal/terminal.ts";
import { readTranscript } from "../text/transcript.ts";
import type { Session } from "./session.ts";
import { type Settings, withRules } from "./settings.ts";

/** The moves of a game played elsewhere, and the rules that they are under. */
export interface GivenMoves {
  readonly settings: Settings;
  readonly moves: readonly Move[];
  /** The secret, if a saved game tells it. */
  readonly secret?: string;
}

/** No move takes more words than this. */
const MOST_WORDS = 16;

/** Reads the moves of `--moves`, and after them those of the operands. A saved game brings its own rules. */
export async function readGivenMoves(
  given: Settings,
  session: Session,
  operands: readonly string[],
): Promise<GivenMoves> {
  const { moves: path } = session.flags;
  if (!path) {
    return { settings: given, moves: operandMoves(given.rules, operands, 0) };
  }
  const name = path === "-" ? "the input" : path;
  const text =
    await (path === "-"
      ? readInput(session.host.terminal)
      : session.read(path));
  const saved = readTranscript(text);
  const settings = saved && !given.areRulesChosen
    ? withRules(given, new Rules(saved.rules))
    : given;
  const moves = readMovesFile(
    settings.rules,
    saved ? saved.moves.join("\n") : text,
    name,
    (message) => session.warn(message),
  );
  return {
    settings,
    moves: [...moves, ...operandMoves(settings.rules, operands, moves.length)],
    secret: saved?.secret,
  };
}

function operandMoves(
  rules: Rules,
  operands: readonly string[],
  earlier: number,
): Move[] {
  const moves: Move[] = [];
  for (let start = 0; start < operands.length;) {
    const number = earlier + moves.length + 1;
    if (number > LIMITS.rounds) {
      throw new InputError(`Give at most ${LIMITS.rounds} moves.`);
    }
    const words = wordsOfMove(rules, operands.slice(start, start + MOST_WORDS));
    moves.push(readMove(rules, words.join(" "), `Move ${number}`));
    start += words.length;
  }
  return moves;
}

/** A move that was not quoted arrives as several operands. This takes as many as make a move. */
function wordsOfMove(
  rules: Rules,
  words: readonly string[],
): readonly string[] {
  const starts = words.map((_, i) => words.slice(0, i + 1));
  const isMove = (start: string[]): boolean =>
    !!unlessRefused(() => parseMove(rules, start.join(" ")));
  // If no words make a move, take a guess and the counts after it, so that the refusal quotes those.
  const hasCounts = (start: string[]): boolean =>
    start.length <= 2 || start.slice(1).every((word) => /^\d$/.test(word));
  return starts.findLast(isMove) ??
    (words[0].includes(":") ? starts[0] : starts.findLast(hasCounts)) ?? words;
}

async function readInput(terminal: Terminal): Promise<string> {
  const stream = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const bytes = await terminal.read();
      if (bytes) controller.enqueue(bytes.slice());
      else controller.close();
    },
  });
  try {
    return await unlessInterrupted(terminal, readText(stream));
  } catch (error) {
    throw error instanceof Failure
      ? new Failure(`Can't read the input: ${error.message}.`)
      : error;
  }
}
