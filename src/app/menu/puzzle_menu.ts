import type { Session } from "../session.ts";
import type { Settings } from "../settings.ts";
import { playFromMenu } from "./game_menu.ts";
import { askDifficulty } from "./level_menu.ts";

/** Asks for a grade of puzzle, and then for its code. */
export async function puzzlesFromMenu(
  settings: Settings,
  session: Session,
): Promise<void> {
  const graded = await askDifficulty("puzzle", settings, session);
  if (graded) await playFromMenu("puzzle", graded, session);
}
