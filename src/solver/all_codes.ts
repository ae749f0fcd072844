import type { Rules } from "../rules/rules.ts";

/** Every code that begins with the given symbols, in rising order. */
export function allCodes(rules: Rules, head: number[] = []): Uint32Array {
  const free: number[] = [];
  for (let symbol = 0; symbol < rules.symbols.length; symbol++) {
    if (rules.repeats || !head.includes(symbol)) free.push(symbol);
  }
  const codes = new Uint32Array(
    head.reduce((count, _, i) => count / rules.choicesAt(i), rules.count),
  );
  const packed = head.reduce((a, b) => (a << rules.symbolBits) | b, 0);
  extend(rules, packed, rules.length - head.length, free, codes, 0);
  return codes;
}

/** Writes each way to append `places` free symbols; returns the next index. */
function extend(
  rules: Rules,
  head: number,
  places: number,
  free: number[],
  codes: Uint32Array,
  index: number,
): number {
  const { symbolBits, repeats } = rules;
  const shifted = head << symbolBits;
  if (places === 0) {
    codes[index++] = head;
  } else if (places === 2) {
    // Nearly all calls would be for the last two places, so they are inlined.
    for (let i = 0; i < free.length; i++) {
      const stem = (shifted | free[i]) << symbolBits;
      for (let j = 0; j < free.length; j++) {
        if (repeats || i !== j) codes[index++] = stem | free[j];
      }
    }
  } else {
    const rest = repeats ? free : free.slice(1);
    for (let i = 0; i < free.length; i++) {
      if (!repeats && i > 0) rest[i - 1] = free[i - 1];
      index = extend(rules, shifted | free[i], places - 1, rest, codes, index);
    }
  }
  return index;
}
