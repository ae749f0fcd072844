// A token holds the rules and a secret. Tokens that have been sent must work in
// every later version, so this layout may grow only by a new kind.
import type { Code } from "../rules/code_set.ts";
import { RULE_SETS, type RuleSetName, rulesKey } from "../rules/rule_sets.ts";
import { Rules, type RulesSpec } from "../rules/rules.ts";
import { SCORINGS } from "../rules/scoring/scorings.ts";
import { parseSymbols, symbolRanges } from "../rules/symbols.ts";
import { unlessRefused } from "../support/errors.ts";
import { InputError } from "../support/input_error.ts";
import { keysOf, range, sum } from "../support/lists.ts";
import { Random } from "../support/random.ts";
import { folded, quoted } from "../support/words.ts";

/** Crockford's base 32, which leaves out the letters that look like digits. */
const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BASE = DIGITS.length;
/** A prime remainder catches every single wrong or swapped character. */
const CHECK = { prime: 1_048_573, digits: 4 };
const LONGEST_TOKEN = 100;

/** The first field: one of these rule sets, or else rules that are spelt out. */
const KINDS = 16;
const SPELT_OUT = 0;
const NAMED: readonly RuleSetName[] = [
  "bulls",
  "hex",
  "letters",
  "mastermind",
  "super",
];
const CHARACTERS =
  "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-";
/** How many values each field of spelt-out rules has room for. */
const ROOM = {
  length: 16,
  rounds: 128,
  scoring: 16,
  options: 16,
  character: 64,
};

/** A secret for someone else to find. */
export interface Challenge {
  readonly rules: Rules;
  readonly secret: Code;
}

type Field = [value: number, room: number];

/** Writes a challenge as a short token, which does not show the secret at a glance. */
export function formatChallenge({ rules, secret }: Challenge): string {
  const fields: Field[] = [
    ...rulesFields(rules.spec),
    ...rules.unpack(secret).map((
      symbol,
    ): Field => [symbol, rules.symbols.length]),
  ];
  // The leading 1 keeps a token from being shorter for a low secret.
  const packed = fields.reduceRight(
    (rest, [value, room]) => rest * BigInt(room) + BigInt(value),
    1n,
  );
  const salt = new Random("salt", `${packed}`).below(BASE);
  const body = [salt, ...masked(digitsOf(packed.toString(BASE)), salt, 1)];
  const text = [...body, ...checkDigits(body)].map((digit) => DIGITS[digit])
    .join("");
  return text.replace(/.{5}(?=..)/g, "$&-");
}

/**
 * Reads a token in any letter case, with or without its dashes.
 * @throws {InputError} if it is mistyped.
 */
export function parseChallenge(token: string): Challenge {
  const text = folded(token).toUpperCase().replace(/[\s-]/g, "").replace(
    /O/g,
    "0",
  ).replace(/[IL]/g, "1");
  const digits = Array.from(
    text.slice(0, LONGEST_TOKEN),
    (character) => DIGITS.indexOf(character),
  );
  const body = digits.slice(0, -CHECK.digits);
  const isSound = body.length > 1 && !digits.includes(-1) &&
    `${[...body, ...checkDigits(body)]}` === `${digits}`;
  const challenge = isSound &&
    unlessRefused(() => unpack(masked(body.slice(1), body[0], -1)));
  if (challenge) return challenge;
  throw new InputError(
    `${
      quoted(token)
    } is no challenge that this version knows. Check it for a typing mistake.`,
  );
}

function rulesFields(spec: RulesSpec): Field[] {
  const named = NAMED.findIndex((name) =>
    rulesKey(RULE_SETS[name]) === rulesKey(spec)
  );
  if (named >= 0) return [[named + 1, KINDS]];
  const ranges = [...symbolRanges(spec.symbols)];
  const options = [spec.repeats, spec.noLeadingZero, spec.freeGuesses];
  return [
    [SPELT_OUT, KINDS],
    [spec.length, ROOM.length],
    [spec.rounds, ROOM.rounds],
    [keysOf(SCORINGS).indexOf(spec.scoring), ROOM.scoring],
    [sum(options.map((isOn, bit) => isOn ? 1 << bit : 0)), ROOM.options],
    [ranges.length, ROOM.character],
    ...ranges.map((
      character,
    ): Field => [CHARACTERS.indexOf(character), ROOM.character]),
  ];
}

function unpack(digits: readonly number[]): Challenge | undefined {
  let rest = digits.reduce(
    (value, digit) => value * BigInt(BASE) + BigInt(digit),
    0n,
  );
  const take = (room: number): number => {
    const value = Number(rest % BigInt(room));
    rest /= BigInt(room);
    return value;
  };
  const kind = take(KINDS);
  const spec = kind === SPELT_OUT
    ? takeRules(take)
    : RULE_SETS[NAMED[kind - 1]];
  if (!spec?.scoring) return undefined;
  const rules = new Rules(spec);
  const symbols = range(rules.length).map(() => take(rules.symbols.length));
  return rest === 1n && rules.secrets.has(symbols)
    ? { rules, secret: rules.pack(symbols) }
    : undefined;
}

function takeRules(take: (room: number) => number): RulesSpec {
  const [length, rounds] = [take(ROOM.length), take(ROOM.rounds)];
  const scoring = keysOf(SCORINGS)[take(ROOM.scoring)];
  const options = take(ROOM.options);
  const [repeats, noLeadingZero, freeGuesses] = range(3).map((bit) =>
    (options >> bit) % 2 === 1
  );
  const ranges = range(take(ROOM.character)).map(() =>
    CHARACTERS[take(ROOM.character)]
  ).join("");
  return {
    length,
    rounds,
    scoring,
    repeats,
    noLeadingZero,
    freeGuesses,
    symbols: parseSymbols(ranges),
  };
}

/** Adds a stream of digits that follows from the salt, or takes it off again. */
function masked(
  digits: readonly number[],
  salt: number,
  sign: 1 | -1,
): number[] {
  const stream = new Random("mask", salt);
  return digits.map((digit) =>
    (digit + BASE + sign * stream.below(BASE)) % BASE
  );
}

function checkDigits(body: readonly number[]): number[] {
  const shifted = [...body, ...Array(CHECK.digits).fill(0)];
  const remainder = shifted.reduce(
    (value, digit) => (value * BASE + digit) % CHECK.prime,
    1,
  );
  return digitsOf(
    (CHECK.prime - remainder).toString(BASE).padStart(CHECK.digits, "0"),
  );
}

function digitsOf(number: string): number[] {
  return Array.from(number, (digit) => parseInt(digit, BASE));
}
