// A token holds the rules and a secret. Tokens that have been sent must work in
// every later version, so this layout may grow only by a new kind. Colours other
// than the usual ones follow it in the clear, as in TOKEN+red+white+dark_blue.
import type { Code } from "../rules/code.ts";
import { parseColors } from "../rules/colors.ts";
import { changedRules } from "../rules/rule_changes.ts";
import { RULE_SETS, type RuleSetName, rulesKey } from "../rules/rule_sets.ts";
import { Rules, type RulesSpec } from "../rules/rules.ts";
import { SCORINGS } from "../rules/scoring/scorings.ts";
import { parseSymbols, symbolRanges } from "../rules/symbols.ts";
import { InputError, unlessRefused } from "../support/errors.ts";
import { keysOf, range, sum } from "../support/lists.ts";
import { Random } from "../support/random.ts";
import { folded, quoted } from "../support/words.ts";

/** Crockford's base 32, which leaves out the letters that look like digits. */
const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BASE = DIGITS.length;
/** A prime remainder catches every single wrong or swapped character. */
const CHECK = { prime: 1_048_573, digits: 4 };
const LONGEST_TOKEN = 100;
/** So much of a pasted text is searched for a token. */
const LONGEST_MESSAGE = 2000;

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

/** A challenge that a friend has sent. */
interface SentChallenge extends Challenge {
  /** How the friend did, if their message says. */
  readonly rival?: ChallengeResult;
}

/** How many guesses a secret took, or that it was not found in time. */
export type ChallengeResult = number | "lost";

type Field = [value: number, room: number];

/** Writes a challenge as a short token, which does not show the secret at a glance. */
export function formatChallenge({ rules, secret }: Challenge): string {
  const symbolField = (symbol: number): Field => [symbol, rules.symbols.length];
  const fields = [
    ...rulesFields(rules.spec),
    ...rules.unpack(secret).map(symbolField),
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
  const hasOwnColors = `${rules.colors}` !== `${new Rules(rules.spec).colors}`;
  return [
    text.replace(/.{5}(?=..)/g, "$&-"),
    ...hasOwnColors ? rules.colors ?? [] : [],
  ].join("+").replaceAll(" ", "_");
}

/**
 * Finds a token in whatever was pasted: in any letter case, with any dashes or none.
 * @throws {InputError} if there is none, or it is mistyped.
 */
export function parseChallenge(pasted: string): SentChallenge {
  const text = folded(pasted.slice(0, LONGEST_MESSAGE)).replace(/\p{Cf}/gu, "");
  const words = [...text.matchAll(/[\p{L}\d]+/gu)];
  // The check digits tell which run of words is the token.
  for (const start of words.keys()) {
    let token = "";
    for (const { 0: word, index } of words.slice(start)) {
      if ((token += word).length > LONGEST_TOKEN) break;
      const challenge = readToken(token);
      if (challenge) {
        return {
          ...withColors(challenge, text.slice(index + word.length)),
          rival: resultIn(text),
        };
      }
    }
  }
  const fault = `${
    quoted(pasted)
  } isn't a challenge that this version can read.`;
  const advice = "Check that all of it is there, with no typing mistake.";
  throw new InputError(`${fault} ${advice}`);
}

/** These are the words of `challengeLines`, which old messages keep whatever later ones say. */
function resultIn(message: string): ChallengeResult | undefined {
  const [, guesses] = /\bi did it in ([1-9]\d?)\./.exec(message) ?? [];
  if (guesses) return Number(guesses);
  return /\bit beat me\./.test(message) ? "lost" : undefined;
}

/** All attempts at one token share this id, so only the first counts. */
export function challengeId({ rules, secret }: Challenge): string {
  const token = formatChallenge({ rules: new Rules(rules.spec), secret });
  return `challenge/${token}`;
}

function withColors({ rules, secret }: Challenge, after: string): Challenge {
  const [names] = /^(?:\+\p{L}+(?:_\p{L}+)?)+/u.exec(after) ?? [];
  const colors = names
    ? parseColors(names.replaceAll("+", ",").replaceAll("_", " "))
    : undefined;
  return {
    rules: changedRules(rules.spec, { symbols: rules.symbols, colors }),
    secret,
  };
}

function readToken(token: string): Challenge | undefined {
  const digits = Array.from(
    token.replaceAll("o", "0").replace(/[il]/g, "1").toUpperCase(),
    (character) => DIGITS.indexOf(character),
  );
  const body = digits.slice(0, -CHECK.digits);
  const isSound = body.length > 1 && !digits.includes(-1) &&
    `${[...body, ...checkDigits(body)]}` === `${digits}`;
  return isSound
    ? unlessRefused(() => unpack(masked(body.slice(1), body[0], -1)))
    : undefined;
}

function rulesFields(spec: RulesSpec): Field[] {
  const named = NAMED.findIndex((name) =>
    rulesKey(RULE_SETS[name]) === rulesKey(spec)
  );
  if (named >= 0) return [[named + 1, KINDS]];
  const ranges = [...symbolRanges(spec.symbols).replaceAll(" ", "")];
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
  const base = BigInt(BASE);
  let rest = digits.reduce((value, digit) => value * base + BigInt(digit), 0n);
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
  const length = take(ROOM.length);
  const rounds = take(ROOM.rounds);
  const scoring = keysOf(SCORINGS)[take(ROOM.scoring)];
  const options = take(ROOM.options);
  const [repeats, noLeadingZero, freeGuesses] = range(3).map((bit) =>
    (options >> bit) % 2 === 1
  );
  const ranges = range(take(ROOM.character)).map(() =>
    CHARACTERS[take(ROOM.character)]
  ).join("");
  const symbols = parseSymbols(ranges);
  const switches = { repeats, noLeadingZero, freeGuesses };
  return { length, rounds, scoring, ...switches, symbols };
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
