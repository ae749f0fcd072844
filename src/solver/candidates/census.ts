import type { Code } from "../../rules/code.ts";
import type { Rules } from "../../rules/rules.ts";
import { range } from "../../support/lists.ts";

/** In a list this long, it is quicker to look at each different half of a code only once. */
const LONG_LIST = 100_000;

/** For each symbol, whether any of the codes has it. */
export function symbolsIn(rules: Rules, codes: ArrayLike<Code>): Uint8Array {
  const seen = new Uint8Array(rules.symbols.length);
  const examples = codes.length < LONG_LIST
    ? codes
    : oneOfEachHalf(rules, codes);
  let unseen = seen.length;
  for (let i = 0; i < examples.length && unseen > 0; i++) {
    for (let place = 0; place < rules.length; place++) {
      const symbol = rules.symbolAt(examples[i], place);
      unseen -= 1 - seen[symbol];
      seen[symbol] = 1;
    }
  }
  return seen;
}

/** Which symbols the candidates have where. */
export interface Census {
  /** By place and symbol: whether any candidate has it there. */
  readonly seenAt: readonly Uint8Array[];
  /** By symbol: whether every candidate has it. */
  readonly inAll: readonly boolean[];
}

/** Finds which symbols one or more candidates have in which places. */
export function censusOf(rules: Rules, codes: Uint32Array): Census {
  const seenAt = range(rules.length).map(() =>
    new Uint8Array(rules.symbols.length)
  );
  const examples = codes.length < LONG_LIST
    ? codes
    : oneOfEachHalf(rules, codes);
  seenAt.forEach((seen, place) => {
    for (let i = 0; i < examples.length; i++) {
      seen[rules.symbolAt(examples[i], place)] = 1;
    }
  });
  const inAll = range(rules.symbols.length).map((symbol) =>
    codes.every((code) => hasSymbol(rules, code, symbol))
  );
  return { seenAt, inAll };
}

/** The census of all secrets, which needs no list of them. */
export function censusOfAll({ length, secrets }: Rules): Census {
  const symbols = range(secrets.symbolCount);
  return {
    seenAt: range(length).map((place) =>
      Uint8Array.from(
        symbols,
        (s) => Number(place > 0 || s !== secrets.neverFirst),
      )
    ),
    inAll: symbols.map(() => !secrets.repeats && length === symbols.length),
  };
}

/** Whether a code has a symbol in any place. */
function hasSymbol(rules: Rules, code: Code, symbol: number): boolean {
  for (let place = 0; place < rules.length; place++) {
    if (rules.symbolAt(code, place) === symbol) return true;
  }
  return false;
}

/** A few of the codes, which have every first half and every second half of them all. */
function oneOfEachHalf(rules: Rules, codes: ArrayLike<Code>): Code[] {
  const tailBits = rules.symbolBits * (rules.length >> 1);
  const tailMask = (1 << tailBits) - 1;
  const heads = new Uint8Array(
    1 << (rules.symbolBits * rules.length - tailBits),
  );
  const tails = new Uint8Array(tailMask + 1);
  const examples: Code[] = [];
  for (let i = 0; i < codes.length; i++) {
    const code = codes[i];
    if (heads[code >>> tailBits] & tails[code & tailMask]) continue;
    heads[code >>> tailBits] = tails[code & tailMask] = 1;
    examples.push(code);
  }
  return examples;
}
