// The pieces that the teller's sentences are made of.
import type { Rules } from "../../rules/rules.ts";
import { nounOf } from "../../rules/symbols.ts";
import { withoutGaps } from "../../support/lists.ts";
import {
  capitalized,
  countInWords,
  listed,
  numberWord,
  ordinal,
  plural,
} from "../../support/words.ts";
import {
  type Claim,
  type Count,
  type Evidence,
  symbolsOf,
  tilesOf,
} from "../counts.ts";
import type { Fact } from "../fact.ts";

/** "clue 2", "clues 1 and 3" */
export function nameClues(
  { noun }: Evidence,
  clues: readonly number[],
): string {
  const numbers = listed(clues.map((i) => `${i + 1}`), "and");
  return `${clues.length > 1 ? plural(noun) : noun} ${numbers}`;
}

/** "the reply to guess 2", or where the rows are given, just "clue 2". */
export function nameReplies(
  evidence: Evidence,
  clues: readonly number[],
): string {
  const rows = nameClues(evidence, clues);
  if (evidence.noun === "clue") return rows;
  return `the ${clues.length > 1 ? "replies" : "reply"} to ${rows}`;
}

/** "the replies", or "the clues". */
export function nameAllReplies({ noun }: Evidence): string {
  return noun === "clue" ? "the clues" : "the replies";
}

/** A symbol, or its colour if it is a peg. */
export function nameOf({ symbols, colors }: Rules, symbol: number): string {
  return (colors ?? symbols)[symbol];
}

/** "2, 5 and 7" */
export function nameSymbols(rules: Rules, symbols: readonly number[]): string {
  const sorted = symbols.toSorted((a, b) => a - b);
  return listed(sorted.map((symbol) => nameOf(rules, symbol)), "and");
}

/** The tiles of a clue that make some claims: "4 and 7", or "first and third pegs" where a symbol would not say which. */
export function nameTiles(
  { rules }: Evidence,
  claims: readonly Claim[],
): string {
  if (rules.scoring.renamesSymbols && !rules.guesses.repeats) {
    return listed(claims.map(({ symbol }) => nameOf(rules, symbol)), "and");
  }
  const ordinals = tilesOf(claims).map(({ place }) => ordinal(place));
  const places = listed(ordinals, "and");
  return `${places} ${nounOf(rules)}${claims.length > 1 ? "s" : ""}`;
}

/** So many of what a count counts: "two digits", "one bull", "two letters too low". */
export function amountOf(
  { rules, inPlainWords }: Evidence,
  { mark }: Pick<Count, "mark">,
  count: number,
): string {
  const symbols = countInWords(count, nounOf(rules));
  if (!mark) return rightOnes(rules, count);
  if (rules.scoring.inSigns) return `${symbols} ${mark.name}`;
  if (!inPlainWords) return countInWords(count, mark.name);
  return mark.meansElsewhere
    ? `${countInWords(count, `right ${nounOf(rules)}`)} in the wrong place`
    : `${symbols} in the right place`;
}

/** "two right digits": so many symbols of a guess that are in the secret, in any place. */
export function rightOnes(rules: Rules, count: number): string {
  return countInWords(
    count,
    `right ${rules.colors ? "colour" : nounOf(rules)}`,
  );
}

/** What a count says: "clue 2 has two right digits", "clue 2 has one bull", "exactly one of 0 and 9 is in". */
export function stateCount(evidence: Evidence, count: Count): string {
  const { rules } = evidence;
  const { clues, total, claims, mark, isFound } = count;
  if (isFound) return `exactly ${soManyIn(rules, total, claims)}`;
  const name = nameClues(evidence, clues);
  if (mark) return `${name} has ${amountOf(evidence, count, total)}`;
  return `${name} has ${rightOnes(rules, total)}`;
}

/** "one of 0 and 9 is in", "two of the reds are in" */
export function soManyIn(
  rules: Rules,
  count: number,
  claims: readonly Claim[],
): string {
  const symbols = symbolsOf(claims);
  const names = new Set(symbols).size === 1
    ? `the ${nameOf(rules, symbols[0])}s`
    : nameSymbols(rules, symbols);
  const verb = count > 1 ? "are" : "is";
  return `${count ? numberWord(count) : "none"} of ${names} ${verb} in`;
}

/** States some facts: "2 and 3 are in, 0 is out, and 4 is not first". */
export function stateFacts(rules: Rules, facts: readonly Fact[]): string {
  const anywhere = facts.filter(({ place }) => place === undefined);
  const ranges = [...Map.groupBy(anywhere, ({ symbol }) => symbol)].map(
    ([symbol, own]) => {
      const times = (present: boolean): number[] =>
        own.filter((fact) => fact.present === present).map(({ times = 1 }) =>
          times
        );
      const least = Math.max(0, ...times(true));
      return { symbol, least, most: Math.min(...times(false)) - 1 };
    },
  );
  const { in: ins = [], out = [], some = [] } = Object.groupBy(
    ranges,
    ({ least, most }) =>
      most === 0 ? "out" : least === 1 && most === Infinity ? "in" : "some",
  );
  const are = (group: { symbol: number }[], state: string): string | false =>
    group.length > 0 &&
    `${nameSymbols(rules, group.map(({ symbol }) => symbol))} ${
      group.length > 1 ? "are" : "is"
    } ${state}`;
  const copies = some.map(({ symbol, least, most }) =>
    stateCopies(nameOf(rules, symbol), least, most)
  );
  const clauses = withoutGaps([
    ...statePlaces(rules, facts, true),
    are(ins, "in"),
    are(out, "out"),
    copies.length > 0 && `the code has ${listed(copies, "and")}`,
    ...statePlaces(rules, facts, false),
  ]);
  const joint = clauses.length > 2 || / (and|or) /.test(clauses.join())
    ? ", and "
    : " and ";
  return withoutGaps([
    clauses.length > 1 && clauses.slice(0, -1).join(", "),
    clauses.at(-1),
  ]).join(joint);
}

/** States something that is being tried. With nothing around it, a bare "1 is out" would be hard to follow. */
export function stateSupposed(rules: Rules, facts: readonly Fact[]): string {
  const [{ symbol, place, times, present }] = facts;
  if (facts.length > 1 || place !== undefined || times) {
    return stateFacts(rules, facts);
  }
  return `${nameOf(rules, symbol)} ${present ? "is" : "isn't"} in the code`;
}

/** "exactly two 1s", "at most one 3" */
function stateCopies(symbol: string, least: number, most: number): string {
  const copies = (count: number): string =>
    `${numberWord(count)} ${symbol}${count > 1 ? "s" : ""}`;
  if (least === most) return `exactly ${copies(most)}`;
  if (most === Infinity) return `at least ${copies(least)}`;
  return least === 0
    ? `at most ${copies(most)}`
    : `${numberWord(least)} to ${copies(most)}`;
}

/** A clause for each symbol, or for each place if that takes fewer. */
function statePlaces(
  rules: Rules,
  facts: readonly Fact[],
  isThere: boolean,
): string[] {
  const placed = facts.flatMap(({ symbol, place, present }) =>
    place !== undefined && present === isThere ? { symbol, place } : []
  )
    .sort((a, b) => a.place - b.place || a.symbol - b.symbol);
  const [not, joint] = isThere ? ["", "and"] as const : ["not ", "or"] as const;
  const bySymbol = [...Map.groupBy(placed, ({ symbol }) => symbol).values()]
    .map((own) => {
      const places = own.map(({ place }) => ordinal(place));
      const name = nameOf(rules, own[0].symbol);
      return `${name} is ${not}${listed(places, joint)}`;
    });
  const byPlace = [...Map.groupBy(placed, ({ place }) => place).values()].map(
    (own) => {
      const names = own.map(({ symbol }) => nameOf(rules, symbol));
      return `the ${ordinal(own[0].place)} ${nounOf(rules)} is ${not}${
        listed(names, joint)
      }`;
    },
  );
  const prefersPlaces = !rules.scoring.renamesSymbols && !isThere;
  return prefersPlaces || byPlace.length < bySymbol.length ? byPlace : bySymbol;
}

/** Gives a sentence its capital, unless it starts with a symbol. */
export function sentence(text: string): string {
  return /^\w\w/.test(text) ? capitalized(text) : text;
}
