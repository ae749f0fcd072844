import { dirname } from "@std/path/posix/dirname";
import { isAbsolute } from "@std/path/posix/is-absolute";
import { Failure } from "../support/errors.ts";
import { LineSplitter } from "../support/lines.ts";
import { replaceFile, unlessItFails } from "./disk.ts";

/** Where the program keeps its own files. Names are relative to it. */
export interface DataFolder {
  /** @throws {Failure} if there is no such folder. */
  pathOf(name: string): string;
  /** A file's lines, read piece by piece; none if it is missing. */
  lines(name: string): Iterable<string>;
  /** The names of the files in a subfolder. */
  list(folder: string): string[];
  /** Adds to a file in one write, and waits until that is on the disk. */
  append(name: string, text: string): void;
  /** Replaces a file in one step. */
  replace(name: string, text: string): void;
  /** Removes a file, if it can. */
  remove(name: string): void;
  /** Does some work while no other terminal's game can do the same. */
  exclusively<T>(work: () => T): T;
}

/** The files of the data folder, and what each is to the player. */
export const DATA_FILES = {
  history: { name: "history.jsonl", is: "your history of games" },
  preferences: { name: "preferences.json", is: "where your choices are kept" },
  lessons: { name: "lessons.jsonl", is: "your list of lessons" },
  vault: { name: "vault.json", is: "your record of the Vault" },
  practice: { name: "practice.jsonl", is: "your record of practice" },
  accuracies: {
    name: "accuracies.jsonl",
    is: "where the accuracy of your games is kept",
  },
};

const LOCK_FILE = "lock";
const PRIVATE = 0o700;
const PIECE_BYTES = 1 << 16;

/** The folder where a platform keeps a user's data, if the environment names one. */
export function dataHome(
  os: string,
  variable: (name: string) => string | undefined,
): string | undefined {
  // Slashes work on Windows too.
  const under = (name: string, rest: string): string | undefined =>
    variable(name) ? `${variable(name)}/${rest}` : undefined;
  if (variable("CODEBREAKER_HOME")) return variable("CODEBREAKER_HOME");
  if (os === "windows") return under("APPDATA", "codebreaker");
  if (os === "darwin") {
    return under("HOME", "Library/Application Support/codebreaker");
  }
  // The XDG specification has a relative path ignored.
  return isAbsolute(variable("XDG_DATA_HOME") ?? "")
    ? under("XDG_DATA_HOME", "codebreaker")
    : under("HOME", ".local/share/codebreaker");
}

/** The data folder on the disk. */
export class DiskFolder implements DataFolder {
  readonly #home?: string;

  constructor(home?: string) {
    this.#home = home;
  }

  pathOf(name: string): string {
    if (this.#home) return `${this.#home}/${name}`;
    throw new Failure("there is no data folder; set CODEBREAKER_HOME");
  }

  *lines(name: string): Generator<string, void> {
    let file: Deno.FsFile | undefined;
    try {
      file = Deno.openSync(this.pathOf(name));
      const splitter = new LineSplitter();
      const buffer = new Uint8Array(PIECE_BYTES);
      for (let size; (size = file.readSync(buffer)) !== null;) {
        yield* splitter.add(buffer.subarray(0, size));
      }
      yield splitter.rest;
    } catch (error) {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    } finally {
      file?.close();
    }
  }

  list(folder: string): string[] {
    return unlessItFails(() =>
      Array.from(Deno.readDirSync(this.pathOf(folder)), ({ name }) => name)
    ) ?? [];
  }

  append(name: string, text: string): void {
    const path = this.#withFolder(name);
    Deno.writeTextFileSync(path, text, { append: true });
    const file = Deno.openSync(path, { append: true });
    try {
      file.syncSync();
    } finally {
      file.close();
    }
  }

  replace(name: string, text: string): void {
    replaceFile(this.#withFolder(name), text);
  }

  remove(name: string): void {
    unlessItFails(() => Deno.removeSync(this.pathOf(name)));
  }

  exclusively<T>(work: () => T): T {
    // Where the folder can't be written or locked, the work reports what matters.
    const lock = unlessItFails(() =>
      Deno.openSync(this.#withFolder(LOCK_FILE), { write: true, create: true })
    );
    unlessItFails(() => lock?.lockSync(true));
    try {
      return work();
    } finally {
      lock?.close();
    }
  }

  #withFolder(name: string): string {
    const path = this.pathOf(name);
    Deno.mkdirSync(dirname(path), { recursive: true, mode: PRIVATE });
    return path;
  }
}
