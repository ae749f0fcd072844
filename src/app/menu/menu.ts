import { MODES } from "../../game/modes.ts";
import { codesTitle } from "../../rules/describe.ts";
import type { UnfinishedGame } from "../../storage/records/unfinished.ts";
import { Failure } from "../../support/errors.ts";
import { InputError } from "../../support/input_error.ts";
import { keysOf } from "../../support/lists.ts";
import { ADDED, type Choice } from "../../terminal/screen.ts";
import { showBanner } from "../banner.ts";
import type { Options } from "../cli/options.ts";
import { chooseRemembering } from "../questions.ts";
import type { Session } from "../session.ts";
import { dailyStatus } from "./daily_status.ts";
import {
  challengeFromMenu,
  discardFromMenu,
  playFromMenu,
  resumeFromMenu,
} from "./game_menu.ts";
import { reviewFromMenu, rulesFromMenu, statsFromMenu } from "./tool_menus.ts";

type Visit = (options: Options, session: Session) => Promise<void>;

/** The main menu, which every game and tool returns to. */
export default async function menu(
  options: Options,
  session: Session,
): Promise<void> {
  await session.goLive();
  // Each visit has its own seed, or every game would have the same secret.
  for (let seed = options.seed;; seed++) {
    showBanner(session);
    const unfinished = await session.pace(
      session.unfinished.list((message) =>
        seed === options.seed && session.warn(message)
      ),
    );
    const visit = await chooseRemembering(
      session,
      "What would you like to do?",
      await entries(unfinished, session),
      "menu",
    );
    if (!visit) return;
    try {
      await visit({ ...options, seed }, session);
    } catch (error) {
      if (!(error instanceof Failure || error instanceof InputError)) {
        throw error;
      }
      session.warn(error.message);
    }
  }
}

async function entries(
  unfinished: readonly UnfinishedGame[],
  session: Session,
): Promise<Choice<Visit | undefined>[]> {
  const modes: Choice<Visit>[] = [];
  for (const name of keysOf(MODES)) {
    const { title, description, since } = MODES[name];
    const dailies = await dailyStatus(name, session);
    modes.push({
      ...since > 1 && ADDED,
      name: title,
      description: dailies?.summary ?? description,
      value: (options) => playFromMenu(name, options, session),
    });
  }
  const ifUnfinished = (choice: Choice<Visit>): Choice<Visit>[] =>
    unfinished.length > 0 ? [choice] : [];
  return [
    ...ifUnfinished({
      name: "Resume",
      description: unfinished.length > 1
        ? `One of ${unfinished.length} unfinished games`
        : unfinished.map(shortTitle).join(),
      value: (options) => resumeFromMenu(unfinished, options, session),
      plainRank: 1,
    }),
    ...modes,
    {
      ...ADDED,
      name: "Challenge",
      description: "Set a friend a secret, or play theirs",
      value: challengeFromMenu,
    },
    {
      name: "Review",
      description: "The skill and the luck in each guess",
      value: reviewFromMenu,
    },
    {
      name: "Stats",
      description: "Your wins, streaks and averages",
      value: statsFromMenu,
    },
    {
      ...ADDED,
      name: "How to play",
      description: "The rules, with an example",
      value: rulesFromMenu,
    },
    ...ifUnfinished({
      ...ADDED,
      name: "Discard",
      description: "Throw an unfinished game away",
      value: () => discardFromMenu(unfinished, session),
    }),
    {
      name: "Quit",
      description: "Leave codebreaker",
      value: undefined,
      isCancel: true,
      plainRank: 2,
    },
  ];
}

function shortTitle({ stored }: UnfinishedGame): string {
  return `${codesTitle(stored.rules)}, ${MODES[stored.mode].title}`;
}
