import type { Ai, AiSettings } from "./ai.ts";
import { EasyAi } from "./easy_ai.ts";
import { HardAi } from "./hard_ai.ts";
import { MediumAi } from "./medium_ai.ts";

/** The values of `--ai`. */
export const LEVELS = ["easy", "medium", "hard"] as const;

/** The name of a computer player. */
export type Level = typeof LEVELS[number];

/** Makes the computer player of a level. */
export function createAi(level: Level, settings: AiSettings): Ai {
  switch (level) {
    case "easy":
      return new EasyAi(settings);
    case "medium":
      return new MediumAi(settings);
    case "hard":
      return new HardAi(settings);
  }
}

/** A level's name as a title: "Hard". */
export function levelTitle(level: Level): string {
  return level[0].toUpperCase() + level.slice(1);
}
