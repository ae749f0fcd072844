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

/** What the commonest failures mean, by the name or the code of the error. */
const REASONS: Readonly<Record<string, string>> = {
  NotFound: "the file is missing",
  PermissionDenied: "permission denied",
  NotCapable:
    "it is a system file, and the game has access to ordinary files only",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of its path isn't a folder",
  ELOOP: "its links go round in a circle",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

/** Why a file operation failed, without the system's codes and paths. */
export function reasonOf(error: unknown): string {
  const { name, code = "", message } = error as Error & { code?: string };
  return REASONS[name] ?? REASONS[code] ?? printable(message);
}
