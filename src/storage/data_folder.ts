import { Failure } from "../support/errors.ts";

/**
 * The path of something in the folder where the platform keeps a user's data.
 * @throws {Failure} if the environment names no such folder.
 */
export function dataPath(name: string): string {
  const under = (variable: string, ...rest: string[]): string | undefined => {
    const folder = Deno.env.get(variable);
    // Slashes work on Windows too, and @std/path would delay the first prompt.
    return folder ? [folder, ...rest, name].join("/") : undefined;
  };
  const path = under("CODEBREAKER_HOME") ??
    (Deno.build.os === "windows"
      ? under("APPDATA", "codebreaker")
      : Deno.build.os === "darwin"
      ? under("HOME", "Library/Application Support/codebreaker")
      : under("XDG_DATA_HOME", "codebreaker") ??
        under("HOME", ".local/share/codebreaker"));
  if (path) return path;
  throw new Failure("there is no data folder; set CODEBREAKER_HOME");
}
