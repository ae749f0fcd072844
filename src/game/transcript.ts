import { formatCode } from "../rules/code.ts";
import { readRulesLine, rulesLine } from "../rules/describe.ts";
import type { RulesSpec } from "../rules/rules.ts";
import type { Game } from "./game.ts";
import type { Ending, Guesser } from "./log.ts";
import { kindOf } from "./modes.ts";
import { clueLines, endingLine, gameTitle, movesInTurn } from "./narration.ts";

const SECRET_LABELS: Readonly<Record<Guesser, string>> = {
  player: "Computer's secret",
  computer: "Your secret",
};

const MOVE_STARTS: Readonly<Record<Guesser, RegExp>> = {
  player: /^[ \t]*(You guessed|Clue \d+\.) /m,
  computer: /^[ \t]*Computer guessed /m,
};

/** How the lines of a saved game begin. Any other line has been added by hand. */
const OWN_LINE =
  /^(Rules:|(Your|Computer's) secret:|Clue \d+\.|You (guessed|tried|win|lose)|Computer (guessed|wins)|Draw:|No code fits)/;

/** A finished game as readable text, which `readTranscript` reads back. */
export function transcript(game: Game, ending: Ending): string {
  const { rules, log } = game;
  const secrets = { player: log.secret, computer: log.playerSecret };
  const secretLine = (seeker: Guesser): string => {
    const secret = secrets[seeker];
    const code = secret !== undefined && formatCode(rules, secret);
    return `${SECRET_LABELS[seeker]}: ${code || "not revealed"}`;
  };
  return [
    gameTitle(kindOf(log)),
    rulesLine(rules.spec),
    ...game.guessers.map(secretLine),
    "",
    ...clueLines(rules, log.clues),
    ...movesInTurn(game).map(([guesser, move]) => game.tell(guesser, move)),
    "",
    endingLine(game, ending),
    "",
  ].join("\n");
}

/** One guesser's part of a saved game, as text that is yet to be checked. */
interface SavedGame {
  readonly rules: RulesSpec;
  /** Its moves, and any lines that have been added by hand. */
  readonly moves: string;
  readonly secret?: string;
}

/**
 * Reads the last game of a saved file: the player's moves, or else the
 * computer's. Undefined if the text is no saved game.
 */
export function readTranscript(text: string): SavedGame | undefined {
  const start = Math.max(0, text.lastIndexOf("Rules: "));
  const game = text.slice(start);
  const rules = readRulesLine(/.*/.exec(game)![0].trim());
  if (!rules) return undefined;
  const seeker = MOVE_STARTS.player.test(game) ? "player" : "computer";
  const moveIn = (line: string): string =>
    OWN_LINE.test(line.trim()) && !MOVE_STARTS[seeker].test(line)
      ? ""
      : line.replace(MOVE_STARTS[seeker], "");
  const label = SECRET_LABELS[seeker];
  const secretLine = new RegExp(`^[ \\t]*${label}: (\\w+)[ \\t]*$`, "m");
  return {
    rules,
    // Other lines stay as empty ones, so that a message names the right line.
    moves: text.slice(0, start).replace(/.+/g, "") +
      game.replace(/.+/g, moveIn),
    secret: secretLine.exec(game)?.[1],
  };
}
