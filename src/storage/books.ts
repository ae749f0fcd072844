import rates from "../../data/level-rates.json" with { type: "json" };
import { type LevelName, LEVELS } from "../ai/levels.ts";
import type { CodeForm } from "../rules/code_set.ts";
import { RULE_SETS, rulesKey } from "../rules/rule_sets.ts";
import { Rules, type RulesSpec } from "../rules/rules.ts";
import type { BookFile, SecondMovesFile } from "../solver/mod.ts";
import { Advisor, Appraiser, Book, SecondMoves } from "../solver/mod.ts";
import { Failure } from "../support/errors.ts";

/** By rules, by `consistent` and by level: the share of secrets that it finds in time. */
export type LevelRates = Record<
  string,
  Record<string, Partial<Record<LevelName, number>>> | undefined
>;

/** How often each level finds a secret in time, where that has been measured. */
export function levelRates(
  { spec }: Rules,
  consistent: boolean,
): Partial<Record<LevelName, number>> | undefined {
  return (rates as LevelRates)[rulesKey(spec)]?.[`${consistent}`];
}

type Load = () => Promise<{ default: unknown }>;

/** A strategy in data/: the rules that it is for, its files for free and consistent play, and that of its second moves. */
interface ShippedBook {
  readonly rules: RulesSpec;
  readonly free: Load;
  readonly consistent: Load;
  readonly seconds?: Load;
}

/** The shipped strategies. Each path is spelt out, so that the compiler embeds the file and loading it needs no permission. */
export const BOOKS: Readonly<Record<string, ShippedBook>> = {
  bulls: {
    rules: RULE_SETS.bulls,
    seconds: () =>
      import("../../data/bulls-seconds.json", { with: { type: "json" } }),
    free: () => import("../../data/bulls.json", { with: { type: "json" } }),
    consistent: () =>
      import("../../data/bulls-consistent.json", { with: { type: "json" } }),
  },
  "bulls-no-leading-zero": {
    rules: { ...RULE_SETS.bulls, noLeadingZero: true },
    free: () =>
      import("../../data/bulls-no-leading-zero.json", {
        with: { type: "json" },
      }),
    consistent: () =>
      import("../../data/bulls-no-leading-zero-consistent.json", {
        with: { type: "json" },
      }),
  },
  super: {
    rules: RULE_SETS.super,
    free: () => import("../../data/super.json", { with: { type: "json" } }),
    consistent: () =>
      import("../../data/super-consistent.json", { with: { type: "json" } }),
  },
  mastermind: {
    rules: RULE_SETS.mastermind,
    seconds: () =>
      import("../../data/mastermind-seconds.json", { with: { type: "json" } }),
    free: () =>
      import("../../data/mastermind.json", { with: { type: "json" } }),
    consistent: () =>
      import("../../data/mastermind-consistent.json", {
        with: { type: "json" },
      }),
  },
  letters: {
    rules: RULE_SETS.letters,
    free: () => import("../../data/letters.json", { with: { type: "json" } }),
    consistent: () =>
      import("../../data/letters-consistent.json", { with: { type: "json" } }),
  },
};

/**
 * Loads the shipped strategy for some rules, whatever they call their symbols.
 * @throws {Failure} if its file is gone.
 */
export async function loadBook(
  rules: Rules,
  consistent: boolean,
): Promise<Book | undefined> {
  const book = shippedFor(rules, consistent);
  if (!book) return undefined;
  const file = await loaded(consistent ? book.consistent : book.free);
  return new Book(new Rules(book.rules), file as BookFile);
}

function shippedFor(
  rules: Rules,
  consistent: boolean,
): ShippedBook | undefined {
  return Object.values(BOOKS).find((book) => {
    const own = new Rules(book.rules);
    // Consistent play guesses only secrets, so there --free-guesses makes no difference.
    return (consistent || own.guesses.count === rules.guesses.count) &&
      own.scoring === rules.scoring && haveOneForm(own.secrets, rules.secrets);
  });
}

export async function loaded(
  load: Load,
  name = "a strategy in data/",
): Promise<unknown> {
  const file = await load().catch(() => {
    throw new Failure(`Can't read ${name}. Install the game again.`);
  });
  return file.default;
}

/** Makes the advisor for some rules, with their shipped strategy if any. */
export async function loadAdvisor(
  rules: Rules,
  consistent = false,
): Promise<Advisor> {
  return new Advisor(consistent, await loadBook(rules, consistent));
}

/** Loads the strategy that a level plays from, if it has one. */
export async function loadBookFor(
  level: LevelName | undefined,
  rules: Rules,
  consistent: boolean,
): Promise<Book | undefined> {
  return level && LEVELS[level].usesBook
    ? await loadBook(rules, consistent)
    : undefined;
}

function haveOneForm(a: CodeForm, b: CodeForm): boolean {
  return a.length === b.length && a.symbolCount === b.symbolCount &&
    a.repeats === b.repeats && a.neverFirst === b.neverFirst;
}

/** An appraiser with the shipped strategy for some rules, if there is one. */
export async function loadAppraiser(
  rules: Rules,
  consistent = false,
  mostWork?: number,
): Promise<Appraiser> {
  const shipped = consistent ? undefined : shippedFor(rules, false);
  const file = shipped?.seconds &&
    await loaded(shipped.seconds) as SecondMovesFile;
  const seconds = file && new SecondMoves(new Rules(shipped.rules), file);
  const book = await loadBook(rules, consistent);
  return new Appraiser(rules, consistent, book, mostWork, seconds);
}
