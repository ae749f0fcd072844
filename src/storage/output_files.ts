import { basename, dirname, join } from "@std/path";
import { Failure } from "../support/errors.ts";
import { printable } from "../support/words.ts";
import { reasonOf, replaceFile, unlessItFails } from "./disk.ts";
import { DiskFiles, type UserFiles } from "./user_files.ts";

/** The files that a user names, for writing too. Each method throws a `Failure` with the reason. */
export interface OutputFiles extends UserFiles {
  /** Writes a file, which holds its old text or the new whatever happens. */
  write(path: string, text: string): void;
  /** Makes sure that a file can be written, and gives its resolved path. */
  target(path: string): string;
  /** The absolute path, with links followed as far as it exists. */
  resolve(path: string): string;
}

/** The files on the disk, for writing too. */
export class DiskOutputs extends DiskFiles implements OutputFiles {
  write(path: string, text: string): void {
    const target = this.target(path);
    try {
      replaceOrOverwrite(target, text, this.stat(path));
    } catch (error) {
      throw cannotWrite(path, error);
    }
  }

  target(path: string): string {
    const full = this.expanded(path);
    const old = this.stat(path);
    try {
      if (old && !old.isFile) throw new Failure("it isn't an ordinary file");
      // The system follows links only to a file that exists, so it does for a moment.
      Deno.openSync(full, { append: true, create: true }).close();
      const target = Deno.realPathSync(full);
      if (!old) Deno.removeSync(target);
      return target;
    } catch (error) {
      throw cannotWrite(path, error);
    }
  }

  resolve(path: string): string {
    const full = this.expanded(path);
    const real = unlessItFails(() => Deno.realPathSync(full));
    if (real || dirname(full) === full) return real ?? full;
    return join(this.resolve(dirname(full)), basename(full));
  }
}

/** No draft can be made in a read-only folder. There a file is overwritten, unless it has a second name. */
function replaceOrOverwrite(
  path: string,
  text: string,
  old?: Deno.FileInfo,
): void {
  try {
    replaceFile(path, text, old?.mode ?? undefined);
  } catch (error) {
    const isRefused = error instanceof Deno.errors.PermissionDenied;
    if (!isRefused || (old?.nlink ?? 1) > 1) throw error;
    Deno.writeTextFileSync(path, text);
  }
}

function cannotWrite(path: string, error: unknown): Failure {
  const reason = error instanceof Deno.errors.NotFound
    ? "its folder does not exist"
    : reasonOf(error);
  return new Failure(`Can't write ${printable(path)}: ${reason}.`);
}
