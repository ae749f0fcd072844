import { formatCode } from "../rules/code.ts";
import { describeCodes } from "../rules/describe.ts";
import { counted } from "../support/words.ts";
import type { Game } from "./game.ts";
import type { Guesser } from "./game_log.ts";
import { gameTitle, moveLines, outcomeLine } from "./narration.ts";

/** A finished game as readable text. */
export function transcript(game: Game): string {
  const { rules } = game;
  const replies = rules.spec.scoring === "order" ? "< = >" : "bulls and cows";
  const secretLine = (keeper: Guesser, label: string): string[] => {
    const secret = game.secretOf(keeper);
    if (secret !== undefined) return [`${label}: ${formatCode(rules, secret)}`];
    const untold = keeper === "player" && game.guessers.includes("computer");
    return untold ? [`${label}: not revealed`] : [];
  };
  return [
    gameTitle(game.setup),
    `Rules: ${describeCodes(rules.spec)}, replies in ${replies}, ` +
    counted(rules.rounds, "round"),
    ...secretLine("computer", "Computer's secret"),
    ...secretLine("player", "Your secret"),
    "",
    ...moveLines(game),
    "",
    outcomeLine(game),
    "",
  ].join("\n");
}
