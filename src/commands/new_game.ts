import { createGame } from "../game/create_game.ts";
import type { Game } from "../game/game.ts";
import type { GameLog, Mode } from "../game/game_log.ts";
import { parseCode } from "../rules/code.ts";
import { InputError } from "../rules/errors.ts";
import { Random } from "../rules/random.ts";
import { RULE_SETS, sameCodes } from "../rules/rule_sets.ts";
import type { Code } from "../rules/rules.ts";
import { loadBook } from "../storage/books.ts";
import { loadCodeList } from "../storage/code_list.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Options } from "./options.ts";

/** Sets up a game as the options ask, with the mode's defaults for the rest. */
export async function newGame(
  mode: Mode,
  options: Options,
  screen: Screen,
): Promise<Game> {
  const { rules, seed, level, consistent = mode === "reverse" } = options;
  const setup = { mode, rules, seed, consistent };
  switch (mode) {
    case "solo":
      return openGame({ ...setup, secret: await secretFor(options, screen) });
    case "duel": {
      const secret = await secretFor(options, screen);
      return openGame({ ...setup, secret, level: level ?? "hard" });
    }
    case "reverse":
      return openGame({ ...setup, level: level ?? "expert" });
  }
}

/** Makes the game that a log describes, with whatever its opponent needs. */
export async function openGame(log: GameLog): Promise<Game> {
  const { rules, consistent, level } = log;
  const book = level === "expert"
    ? await loadBook(rules, consistent)
    : undefined;
  return createGame(log, book);
}

async function secretFor(options: Options, screen: Screen): Promise<Code> {
  const { rules, secret, codes } = options;
  if (secret !== undefined) {
    if (codes) throw new InputError("Give --secret or --codes, not both.");
    return parseCode(rules, secret);
  }
  const random = new Random(options.seed, "secret");
  if (!codes && !sameCodes(rules, RULE_SETS.hex)) {
    return rules.codeAt(random.below(rules.count));
  }
  const list = await loadCodeList(rules, codes);
  if (list.summary) screen.say(list.summary);
  return random.pick(list.codes);
}
