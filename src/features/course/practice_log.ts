import * as v from "valibot";
import type { Session } from "../../session/session.ts";
import { DATA_FILES, type DataFolder } from "../../storage/data_folder.ts";
import { reasonOf, unlessItFails } from "../../storage/disk.ts";
import { type Skipped, warningsOf } from "../../storage/history.ts";
import { matching } from "../../storage/schemas.ts";
import type { Learner, PracticeResult } from "./mastery.ts";

/** The results of the course in the data folder. It is only ever added to. */
const PRACTICE_FILE = DATA_FILES.practice.name;

const LESSON = v.object({ lesson: v.string() });
const RESULT = v.object({
  version: v.picklist([1]),
  skill: v.string(),
  date: matching(/^[1-8]\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/),
  pointed: v.boolean(),
  right: v.boolean(),
  game: v.optional(v.string()),
});

/** What is stored of the player's learning. Whatever can't be read is reported. */
export function readLearner(
  folder: DataFolder,
  warn: (message: string) => void = () => {},
): Learner {
  const read = <T>(file: string, schema: v.GenericSchema<T>): T[] => {
    const records: T[] = [];
    const skipped: Skipped = { damaged: [], newer: [] };
    try {
      for (const [i, line] of [...folder.lines(file)].entries()) {
        const record = unlessItFails(() => JSON.parse(line));
        if (v.is(schema, record)) records.push(record);
        else if (line.trim()) {
          skipped[record?.version > 1 ? "newer" : "damaged"].push(i + 1);
        }
      }
    } catch (error) {
      warn(`Can't read ${file}: ${reasonOf(error)}.`);
    }
    for (
      const warning of warningsOf(
        skipped,
        "practice",
        () => folder.pathOf(file),
      )
    ) warn(warning);
    return records;
  };
  const results = read(PRACTICE_FILE, RESULT);
  const lessons = read(DATA_FILES.lessons.name, LESSON);
  return { results, begun: new Set(lessons.map(({ lesson }) => lesson)) };
}

/** What the data folder says about this player's practice. */
export function learnerOf(session: Session): Learner {
  return readLearner(session.folder, (message) => session.warnOnce(message));
}

/** Adds a result, in the way that a game is added to the history. */
export function addResult(folder: DataFolder, result: PracticeResult): void {
  const line = JSON.stringify({ version: 1, ...result });
  folder.append(PRACTICE_FILE, `\n${line}\n`);
}
