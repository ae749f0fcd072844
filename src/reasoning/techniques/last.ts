import { nounOf } from "../../rules/symbols.ts";
import { range } from "../../support/lists.ts";
import { amount, listed, ordinal } from "../../support/words.ts";
import { atLeast } from "../fact.ts";
import type { Knowledge } from "../knowledge.ts";
import { stateFacts } from "../phrases.ts";
import {
  clash,
  type Finding,
  type Inference,
  newsIn,
  type Technique,
} from "../technique.ts";

/** A place has one symbol left, or a symbol that is in has no place to spare. */
export const LAST: Technique = {
  title: "Last one left",
  hardness: 1,
  runsOn: true,
  inferences: ({ rules }) => [
    ...range(rules.length).map((place): Inference => (known) =>
      lastSymbol(place, known)
    ),
    ...range(rules.symbols.length).map((symbol): Inference => (known) =>
      lastPlaces(symbol, known)
    ),
  ],
};

function lastSymbol(place: number, known: Knowledge): Finding | undefined {
  const { rules } = known;
  const [symbol, other] = known.symbolsFor(place);
  if (other !== undefined) return undefined;
  const where = `the ${ordinal(place)} place`;
  if (symbol === undefined) {
    return clash([], () => `no ${nounOf(rules)} would be left for ${where}`);
  }
  const facts = [{ symbol, place, present: true }];
  if (known.has(facts[0])) return undefined;
  return {
    facts,
    tell: () => ({
      clues: [],
      tiles: [],
      pointer: `Look at ${where} in the notes.`,
      text: `only ${rules.symbols[symbol]} is left for ${where}.`,
      brief: `${where} has one ${nounOf(rules)} left`,
    }),
  };
}

function lastPlaces(symbol: number, known: Knowledge): Finding | undefined {
  const { rules } = known;
  const least = known.least(symbol);
  if (least === 0) return undefined;
  const places = known.placesFor(symbol);
  const name = rules.symbols[symbol];
  if (places.length < least) {
    return clash(
      [],
      () =>
        `${name} would have ${
          places.length > 0 ? "too few places" : "no place"
        } left`,
    );
  }
  if (places.length > least) return undefined;
  const facts = newsIn(
    places.map((place) => ({ symbol, place, present: true })),
    known,
  );
  if (facts.length === 0) return undefined;
  return {
    facts,
    tell() {
      const left = `${listed(places.map(ordinal), "and")} ${
        least > 1 ? "places are" : "place is"
      } left`;
      return {
        clues: [],
        tiles: [],
        pointer: `Look at where ${name} can go in the notes.`,
        text: least > 1
          ? `${
            stateFacts(rules, [atLeast(symbol, least)])
          }, and only the ${left} for them.`
          : `only the ${left} for ${name}, which is in.`,
        brief: `${name} has only ${amount(least, "place")} left`,
      };
    },
  };
}
