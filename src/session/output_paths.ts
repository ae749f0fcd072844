import { dirname } from "@std/path";
import { DATA_FILES, type DataFolder } from "../storage/data_folder.ts";
import { unlessItFails } from "../storage/disk.ts";
import type { OutputFiles } from "../storage/output_files.ts";
import { UNFINISHED_FOLDER } from "../storage/unfinished.ts";
import { InputError } from "../support/errors.ts";
import { printable } from "../support/words.ts";
import type { Settings } from "./settings.ts";

/**
 * Makes sure, before any play or work, that a file can be written and that
 * nothing is lost by it.
 * @throws {InputError} if it is one of the inputs or of the program's own files.
 * @throws {Failure} if it can't be written.
 */
export function checkOutput(
  path: string,
  settings: Settings,
  files: OutputFiles,
  data: DataFolder,
): void {
  const what = whatItIs(files.target(path), settings, files, data);
  if (what) {
    const harm = `${printable(path)} is ${what}, which writing would destroy`;
    throw new InputError(`${harm}. Name another file.`);
  }
}

function whatItIs(
  target: string,
  settings: Settings,
  files: OutputFiles,
  data: DataFolder,
): string | undefined {
  const own = (name: string): string | undefined =>
    unlessItFails(() => data.pathOf(name));
  const kept = Object.entries({
    "the --codes file": settings.codes,
    "the --guesses file": settings.guesses,
    ...Object.fromEntries(
      Object.values(DATA_FILES).map(({ name, is }) => [is, own(name)]),
    ),
  });
  const folder = own(UNFINISHED_FOLDER);
  return folder && dirname(target) === files.resolve(folder)
    ? "among your unfinished games"
    : kept.find(([, other]) => other && files.resolve(other) === target)?.[0];
}
