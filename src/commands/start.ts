import type { LevelName } from "../ai/levels.ts";
import { dailySetup, localDate } from "../game/daily.ts";
import type { GameLog, Mode } from "../game/game_log.ts";
import { parseCode } from "../rules/code.ts";
import type { Code } from "../rules/code_set.ts";
import { RULE_SETS, sameCodes } from "../rules/rule_sets.ts";
import { loadCodeList } from "../storage/code_list.ts";
import { findInHistory } from "../storage/history.ts";
import { listUnfinished } from "../storage/unfinished.ts";
import { Failure, InputError } from "../support/errors.ts";
import { Random } from "../support/random.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Options } from "./options.ts";

/** The modes that have an opponent, and its level unless another is chosen. */
export const USUAL_LEVELS: Partial<Record<Mode, LevelName>> = {
  duel: "hard",
  reverse: "expert",
};

/** Where play begins. */
export interface Start {
  readonly log: GameLog;
  /** The file of the unfinished game that is being resumed. */
  readonly file?: string;
}

/** Sets up a game as the options ask, with the mode's defaults for the rest. */
export async function startOf(
  mode: Mode,
  options: Options,
  screen: Screen,
): Promise<Start> {
  const { rules, seed, level, consistent = mode === "reverse" } = options;
  const log = { id: crypto.randomUUID(), mode, rules, seed, consistent };
  switch (mode) {
    case "solo":
      return { log: { ...log, secret: await secretFor(options, screen) } };
    case "duel": {
      const secret = await secretFor(options, screen);
      return { log: { ...log, secret, level: level ?? USUAL_LEVELS.duel } };
    }
    case "reverse":
      return { log: { ...log, level: level ?? USUAL_LEVELS.reverse } };
    case "adversary":
      return { log };
    case "daily": {
      const today = dailySetup(rules, localDate(new Date()));
      return dailyStart({ ...today, consistent }, screen);
    }
  }
}

/**
 * The game that was left last.
 * @throws {Failure} if there is none.
 */
export function resumedStart(screen: Screen): Start {
  const [latest] = listUnfinished(screen.warn);
  if (!latest) throw new Failure("There is no unfinished game to resume.");
  return latest;
}

/** Leaving a daily puzzle must not earn a fresh try, so it is picked up again. */
function dailyStart(log: GameLog, screen: Screen): Start {
  if (findInHistory(log.id, screen.warn)) {
    screen.say("You have played today's puzzle, so this is only practice.");
  }
  const unfinished = listUnfinished(screen.warn);
  return unfinished.find((game) => game.log.id === log.id) ?? { log };
}

async function secretFor(options: Options, screen: Screen): Promise<Code> {
  const { rules, secret, codes } = options;
  if (secret !== undefined) {
    if (codes) throw new InputError("Give --secret or --codes, not both.");
    return parseCode(rules, secret);
  }
  const random = new Random(options.seed, "secret");
  if (!codes && !sameCodes(rules.spec, RULE_SETS.hex)) {
    return rules.secrets.draw(random);
  }
  const list = await loadCodeList(rules, codes);
  if (list.summary) screen.say(list.summary);
  return random.pick(list.codes);
}
