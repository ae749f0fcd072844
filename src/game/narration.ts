import { type LevelName, LEVELS } from "../ai/levels.ts";
import { formatCode } from "../rules/code.ts";
import type { Code } from "../rules/code_set.ts";
import { describeCodes, rulesTitle } from "../rules/describe.ts";
import type { Move } from "../rules/move.ts";
import { describeReply, replyCounts } from "../rules/reply.ts";
import type { Rules, RulesSpec } from "../rules/rules.ts";
import { score } from "../rules/score.ts";
import { Random } from "../support/random.ts";
import { counted, grouped } from "../support/words.ts";
import type { Game } from "./game.ts";
import {
  type Guesser,
  type Mode,
  MODE_TITLES,
  type Setup,
} from "./game_log.ts";

/** A game's rules, mode and level in one line. */
export function gameTitle(
  { rules, mode, level }: {
    rules: RulesSpec | Rules;
    mode: Mode;
    level?: LevelName;
  },
): string {
  const opponent = level ? ` (${LEVELS[level].title})` : "";
  return `${rulesTitle("spec" in rules ? rules.spec : rules)} - ${
    MODE_TITLES[mode]
  }${opponent}`;
}

/** How to play, in two lines with an example. */
export function howToPlay({ rules, mode }: Setup): [string, string] {
  const task = `${mode === "reverse" ? "Think of" : "Find"} ` +
    describeCodes(rules.spec);
  const [secret, guess] = examplePair(rules);
  const example = `if the secret is ${formatCode(rules, secret)}, ` +
    `${formatCode(rules, guess)} earns ` +
    describeReply(rules, score(rules, guess, secret));
  return rules.spec.scoring === "order"
    ? [
      `${task}. Signs: < too low, = right, > too high.`,
      `They are sorted, to hide their places: ${example}`,
    ]
    : [
      `${task}. Bull: right place. Cow: wrong place.`,
      `For example, ${example}.`,
    ];
}

/** The line that opens a round. */
export function roundLine({ played, rules, candidates }: Game): string {
  return `Round ${played + 1} of ${rules.rounds} ` +
    `(${played} played, ${grouped(candidates.size)} possible)`;
}

/** The line that reports a move. */
function moveLine(rules: Rules, guesser: Guesser, move: Move): string {
  return `${guesser === "player" ? "You" : "Computer"} guessed ` +
    `${formatCode(rules, move.guess)}: ${describeReply(rules, move.reply)}`;
}

/** The moves of all guessers from a round on (from 0), in the order played. */
export function moveLines(game: Game, firstRound = 0): string[] {
  const lines: string[] = [];
  for (let round = firstRound; round < game.played; round++) {
    for (const guesser of game.guessers) {
      const move = game.candidatesOf(guesser).moves[round];
      if (move) lines.push(moveLine(game.rules, guesser, move));
    }
  }
  return lines;
}

/** The line that ends a game. */
export function outcomeLine(game: Game): string {
  const code = (secret?: Code): string => formatCode(game.rules, secret!);
  const guesses = counted(game.played, "guess");
  const { mode } = game.setup;
  const secret = game.secretOf("computer");
  switch (game.outcome!) {
    case "win":
      return mode === "reverse"
        ? `You win! The computer did not find your secret in ${guesses}.`
        : `You win! Congratulations: you found ${code(secret)} in ${guesses}.`;
    case "loss": {
      const found = game.candidatesOf("computer").moves.at(-1)?.guess;
      if (found === undefined) {
        return mode === "adversary"
          ? `You lose. The secret ${code(secret)} fits every reply.`
          : `You lose. The secret was ${code(secret)}.`;
      }
      const own = mode === "duel" ? ` Its secret was ${code(secret)}.` : "";
      return `Computer wins: it found ${code(found)} in ${guesses}.${own}`;
    }
    case "draw":
      return `Draw: ${counted(game.played, "miss")} each. ` +
        `The computer's secret was ${code(secret)}.`;
    case "contradiction":
      return "No code fits: " +
        "the computer suspects cheating or a wrongly scored guess.";
  }
}

/** A secret and a guess whose reply shows both kinds of match, if any does. */
function examplePair(rules: Rules): [secret: Code, guess: Code] {
  const random = new Random("example");
  const draw = (): Code => rules.secrets.draw(random);
  for (let tries = 0;; tries++) {
    const [secret, guess] = [draw(), draw()];
    const [exact, near] = replyCounts(rules, score(rules, guess, secret));
    if ((exact === 1 && near === 2) || tries === 100) return [secret, guess];
  }
}
