import type { Log } from "../../game/log.ts";
import {
  type GameLog,
  type ModeName,
  MODES,
  newLog,
} from "../../game/modes.ts";
import { parseCode, suggestingFlags } from "../../rules/code.ts";
import type { Code } from "../../rules/code_set.ts";
import { RULE_SETS, sameCodes } from "../../rules/rule_sets.ts";
import { HEX_LIST, loadHexList } from "../../storage/hex_list.ts";
import { toLog } from "../../storage/records/stored_game.ts";
import type { UnfinishedGame } from "../../storage/records/unfinished.ts";
import { readCodeList } from "../../storage/user/code_list.ts";
import { unlessRefused } from "../../support/errors.ts";
import { keysOf } from "../../support/lists.ts";
import { Random } from "../../support/random.ts";
import { listed } from "../../support/words.ts";
import { type FlagName, RULE_FLAGS } from "../cli/flags.ts";
import { isAskedFor, levelIn, type Options } from "../cli/options.ts";
import type { Session } from "../session.ts";

/** Where play begins. */
export interface Start {
  readonly log: GameLog;
  /** The unfinished game that is being resumed. */
  readonly resumed?: UnfinishedGame;
  /** For a dated puzzle that has been played: the attempt that counted. */
  readonly counted?: GameLog;
}

/** The flags that only some modes heed. */
const MODE_FLAGS = [
  ...new Set(Object.values(MODES).flatMap(({ flags }) => flags)),
];

/** Sets up a new game as the options ask, with the mode's defaults for the rest. */
export async function newLogFor(
  name: ModeName,
  options: Options,
  session: Session,
): Promise<GameLog> {
  const mode = MODES[name];
  const { rules, seed, even = false, difficulty = "medium" } = options;
  const consistent =
    (mode.flags.includes("consistent") ? options.consistent : undefined) ??
      mode.usuallyConsistent ?? false;
  const secret = mode.flags.includes("secret")
    ? await secretFor(options, session)
    : rules.secrets.at(0);
  const level = levelIn(options) ?? mode.usualLevel ?? "expert";
  return session.pace(newLog(
    { id: crypto.randomUUID(), mode: name, rules, seed, consistent },
    { rules, seed, secret, level, even, difficulty, today: session.today },
  ));
}

/** Begins a game of a mode. Leaving a dated one must not earn a fresh try, so that is picked up again. */
export async function startOf(
  name: ModeName,
  options: Options,
  session: Session,
): Promise<Start> {
  const log = await newLogFor(name, options, session);
  if (MODES[name].isDated) {
    const begun = (await session.pace(session.unfinished.list())).find((game) =>
      game.log.id === log.id
    );
    if (begun) return resumed(begun, options, session);
  }
  mentionUnheeded(options, MODES[name].flags, MODES[name].title, session);
  return { log, counted: await countedAttempt(log, session) };
}

/** Picks up an unfinished game, whose own settings hold whatever the flags say. */
export async function resumed(
  game: UnfinishedGame,
  options: Options,
  session: Session,
): Promise<Start> {
  const { stored } = game;
  const { colors, rules } = options;
  const takesColors = !!colors && rules.symbols === stored.rules.symbols;
  const log = toLog(stored, takesColors ? colors : undefined);
  const heeded: FlagName[] = MODES[log.mode].flags.filter((flag) =>
    flag === "guesses" || flag === "save"
  );
  if (options.consistent === log.consistent) heeded.push("consistent");
  if (options.difficulty === log.difficulty) heeded.push("difficulty");
  const ruleFlags = isAskedFor(options, stored.rules)
    ? []
    : keysOf(RULE_FLAGS).filter((flag) => flag !== "colors" || !takesColors);
  mentionUnheeded(
    options,
    heeded,
    "the game that is resumed",
    session,
    ruleFlags,
  );
  return { log, resumed: game, counted: await countedAttempt(log, session) };
}

/** Says which of the given flags make no difference here. */
function mentionUnheeded(
  { given }: Options,
  heeded: readonly FlagName[],
  subject: string,
  session: Session,
  others: readonly FlagName[] = [],
): void {
  const names = [...MODE_FLAGS, ...others].filter((flag) =>
    given[flag] !== undefined && !heeded.includes(flag)
  ).map((flag) => `--${flag}`);
  if (names.length > 0) {
    session.warn(
      `${listed(names, "and")} ${
        names.length > 1 ? "do" : "does"
      } not apply to ${subject}.`,
    );
  }
}

/** For a dated puzzle that has been played: the attempt that counted. */
export async function countedAttempt(
  { id, mode, rules }: Log,
  session: Session,
): Promise<GameLog | undefined> {
  const stored = MODES[mode].isDated
    ? await session.pace(session.history.find(id))
    : undefined;
  return stored && unlessRefused(() => toLog(stored, rules.colors));
}

async function secretFor(options: Options, session: Session): Promise<Code> {
  const { rules, secret, codes, challenge } = options;
  if (challenge) return challenge.secret;
  if (secret !== undefined) {
    return suggestingFlags(() => parseCode(rules, secret, "secrets"));
  }
  const random = new Random(options.seed, "secret");
  if (
    !codes &&
    (!sameCodes(rules.spec, RULE_SETS.hex) || rules.spec.noLeadingZero)
  ) return rules.secrets.draw(random);
  const text = await (codes ? session.read(codes) : loadHexList());
  const list = await session.pace(readCodeList(rules, text, codes ?? HEX_LIST));
  if (list.summary) session.screen.say(list.summary);
  return random.pick(list.codes);
}
