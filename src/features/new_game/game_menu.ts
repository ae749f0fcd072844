import { LEVELS } from "../../ai/levels.ts";
import { type ModeName, MODES } from "../../game/modes.ts";
import { standingsIn } from "../../records/record.ts";
import { chooseOrGoBack } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import type { Settings } from "../../session/settings.ts";
import { DIFFICULTIES, type Difficulty } from "../../solver/mod.ts";
import { levelRates } from "../../storage/books.ts";
import { keysOf } from "../../support/lists.ts";
import { capitalized, counted, percentage } from "../../support/words.ts";
import { playMode } from "../games/play.ts";
import { aboutGame, askRules } from "../setup/rules_menu.ts";

/** Asks for whatever the flags leave open about a game, and plays it. */
export async function playFromMenu(
  mode: ModeName,
  asked: Settings,
  session: Session,
): Promise<void> {
  do {
    const ruled = await askRules(asked, session, { mode });
    if (!ruled) return;
    const settings = await askLevel(mode, ruled, session);
    if (settings) {
      const chosen = settings.adversary ? "adversary" : mode;
      return playMode(chosen, settings, session);
    }
  } while (!asked.areRulesChosen);
}

const GRADES: Readonly<Record<Difficulty, string>> = {
  easy: "One clue at a time is enough",
  medium: "Some steps take two clues at once",
  hard: "Some steps take three clues at once",
};

/** Asks for a puzzle's grade first, and then for its rules. */
export async function puzzlesFromMenu(
  settings: Settings,
  session: Session,
): Promise<void> {
  const choices = keysOf(DIFFICULTIES).map((difficulty) => ({
    key: difficulty[0],
    name: capitalized(difficulty),
    description: GRADES[difficulty],
    value: difficulty,
    ...aboutGame({ mode: "puzzle", rules: settings.rules }),
    preferred: difficulty === settings.difficulty,
  }));
  const memory = settings.difficulty ? undefined : "difficulty";
  const message = "How hard?";
  const difficulty = await chooseOrGoBack(session, message, choices, memory);
  if (difficulty) {
    await playFromMenu("puzzle", { ...settings, difficulty }, session);
  }
}

/** Adds the player's choice of level, if the mode has one and no flag chose it. */
async function askLevel(
  mode: ModeName,
  settings: Settings,
  session: Session,
): Promise<Settings | undefined> {
  const { usualLevel, firstLevel = usualLevel, usuallyConsistent = false } =
    MODES[mode];
  if (!usualLevel || settings.level) return settings;
  const consistent = settings.consistent ?? usuallyConsistent;
  const known = levelRates(settings.rules, consistent);
  const standings = await standingsIn(mode, session);
  const choices = keysOf(LEVELS).filter((id) => LEVELS[id].inMenu).map((id) => {
    const kind = { mode, level: id, rules: settings.rules.spec };
    const { games, wins } = standings.of(kind);
    const canPlayerWin = MODES[mode].finder !== "computer";
    const record = games > 0 && canPlayerWin
      ? ` · won ${wins} of ${games}`
      : "";
    const rate = known?.[id];
    const share = rate === undefined
      ? ""
      : `${percentage(rate, 1).padStart(4)}  `;
    const { title: name, description, about } = LEVELS[id];
    const preferred = id === firstLevel;
    const text = share + description + record;
    return { name, description: text, about, value: id, preferred };
  });
  const rounds = counted(settings.rules.rounds, "round");
  if (known) {
    session.screen.say(
      `Each percentage shows how often the computer finds a secret within ${rounds}.`,
    );
  }
  const message = "How well should the computer play?";
  const memory = `level for ${mode}`;
  const level = await chooseOrGoBack(session, message, choices, memory);
  return level && { ...settings, level };
}
