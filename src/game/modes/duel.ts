import type { Ai, Odds } from "../../ai/ai.ts";
import { LEVELS } from "../../ai/levels.ts";
import { type Code, formatCode } from "../../rules/code.ts";
import { moveAgainst } from "../../rules/move.ts";
import type { Book } from "../../solver/mod.ts";
import { InputError } from "../../support/errors.ts";
import { Random } from "../../support/random.ts";
import type { GameQuestion } from "../game.ts";
import { GuessingGame } from "../guessing_game.ts";
import type { Ending, Guesser, Log } from "../log.ts";
import { GUESSING, type Mode } from "../mode.ts";

/** A chance of less than one in so many is not worth a warning. */
const SLIGHTEST_THREAT = 50;

/** The computer answers each of the player's guesses with one of its own. */
export class DuelGame extends GuessingGame<"secret" | "level"> {
  override readonly guessers: readonly Guesser[] = ["player", "computer"];
  readonly #ai: Ai;

  constructor(log: Log<"secret" | "level">, book?: Book) {
    super(log);
    this.#ai = LEVELS[log.level].create({ ...log, book });
  }

  protected override get secret(): Code {
    return this.setup.secret;
  }

  protected override get missing(): "bothMissed" {
    return "bothMissed";
  }

  override get question(): GameQuestion {
    return { kind: this.playerSecret === undefined ? "secret" : "guess" };
  }

  override get ending(): Ending | undefined {
    const { secret, playerSecret: found } = this;
    if (found === undefined || !this.hasFound("computer")) return super.ending;
    return this.hasFound("player")
      ? { kind: "bothFound", secret }
      : { kind: "beaten", found, secret };
  }

  /** The computer's chance to win on its next turn, unless that is too slight to matter. */
  get threat(): Odds | undefined {
    const { computer } = this.sides;
    // No level does better than one in the codes that are left, and that is quicker to count.
    if (computer.size > SLIGHTEST_THREAT) return undefined;
    const odds = this.#ai.oddsOfWinning(computer);
    return odds.oneIn <= SLIGHTEST_THREAT ? odds : undefined;
  }

  drawSecret(): string {
    if (this.playerSecret !== undefined) {
      throw new InputError("Your secret is set already.");
    }
    this.playerSecret = this.rules.secrets.draw(
      new Random(this.setup.seed, "player"),
    );
    return formatCode(this.rules, this.playerSecret);
  }

  override answer(given: string | Code): void {
    if (this.playerSecret === undefined) {
      this.playerSecret = this.codeIn(given, "secrets");
      return;
    }
    super.answer(given);
    const isLast = this.hasFound("player");
    if (isLast && !this.setup.even) return;
    const { player, computer } = this.sides;
    const isHurried = player.size === 1 || this.played >= this.limit;
    const way = isLast ? "lastGuess" : isHurried ? "hurriedGuess" : "guess";
    const guess = this.#ai[way](computer);
    this.sides.computer = computer.after(
      moveAgainst(this.rules, guess, this.playerSecret),
    );
  }
}

export const DUEL: Mode<"secret" | "level"> = {
  title: "Player vs Computer",
  description: "Race the computer to each other's secret",
  howToPlay:
    "You and the computer each pick a secret, and then take turns to guess. You go first. Whoever finds the other's secret first wins.",
  command: { name: "duel" },
  flags: [...GUESSING, "secret", "codes", "ai", "even"],
  usualLevel: "hard",
  firstLevel: "casual",
  options: ["consistent", "even", "rounds"],
  requiredFields: ["secret", "level"],
  hasPar: true,
  setUp: ({ secret, level, even }) => ({ secret, level, even }),
  create: (log, book) => new DuelGame(log, book),
};

/** A match goes to whoever first wins this many games. */
export const WINS_FOR_MATCH = 3;
