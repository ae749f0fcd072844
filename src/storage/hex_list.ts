import { Failure } from "../support/errors.ts";

/** The name of the list that hex secrets are drawn from. */
export const HEX_LIST = "data/hexadecimals.txt";

/**
 * Loads the text of the hex list.
 * @throws {Failure} if its file is gone.
 */
export async function loadHexList(): Promise<string> {
  try {
    // An import, so that the list is found from any folder and gets embedded.
    return (await import("../../data/hexadecimals.txt", {
      with: { type: "text" },
    })).default;
  } catch (error) {
    const missing = /not found/i.test((error as Error).message);
    throw new Failure(
      `Can't read ${HEX_LIST}: the file is ${
        missing ? "missing" : "unreadable"
      }.`,
    );
  }
}
