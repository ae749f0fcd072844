import { RULE_SETS } from "../rules/rule_sets.ts";
import { Rules } from "../rules/rules.ts";
import { Advisor, Book, type BookFile } from "../solver/mod.ts";
import { Failure } from "../support/errors.ts";

// Each path is spelt out, so that the compiler finds the file and embeds it.
const FILES = {
  bulls: [
    () => import("../../data/bulls.json", { with: { type: "json" } }),
    () =>
      import("../../data/bulls-consistent.json", { with: { type: "json" } }),
  ],
  mastermind: [
    () => import("../../data/mastermind.json", { with: { type: "json" } }),
    () =>
      import("../../data/mastermind-consistent.json", {
        with: { type: "json" },
      }),
  ],
  letters: [
    () => import("../../data/letters.json", { with: { type: "json" } }),
    () =>
      import("../../data/letters-consistent.json", { with: { type: "json" } }),
  ],
} as const;

/** The rule sets that have a proven strategy in data/. */
export const BOOK_NAMES = Object.keys(FILES) as (keyof typeof FILES)[];

/**
 * Loads the proven strategy for some rules, whatever they call their symbols.
 * @throws {Failure} if its file is gone.
 */
export async function loadBook(
  rules: Rules,
  consistent: boolean,
): Promise<Book | undefined> {
  const name = BOOK_NAMES.find((name) => {
    const { length, symbols, repeats, scoring } = RULE_SETS[name];
    if (rules.spec.noLeadingZero || rules.spec.freeGuesses) return false;
    return length === rules.length && symbols.length === rules.symbols.length &&
      repeats === rules.spec.repeats && scoring === rules.spec.scoring;
  });
  if (!name) return undefined;
  const file = await FILES[name][+consistent]().catch(() => {
    throw new Failure(
      `Can't read the ${name} strategy in data/. Run: deno task data:books`,
    );
  });
  return new Book(
    new Rules(RULE_SETS[name]),
    file.default as unknown as BookFile,
  );
}

/** Makes the advisor for some rules, with their proven strategy if any. */
export async function loadAdvisor(
  rules: Rules,
  consistent: boolean,
): Promise<Advisor> {
  return new Advisor(consistent, await loadBook(rules, consistent));
}
