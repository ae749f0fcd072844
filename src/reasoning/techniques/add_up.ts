import { nounOf } from "../../rules/symbols.ts";
import { range, sum } from "../../support/lists.ts";
import { amount, listed, numberWord } from "../../support/words.ts";
import { type Count, isAmong, settling, sortedBy, tilesOf } from "../counts.ts";
import { nameClues, sentence, stateFacts } from "../phrases.ts";
import {
  type Case,
  clash,
  type Inference,
  type Technique,
} from "../technique.ts";

/** More clues than this are too many to add up by eye. */
const MOST_PARTS = 3;

/** Clues with no symbol in common add up, and the code's length says what is left for the others. */
export const ADD_UP: Technique = {
  title: "Add up",
  hardness: 3,
  inferences(problem, known) {
    const live = problem.counts.filter(({ mark }) => !mark)
      .map((count) => ({ count, open: sortedBy(count, known).open })).filter((
        { open },
      ) => open.length > 0);
    const sets = (rest: typeof live, size: number): Count[][] =>
      size === 0 ? [[]] : rest.flatMap(({ count, open }, i) => {
        const apart = size > 1
          ? rest.slice(i + 1).filter((other) =>
            !open.some((claim) => isAmong(other.open, claim))
          )
          : [];
        return sets(apart, size - 1).map((others) => [count, ...others]);
      });
    return range(MOST_PARTS).flatMap((i) => sets(live, i + 1)).map((parts) =>
      adding(problem, parts)
    );
  },
};

function adding(problem: Case, parts: readonly Count[]): Inference {
  const { rules, wholeCode } = problem;
  return (known) => {
    const sorted = parts.map((count) => sortedBy(count, known));
    const whole = sortedBy(wholeCode, known);
    const inParts = sorted.flatMap(({ open }) => open);
    const left = whole.needed - sum(sorted.map(({ needed }) => needed));
    const room = whole.open.length - inParts.length;
    if (left > 0 && left < room) return undefined;
    const keys = new Set(inParts.map(({ key }) => key));
    if (keys.size < inParts.length) return undefined;
    const rest = whole.open.filter(({ key }) => !keys.has(key));
    const clues = parts.map(({ clue }) => clue!);
    const all = amount(rules.length, nounOf(rules));
    if (left < 0 || left > room) {
      return clash(
        clues,
        () =>
          left < 0
            ? `${
              nameClues(problem, clues)
            } would bring the code to more than ${all}`
            : `too few ${nounOf(rules)}s would be left outside ${
              nameClues(problem, clues)
            } to make ${numberWord(rules.length)}`,
      );
    }
    if (room === 0) return undefined;
    const facts = left === 0 ? settling([], rest) : settling(rest);
    return {
      facts,
      tell() {
        const [hasSome, noun] = [whole.sure.length > 0, nounOf(rules)];
        const needs = sorted.map(({ needed }, i) =>
          `${nameClues(problem, [clues[i]])} ${
            hasSome
              ? `needs ${amount(needed, i === 0 ? `more ${noun}` : "other")}`
              : `holds ${amount(needed, i === 0 ? noun : "other")}`
          }`
        );
        const sum = left === 0
          ? `That makes all ${numberWord(rules.length)}`
          : `That makes only ${numberWord(rules.length - left)}, and just ${
            amount(room, `other ${noun}`)
          } can make it ${numberWord(rules.length)}`;
        return {
          clues,
          tiles: tilesOf(inParts),
          text:
            (hasSome
              ? `${sentence(stateFacts(rules, settling(whole.sure)))}. `
              : "") +
            `${sentence(listed(needs, "and"))}. ${sum}, so ${
              stateFacts(rules, facts)
            }.`,
          brief: left === 0
            ? `with ${nameClues(problem, clues)} the code has all ${all}`
            : `with ${nameClues(problem, clues)} the code has only ${
              numberWord(rules.length - left)
            } of its ${all}`,
        };
      },
    };
  };
}
