// Finds the flags under which a refused input would be read, by trying them.
import { InputError, orRefusal, unlessRefused } from "../support/errors.ts";
import { range, withoutGaps } from "../support/lists.ts";
import { listed } from "../support/words.ts";
import { usualColors } from "./colors.ts";
import { changedRules, type RuleChanges } from "./rule_changes.ts";
import { RULE_SETS } from "./rule_sets.ts";
import { LIMITS, type Rules } from "./rules.ts";
import { parseSymbols } from "./symbols.ts";

/** A flag as the user would type it, and what it changes. */
interface Mend {
  readonly flag: string;
  readonly changes: RuleChanges;
}

/**
 * Reads something under some rules. A refusal also names the fewest flags with which it would be read.
 * @throws {InputError} as `read` does.
 */
export function suggestingFlags<T>(rules: Rules, read: (rules: Rules) => T): T {
  const result = orRefusal(() => read(rules));
  if (!(result instanceof InputError)) return result;
  throw withFlags(result, admittingFlags(rules, read));
}

/** Adds to a refusal the flags under which the input would be read, if there are any. */
export function withFlags(
  refusal: InputError,
  flags: readonly string[],
): InputError {
  if (flags.length === 0) return refusal;
  return new InputError(
    `${refusal.message} If the game allows that, use ${listed(flags, "or")}.`,
  );
}

/** The rules that differ from these only in their length. */
export function otherLengths(rules: Rules): Rules[] {
  return withoutGaps(
    lengthMends(rules).map((mend) => admitting(rules, [mend], () => {})),
  );
}

/** Each way, with the fewest flags, to make `read` take its input. */
export function admittingFlags(
  rules: Rules,
  read: (rules: Rules) => unknown,
): string[] {
  const symbols = symbolMends(rules);
  const kinds = [lengthMends(rules), symbols, [
    { flag: "--repeats", changes: { repeats: true } },
    { flag: "--free-guesses", changes: { freeGuesses: true } },
  ]];
  const singles = kinds.flat().map((mend) => [mend]);
  const pairs = kinds.flatMap((kind, i) =>
    kind.flatMap((first) =>
      kinds.slice(i + 1).flat().map((second) => [first, second])
    )
  );
  const { bulls, mastermind: { symbols: pegs } } = RULE_SETS;
  const changes = { symbols: pegs, repeats: true };
  const mastermind = [{ flag: "--rules mastermind", changes }];
  const asColors = rules.symbols === bulls.symbols ? [mastermind] : [];
  for (const tries of [singles, pairs, asColors]) {
    const found = tries.filter((mends) => admitting(rules, mends, read));
    // Wider symbols would do as well, but the first that do are the likeliest.
    const narrowest = symbols.find((mend) => found.flat().includes(mend));
    const named = found.filter((mends) =>
      mends.every((mend) => mend === narrowest || !symbols.includes(mend))
    );
    if (named.length > 0) {
      return named.map((mends) => mends.map(({ flag }) => flag).join(" "));
    }
  }
  return [];
}

function admitting(
  rules: Rules,
  mends: readonly Mend[],
  read: (rules: Rules) => unknown,
): Rules | undefined {
  const all = mends.map(({ changes }) => changes);
  const changes: RuleChanges = Object.assign({}, ...all);
  return unlessRefused(() => {
    const changed = changedRules(rules.spec, {
      colors: changes.symbols ? undefined : rules.colors,
      isTotalFirst: rules.isTotalFirst,
      ...changes,
    });
    read(changed);
    return changed;
  });
}

function lengthMends(rules: Rules): Mend[] {
  return range(LIMITS.length).map((i) => i + 1).filter((length) =>
    length !== rules.length
  )
    .map((length) => ({ flag: `--length ${length}`, changes: { length } }));
}

/** Colours of the user's own settle the symbols, so they have no such mend. */
function symbolMends({ symbols, colors }: Rules): Mend[] {
  if (colors && `${colors}` !== `${usualColors(symbols)}`) return [];
  const fromZero = `0-${Math.min(symbols.length - 1, 9)}`;
  const ranges = colors
    ? [fromZero, "1-8", "0-9", "A-H"]
    : [fromZero, "0-9", "A-F", "0-9a-f", "A-Z", "0-9a-z"];
  return ranges.map((text) => ({
    flag: `--symbols ${text}`,
    changes: { symbols: parseSymbols(text) },
  }));
}
