import { Failure } from "../support/errors.ts";
import { printable } from "../support/words.ts";

/**
 * Replaces a file in one step, so that a kill or a full disk leaves the old
 * text or the new. `mode` is for the new file.
 */
export function replaceFile(path: string, text: string, mode?: number): void {
  const draft = `${path}.${Deno.pid}.tmp`;
  try {
    Deno.writeTextFileSync(draft, text, { mode });
    Deno.renameSync(draft, path);
  } catch (error) {
    unlessItFails(() => Deno.removeSync(draft));
    throw error;
  }
}

/** Runs a file operation, and gives undefined if it fails. */
export function unlessItFails<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch {
    return undefined;
  }
}

/** Why a file operation failed, without the system's codes and paths. */
export function reasonOf(error: unknown): string {
  if (error instanceof Deno.errors.NotFound) return "the file is missing";
  if (error instanceof Failure) return error.message;
  const { message } = error as Error;
  if (message.includes("--allow-")) {
    return "it is a system file, and the game has access to ordinary files only";
  }
  return printable(message.split(/\.? \(os error|: /)[0].toLowerCase());
}
