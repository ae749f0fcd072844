import { replyCounts } from "../../rules/reply.ts";
import { nounOf } from "../../rules/symbols.ts";
import { amount, numberWord } from "../../support/words.ts";
import { atLeast } from "../fact.ts";
import type { Knowledge } from "../knowledge.ts";
import { nameClues, nameSymbols, sentence, stateFacts } from "../phrases.ts";
import {
  type Case,
  clash,
  type Finding,
  type Inference,
  newsIn,
  type Technique,
} from "../technique.ts";

/** A clue's cows are all accounted for, so each of its other symbols is a bull or is out. */
export const COWS: Technique = {
  title: "Bull or out",
  hardness: 2,
  inferences: (problem) =>
    problem.rules.scoring.countsShared
      ? problem.moves.map(({ guess }, clue): Inference => {
        const guessed = problem.rules.unpack(guess);
        const placesBySymbol = [
          ...Map.groupBy(guessed.keys(), (place) => guessed[place]),
        ];
        return (known) => bullOrOut(problem, clue, placesBySymbol, known);
      })
      : [],
};

function bullOrOut(
  problem: Case,
  clue: number,
  placesBySymbol: readonly [symbol: number, places: number[]][],
  known: Knowledge,
): Finding | undefined {
  const { rules, moves } = problem;
  const [, cows] = replyCounts(rules, moves[clue].reply);
  const symbols = placesBySymbol.map(([symbol, places]) => {
    const bulls = places.filter((place) =>
      !known.has({ symbol, place, present: false })
    );
    const matched = Math.min(known.least(symbol), places.length);
    return {
      symbol,
      places,
      bulls,
      matched,
      sureCows: Math.max(0, matched - bulls.length),
    };
  });
  const sure = symbols.flatMap(({ symbol, sureCows }) =>
    Array<number>(sureCows).fill(symbol)
  );
  const cow = (): string =>
    rules.scoring.marks(rules).find(({ counts }) => counts === "near")!.name;
  if (sure.length > cows) {
    return clash(
      [clue],
      () =>
        `${nameClues(problem, [clue])} would have ${
          amount(sure.length, cow())
        } instead of ${cows > 0 ? numberWord(cows) : "none"}`,
    );
  }
  if (sure.length < cows) return undefined;
  const settled = symbols.map(
    ({ symbol, places, bulls, matched, sureCows }) => {
      const most = bulls.length + sureCows;
      const facts = newsIn([
        ...matched >= bulls.length
          ? bulls.map((place) => ({ symbol, place, present: true }))
          : [],
        ...most < places.length ? [atLeast(symbol, most + 1, false)] : [],
      ], known);
      return { symbol, places, bulls, matched, facts };
    },
  ).filter(({ facts }) => facts.length > 0);
  if (settled.length === 0) return undefined;
  const facts = settled.flatMap(({ facts }) => facts);
  return {
    facts,
    tell() {
      const grounds = settled.flatMap(({ symbol, places, bulls, matched }) => [
        ...matched > 0 && matched >= bulls.length
          ? [atLeast(symbol, matched)]
          : [],
        ...places.filter((place) => !bulls.includes(place)).map((place) => ({
          symbol,
          place,
          present: false,
        })),
      ]);
      const name = nameClues(problem, [clue]);
      const stated = `${name} has ${amount(cows, cow())}${
        cows > 0 ? `, its ${nameSymbols(rules, sure)}` : ""
      }`;
      const others = `${cows > 0 ? "other " : ""}${nounOf(rules)}`;
      return {
        clues: [clue],
        tiles: settled.flatMap(({ places }) =>
          places.map((place) => ({ clue, place }))
        ),
        text:
          `${
            sentence(stated)
          }, so each ${others} that it shares with the code is in its place. ` +
          `${sentence(stateFacts(rules, grounds))}, so ${
            stateFacts(rules, facts)
          }.`,
        brief: `${name} has ${
          cows > 0 ? `no ${cow()} to spare` : amount(0, cow())
        }`,
      };
    },
  };
}
