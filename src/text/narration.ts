import { LEVELS } from "../ai/levels.ts";
import type { GameKind } from "../coach/statistics.ts";
import type { Ending, Outcome } from "../game/ending.ts";
import type { Game, Question } from "../game/game.ts";
import type { Guesser, Log } from "../game/log.ts";
import { modeOf, MODES } from "../game/modes.ts";
import { formatCode } from "../rules/code.ts";
import type { Code } from "../rules/code_set.ts";
import { rulesTitle } from "../rules/describe.ts";
import type { Move } from "../rules/move.ts";
import { describeReply, type Reply, replyMarks } from "../rules/reply.ts";
import type { Rules } from "../rules/rules.ts";
import type { ReplyMark } from "../rules/scoring/scoring.ts";
import { range } from "../support/lists.ts";
import { capitalized, counted, grouped, listed } from "../support/words.ts";

/** A game's rules, mode and level or grade in one line. */
export function gameTitle(
  { rules, mode, level, difficulty, challenge }:
    & GameKind
    & Pick<Log, "challenge">,
  isLive = false,
): string {
  const { title, plainTitle = title } = MODES[mode];
  const name = challenge ? "Challenge" : isLive ? title : plainTitle;
  const grade = level && MODES[mode].usualLevel
    ? LEVELS[level].title
    : capitalized(difficulty ?? "");
  return `${rulesTitle(rules)}${isLive ? " · " : " - "}${name}${
    grade && ` (${grade})`
  }`;
}

/** Which round it is, or which try at a puzzle. */
export function roundName(game: Game): string {
  const { played, limit } = game;
  const name = `${modeOf(game).wording.round} ${played + 1}`;
  if (limit === Infinity) return name;
  return played < limit ? `${name} of ${limit}` : `${name}, past the limit`;
}

/** The line that opens a round. */
export function roundLine(game: Game): string {
  return `${roundName(game)} (${game.played} played, ${
    grouped(game.possible)
  } possible)`;
}

/** The line that reports a move. A try at a puzzle earns no reply. */
export function moveLine(
  game: Game,
  guesser: Guesser,
  { guess, reply }: Move,
): string {
  const { rules } = game;
  if (!modeOf(game).earnsReplies) {
    return `You tried ${formatCode(rules, guess)}.`;
  }
  return `${guesser === "player" ? "You" : "Computer"} guessed ` +
    `${formatCode(rules, guess)}: ${describeReply(rules, reply)}`;
}

/** The lines that give a puzzle's clues. */
export function clueLines({ rules, clues }: Game): string[] {
  return clues.map(({ guess, reply }, i) =>
    `Clue ${i + 1}. ${formatCode(rules, guess)}: ${describeReply(rules, reply)}`
  );
}

/** The moves of all guessers, in the order played. */
export function movesInTurn(game: Game): [Guesser, Move][] {
  return range(game.played).flatMap((round) =>
    game.guessers.flatMap((guesser): [Guesser, Move][] => {
      const move = game.candidatesOf(guesser).moves[round];
      return move ? [[guesser, move]] : [];
    })
  );
}

/** A reply in the game's own words: "1 black peg and 2 white pegs". */
export function replyInWords(rules: Rules, reply: Reply): string {
  const parts = replyMarks(rules, reply).map(([mark, count]) =>
    countedMark(rules, mark, count)
  );
  return listed(parts, "and");
}

/** So many of one mark: "2 cows", or "2 too low". */
export function countedMark(
  { scoring }: Rules,
  { name }: ReplyMark,
  count: number,
): string {
  return scoring.inSigns ? `${count} ${name}` : counted(count, name);
}

/** What the player is asked for. */
export function promptFor(rules: Rules, question: Question): string {
  switch (question.kind) {
    case "secret":
    case "guess":
      return `Your ${question.kind}`;
    case "reply":
      return `Your reply to ${formatCode(rules, question.guess)} (${
        rules.scoring.howToType(rules)
      })`;
    case "played":
      return `The guess you played (Enter for ${
        formatCode(rules, question.advice.guess)
      })`;
    case "notes":
      return "Make notes with /in, /out, /not, /hold or /times, then press Enter";
    case "read":
      return "Press Enter to try it yourself";
    case "correction":
      return "Type /undo, /fix and a move's number, or /quit";
  }
}

/** The line that ends a game. Scripts rely on how each begins. */
export function endingLine(
  { rules, played, setup }: Game,
  ending: Ending,
): string {
  const code = (code: Code): string => formatCode(rules, code);
  const guesses = counted(played, MODES[setup.mode].wording.guess);
  switch (ending.kind) {
    case "found":
      return `You win! Congratulations: you found ${
        code(ending.secret)
      } in ${guesses}.`;
    case "foundLate":
      return `You lose on rounds, but you got there: ${
        code(ending.secret)
      } in ${guesses}.`;
    case "missed":
      return `You lose. The secret was ${code(ending.secret)}.`;
    case "dodged":
      return `You lose. The secret ${code(ending.secret)} fits every reply.`;
    case "gaveUp":
      return `You lose by giving up. The secret was ${code(ending.secret)}.`;
    case "bothMissed":
      return `Draw: ${
        counted(played, "miss")
      } each. The computer's secret was ${code(ending.secret)}.`;
    case "bothFound":
      return `Draw: you both found the secret in ${guesses}.`;
    case "beaten":
      return `Computer wins: it found ${code(ending.found)} in ${guesses}.` +
        (ending.secret === undefined
          ? ""
          : ` Its secret was ${code(ending.secret)}.`);
    case "heldOut":
      return `You win! The computer did not find your secret in ${guesses}.`;
    case "contradiction":
      return "No code fits: the computer suspects cheating or a wrongly scored guess.";
    case "right":
      return "Right!";
    case "shown":
      return "Here is the answer.";
    case "solved":
      return `Solved in ${guesses}.`;
  }
}

/** The score of several duels in a row. */
export function matchLine(outcomes: readonly Outcome[]): string {
  const count = (wanted: Outcome): number =>
    outcomes.filter((outcome) => outcome === wanted).length;
  return `Match: you ${count("win")}, computer ${count("loss")}` +
    (count("draw") ? `, drawn ${count("draw")}` : "");
}
