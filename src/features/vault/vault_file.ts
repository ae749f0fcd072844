import * as v from "valibot";
import type { Session } from "../../session/session.ts";
import { DATA_FILES } from "../../storage/data_folder.ts";
import { reasonOf, unlessItFails } from "../../storage/disk.ts";
import { unlessRefused } from "../../support/errors.ts";
import { LOCKS } from "./locks.ts";
import { LOCK_PLAY, RUN, Run, type StoredRun, unplayedLock } from "./run.ts";

const { name: FILE } = DATA_FILES.vault;
const VERSION = 2;

/** Version 1 stored neither a run's kind nor its locks' rules. */
const RUN_OF_VERSION_1 = v.pipe(
  v.object({
    ...v.omit(RUN, ["kind"]).entries,
    locks: v.pipe(v.array(LOCK_PLAY), v.maxLength(LOCKS.length)),
  }),
  v.transform((run): StoredRun => ({
    ...run,
    // A run that was asked for by its seed can't be told from the player's own.
    kind: typeof run.seed === "string" ? "weekly" : "own",
    locks: run.locks.map((play, i) => ({ ...unplayedLock(i), ...play })),
  })),
  RUN,
);

const STORED = v.variant("version", [
  v.object({ version: v.literal(1), runs: v.array(RUN_OF_VERSION_1) }),
  v.object({ version: v.literal(VERSION), runs: v.array(RUN) }),
]);

/** The file is read again at every guess, and replaying all its runs each time would be slow. */
const replayed = new Map<string, Run>();

function runOf(stored: StoredRun): Run {
  const key = JSON.stringify(stored);
  return replayed.set(key, replayed.get(key) ?? new Run(stored)).get(key)!;
}

/** The stored runs, the one that was played last at the end. A file that can't be read is reported, and gives undefined. */
export function loadRuns(session: Session): Run[] | undefined {
  const text = unlessItFails(() => [...session.folder.lines(FILE)].join(""));
  const found = text === ""
    ? { version: VERSION, runs: [] }
    : unlessItFails(() => JSON.parse(text!));
  const read = v.safeParse(STORED, found);
  const runs = read.success && unlessRefused(() => read.output.runs.map(runOf));
  if (runs) return runs;
  const fault = found?.version > VERSION
    ? "is from a newer version"
    : "is damaged or can't be read";
  session.warnOnce(
    `${FILE} in the data folder ${fault}. It is left alone, and no run is kept.`,
  );
}

/** How storing a run has gone. It is "overtaken" if another terminal has played on in it. */
export type Storing = "kept" | "unkept" | "overtaken";

/** Stores a run that was `before` when this terminal last saw it. */
export function storeRun(run: Run, before: Run, session: Session): Storing {
  return session.folder.exclusively(() => {
    const runs = loadRuns(session);
    if (!runs) return "unkept";
    const old = runs.find(({ stored }) => stored.id === run.stored.id);
    if (old && old.progress > before.progress) return "overtaken";
    const kept = [...runs.filter((other) => other !== old), run];
    const text = JSON.stringify({
      version: VERSION,
      runs: kept.map(({ stored }) => stored),
    });
    try {
      session.folder.replace(FILE, `${text}\n`);
      return "kept";
    } catch (error) {
      session.warnOnce(
        `This run can't be kept in the data folder: ${reasonOf(error)}.`,
      );
      return "unkept";
    }
  });
}
