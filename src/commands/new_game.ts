import { createGame } from "../game/create_game.ts";
import type { Game } from "../game/game.ts";
import type { Mode } from "../game/game_log.ts";
import { parseCode } from "../rules/code.ts";
import { InputError } from "../rules/errors.ts";
import { Random } from "../rules/random.ts";
import { RULE_SETS, sameCodes } from "../rules/rule_sets.ts";
import type { Code } from "../rules/rules.ts";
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
      return createGame({ ...setup, secret: await secretFor(options, screen) });
    case "duel": {
      const secret = await secretFor(options, screen);
      return createGame({ ...setup, secret, level: level ?? "hard" });
    }
    case "reverse":
      return createGame({ ...setup, level: level ?? "hard" });
  }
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
