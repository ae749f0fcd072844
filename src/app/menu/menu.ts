import { MODES } from "../../game/modes.ts";
import { codesTitle } from "../../rules/describe.ts";
import type { UnfinishedGame } from "../../storage/records/unfinished.ts";
import { isExpected } from "../../support/errors.ts";
import { keysOf } from "../../support/lists.ts";
import type { Choice } from "../../terminal/screen.ts";
import { showBanner } from "../banner.ts";
import { PLAIN_MENUS } from "../plain_menus.ts";
import { choose } from "../questions.ts";
import type { Session } from "../session.ts";
import type { Settings } from "../settings.ts";
import { dailyStatus } from "./daily_status.ts";
import {
  challengeFromMenu,
  discardFromMenu,
  playFromMenu,
  resumeFromMenu,
} from "./game_menu.ts";
import { reviewFromMenu, rulesFromMenu, statsFromMenu } from "./tool_menus.ts";

type Visit = (settings: Settings, session: Session) => Promise<void>;

/** The main menu, which every game and tool returns to. */
export default async function menu(
  settings: Settings,
  session: Session,
): Promise<void> {
  await session.goLive();
  session.hasMenu = true;
  // Each visit has its own seed, or every game would have the same secret.
  for (let seed = settings.seed;; seed++) {
    showBanner(session);
    const unfinished = await session.pace(
      session.unfinished.list((message) =>
        seed === settings.seed && session.warn(message)
      ),
    );
    const visit = await choose(session, {
      message: "What would you like to do?",
      choices: await entries(unfinished, session),
      plainOrder: PLAIN_MENUS.main,
      memory: "menu",
    });
    if (!visit) return;
    try {
      await visit({ ...settings, seed }, session);
    } catch (error) {
      if (!isExpected(error)) throw error;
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
    const { title, description } = MODES[name];
    const dailies = await dailyStatus(name, session);
    modes.push({
      id: name,
      name: title,
      description: dailies?.summary ?? description,
      value: (settings) => playFromMenu(name, settings, session),
    });
  }
  const ifUnfinished = (choice: Choice<Visit>): Choice<Visit>[] =>
    unfinished.length > 0 ? [choice] : [];
  return [
    ...ifUnfinished({
      id: "resume",
      name: "Resume",
      description: unfinished.length > 1
        ? `One of ${unfinished.length} unfinished games`
        : unfinished.map(shortTitle).join(),
      value: (settings) => resumeFromMenu(unfinished, settings, session),
    }),
    ...modes,
    {
      id: "challenge",
      name: "Challenge",
      description: "Set a friend a secret, or play theirs",
      value: challengeFromMenu,
    },
    {
      id: "review",
      name: "Review",
      description: "The skill and the luck in each guess",
      value: reviewFromMenu,
    },
    {
      id: "stats",
      name: "Stats",
      description: "Your wins, streaks and averages",
      value: statsFromMenu,
    },
    {
      id: "help",
      name: "How to play",
      description: "The rules, with an example",
      value: rulesFromMenu,
    },
    ...ifUnfinished({
      id: "discard",
      name: "Discard",
      description: "Throw an unfinished game away",
      value: () => discardFromMenu(unfinished, session),
    }),
    {
      id: "quit",
      name: "Quit",
      description: "Leave codebreaker",
      value: undefined,
      isCancel: true,
    },
  ];
}

function shortTitle({ stored }: UnfinishedGame): string {
  return `${codesTitle(stored.rules)}, ${MODES[stored.mode].title}`;
}
