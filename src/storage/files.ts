import { Failure } from "../support/errors.ts";
import { printable } from "../support/words.ts";

const LARGEST_FILE_MIB = 64;

const LARGEST_FILE = LARGEST_FILE_MIB * 2 ** 20;

/**
 * Reads a user's text file.
 * @throws {Failure} if it is missing, unreadable or too large.
 */
export async function readUserFile(path: string): Promise<string> {
  const refuse = (reason: string): Failure =>
    new Failure(`Can't read ${printable(path)}: ${reason}.`);
  const tooLarge = refuse(`it is over the limit of ${LARGEST_FILE_MIB} MiB`);
  try {
    if ((await Deno.stat(path)).size > LARGEST_FILE) throw tooLarge;
    // A pipe has no size to check first, so count while reading.
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    for await (const chunk of (await Deno.open(path)).readable) {
      if ((size += chunk.length) > LARGEST_FILE) throw tooLarge;
      chunks.push(chunk);
    }
    return await new Blob(chunks).text();
  } catch (error) {
    throw error === tooLarge ? error : refuse(reasonOf(error));
  }
}

/**
 * Writes a file that the user has named.
 * @throws {Failure} with the reason if that fails.
 */
export function writeUserFile(
  path: string,
  text: string,
  append = false,
): void {
  try {
    Deno.writeTextFileSync(path, text, { append });
  } catch (error) {
    const reason = error instanceof Deno.errors.NotFound
      ? "its folder does not exist"
      : reasonOf(error);
    throw new Failure(`Can't write ${printable(path)}: ${reason}.`);
  }
}

/**
 * Makes sure that a file can be written before long work goes into it.
 * @throws {Failure} with the reason if it can't.
 */
export function checkWritable(path: string): void {
  const existed = statOf(path) !== undefined;
  writeUserFile(path, "", true);
  if (!existed) Deno.removeSync(path);
}

/** Whether a path names a file that writing would overwrite. */
export function isFile(path: string): boolean {
  return statOf(path)?.isFile ?? false;
}

/** Why a file operation failed, without the system's codes and paths. */
export function reasonOf(error: unknown): string {
  if (error instanceof Deno.errors.NotFound) return "the file is missing";
  if (error instanceof Failure) return error.message;
  const [reason] = (error as Error).message.split(/\.? \(os error|: /);
  return printable(reason.toLowerCase());
}

function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}
