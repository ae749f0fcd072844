import { formatCode, nounOf } from "../rules/code.ts";
import { replyCounts } from "../rules/reply.ts";
import type { Candidates } from "../solver/mod.ts";
import { counted, listed } from "../support/words.ts";

const ORDINALS = "first second third fourth fifth sixth seventh eighth".split(
  " ",
);

/** Sentences that hold for every candidate, the most telling first. Never none. */
export function deductions(candidates: Candidates): string[] {
  const { rules, previous } = candidates;
  if (!previous) return ["Nothing is ruled out yet"];
  const { seenAt, codesWith } = census(candidates);
  const symbols = (test: (symbol: number) => boolean): string[] =>
    [...rules.symbols].filter((_, symbol) => test(symbol));
  const are = (some: string[], rest: string): string[] =>
    some.length === 0
      ? []
      : [`${listed(some, "and")} ${some.length > 1 ? "are" : "is"} ${rest}`];
  const [settled, narrowed]: string[][] = [[], []];
  seenAt.forEach((seen, place) => {
    const subject = `The ${ORDINALS[place]} ${nounOf(rules)}`;
    const possible = symbols((s) => seen[s] > 0);
    const elsewhere = symbols((s) => !seen[s] && codesWith[s] > 0);
    if (possible.length === 1) settled.push(`${subject} is ${possible[0]}`);
    else if (elsewhere.length > 0) {
      narrowed.push(`${subject} is not ${listed(elsewhere, "or")}`);
    }
  });
  return [
    ...are(symbols((s) => codesWith[s] === 0), "not in the code"),
    ...settled,
    ...are(symbols((s) => codesWith[s] === candidates.size), "in the code"),
    ...narrowed,
    readLastReply(candidates),
  ];
}

/** Which symbols occur in each place, and how many candidates have each. */
function census(
  { rules, codes }: Candidates,
): { seenAt: Uint8Array[]; codesWith: Int32Array } {
  const { length, symbols } = rules;
  const seenAt = Array.from({ length }, () => new Uint8Array(symbols.length));
  const codesWith = new Int32Array(symbols.length);
  const lastCounted = new Int32Array(symbols.length).fill(-1);
  for (let i = 0; i < codes.length; i++) {
    for (let place = 0; place < length; place++) {
      const symbol = rules.symbolAt(codes[i], place);
      seenAt[place][symbol] = 1;
      if (lastCounted[symbol] !== i) codesWith[symbol]++;
      lastCounted[symbol] = i;
    }
  }
  return { seenAt, codesWith };
}

function readLastReply({ rules, moves }: Candidates): string {
  const { guess, reply } = moves.at(-1)!;
  const [exact, near] = replyCounts(rules, reply);
  const code = formatCode(rules, guess);
  return rules.spec.scoring === "order"
    ? `The code is higher than ${code} in ${counted(near, "place")}`
    : `The code shares ${counted(exact + near, nounOf(rules))} with ${code}`;
}
