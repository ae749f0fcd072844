import { fields, isText } from "../../support/shape.ts";
import { unlessItFails } from "../disk.ts";
import type { DataFolder } from "./data_folder.ts";

/** The name of the list of finished lessons in the data folder. */
export const LESSONS_FILE = "lessons.jsonl";

const isEntry = fields({ lesson: isText });

/** The ids of the lessons that the player has done. A list that can't be read counts as empty. */
export function lessonsDone(folder: DataFolder): Set<string> {
  const lines = unlessItFails(() => [...folder.lines(LESSONS_FILE)]) ?? [];
  return new Set(
    lines.map((line) => unlessItFails(() => JSON.parse(line))).filter(isEntry)
      .map(({ lesson }) => lesson),
  );
}

/** Adds a lesson to the list, in the way that a game is added to the history. */
export function noteLessonDone(folder: DataFolder, lesson: string): void {
  folder.append(LESSONS_FILE, `\n${JSON.stringify({ version: 1, lesson })}\n`);
}
