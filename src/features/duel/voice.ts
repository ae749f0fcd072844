import { bold } from "@std/fmt/colors";
import { type LevelName, LEVELS } from "../../ai/levels.ts";
import type { Ending } from "../../game/log.ts";
import { replyCounts } from "../../rules/reply.ts";
import type { Session } from "../../session/session.ts";
import type { Candidates } from "../../solver/mod.ts";
import { keysOf } from "../../support/lists.ts";
import { outlookOf } from "../../coach/idea.ts";

import voices from "../../../data/voices.json" with { type: "json" };

/** The game just after the computer's turn. It has no secret in it, so no line can give one away. */
interface Moment {
  readonly level: LevelName;
  /** What the secret that the computer is looking for could still be. */
  readonly own: Candidates;
  /** The same for the secret that the player is looking for, in a duel. */
  readonly rival?: Candidates;
  readonly ending?: Ending["kind"];
}

/** What a level may remark on, the most pressing first. It has lines only for what it can truly say. */
const EVENTS = {
  // Endings are named from the player's side, and events from the computer's.
  win: ({ ending }) => ending === "beaten",
  loss: ({ ending }) => ending === "found",
  start: () => true,
  sure: ({ own }) => own.size === 1,
  probe: (moment) => couldNotWin(moment) && LEVELS[moment.level].looksAhead,
  close: ({ own: { rules, moves } }) =>
    replyCounts(rules, moves.at(-1)!.reply)[0] >= Math.max(2, rules.length - 1),
  lucky: ({ own }) =>
    3 * own.size <= outlookOf(own.previous!, own.guesses.at(-1)!).average,
  blunder: (moment) => couldNotWin(moment) && !LEVELS[moment.level].looksAhead,
  ahead: ({ own, rival }) => !!rival && 3 * own.size <= rival.size,
  behind: ({ own, rival }) => !!rival && 3 * rival.size <= own.size,
} satisfies Record<string, (moment: Moment) => boolean>;

type Voice = Partial<Record<keyof typeof EVENTS, string[]>>;

function couldNotWin({ own }: Moment): boolean {
  return !own.previous!.has(own.guesses.at(-1)!);
}

/** What the computer says at a moment, if anything. The line is added to `said`, and so is not said again. */
export function lineAt(moment: Moment, said: Set<string>): string | undefined {
  const voice = (voices as Partial<Record<LevelName, Voice>>)[moment.level];
  const [win, loss, start, ...others] = keysOf(EVENTS);
  const underWay = moment.own.previous ? others : [start];
  const events = moment.ending ? [win, loss] : underWay;
  for (const event of moment.own.size > 0 ? events : []) {
    const line = voice?.[event]?.find((line) => !said.has(line));
    if (!line || !EVENTS[event](moment)) continue;
    said.add(line);
    return line;
  }
}

/** The computer's voice in one game. It speaks once at each moment, and only to a person. */
export class Speaker {
  /** What it has said at the latest moment, after its name. */
  lines: string[] = [];
  readonly #session: Session;
  readonly #said: Set<string>;
  #last?: Moment;

  constructor(session: Session, said = new Set<string>()) {
    this.#session = session;
    this.#said = said;
  }

  notice(moment: Moment): void {
    const last = this.#last;
    if (last?.own === moment.own && last.ending === moment.ending) return;
    this.#last = moment;
    const isHeard = this.#session.audience.canBeAsked &&
      this.#session.isOn("voices");
    const line = isHeard && lineAt(moment, this.#said);
    this.lines = line
      ? [`${bold(`${LEVELS[moment.level].title} says:`)} ${line}`]
      : [];
  }
}
