import type { Game } from "../game/game.ts";
import { factsIn } from "../game/notes.ts";
import type { Move } from "../rules/move.ts";
import {
  type Advice,
  type Advisor,
  type Candidates,
  type Census,
  censusOf,
  censusOfAll,
  codesFitting,
  type Deduction,
  deductionsFrom,
  type Fact,
  factsOf,
  implies,
  isPlainReading,
  isTrueOfAll,
  mostTelling,
  solutionOf,
  worthOf,
} from "../solver/mod.ts";
import { range, withoutSpares } from "../support/lists.ts";
import { Random } from "../support/random.ts";
import type { Steps } from "../support/steps.ts";

/** A hint takes at most this many moves at once, or else as few as a quick search leaves. */
const MOST_AT_ONCE = 3;
/** With more moves than this, trying them three at a time would take too long. */
const MOST_COMBINED = 10;
const SAMPLE = 30_000;

/** A step of reasoning, or the best guess. */
export type Hint =
  | { readonly step: Deduction }
  | { readonly advice: Advice; readonly askedAgain: boolean };

/** Helps with one game: with reasons first, and never the same one twice. */
export class Coach {
  readonly #game: Game;
  readonly #advisor: Advisor;
  readonly #told: Fact[] = [];
  #lastAsked?: Candidates;
  #solution?: readonly Deduction[];

  constructor(game: Game, advisor: Advisor) {
    this.#game = game;
    this.#advisor = advisor;
  }

  /** The next hint. In a game with replies to come, asking twice gives the best guess. */
  *hint(): Steps<Hint> {
    const { candidates, setup: { clues } } = this.#game;
    const askedAgain = candidates === this.#lastAsked;
    this.#lastAsked = candidates;
    const step = clues
      ? this.#nextOfSolution(clues)
      : askedAgain
      ? undefined
      : yield* this.#nextDeduction();
    if (!step) return { advice: this.#advisor.advise(candidates), askedAgain };
    this.#told.push(...step.facts);
    return { step };
  }

  /** All that the replies prove. In a puzzle that is the answer, so there it is one step. */
  provenFacts(): readonly Fact[] {
    const { rules, candidates, setup: { clues } } = this.#game;
    if (!clues) {
      return factsOf(
        candidates.previous
          ? censusOf(rules, candidates.codes)
          : censusOfAll(rules),
      );
    }
    const steps = this.#solutionFor(clues);
    const isNews = (fact: Fact): boolean =>
      (fact.present || fact.place === undefined) && !this.#isNoted(fact);
    return steps.slice(
      0,
      1 + steps.findIndex(({ facts }) => facts.some(isNews)),
    ).flatMap(({ facts }) => facts);
  }

  #solutionFor(clues: readonly Move[]): readonly Deduction[] {
    return this.#solution ??= solutionOf(this.#game.rules, clues);
  }

  /** The first step past all that the player has; after the last, they come round again. */
  #nextOfSolution(clues: readonly Move[]): Deduction | undefined {
    const all = this.#solutionFor(clues);
    const steps = all.filter((step) =>
      step === all.at(-1) || !isPlainReading(this.#game.rules, clues, step)
    );
    const isUseful = ({ facts }: Deduction): boolean =>
      facts.some((fact) => this.#isNew(fact));
    if (!steps.some(isUseful)) this.#told.length = 0;
    return steps.find(isUseful) ?? steps.at(-1);
  }

  /** What the fewest moves prove by themselves, beyond what any one reply says outright. */
  *#nextDeduction(): Steps<Deduction | undefined> {
    const { rules, candidates: { moves } } = this.#game;
    const read: Fact[] = [];
    const isWanted = (fact: Fact): boolean =>
      this.#isNew(fact) && !read.some((plain) => implies(plain, fact));
    const proven = this.provenFacts();
    let sample: Uint32Array | undefined;
    const provenBy = (used: readonly number[]): Census =>
      censusOf(rules, codesFitting(rules, used.map((i) => moves[i])));
    for (
      let count = 1;
      count <= (moves.length > MOST_COMBINED ? 1 : MOST_AT_ONCE);
      count++
    ) {
      if (!proven.some(isWanted)) return undefined;
      sample ??= this.#sample();
      // A sample shows quickly what some moves can't prove, and all codes then confirm the rest.
      let steps = [...deductionsFrom(rules, moves, count, sample)];
      read.push(
        ...steps.flatMap((step) =>
          step.facts.filter((fact) =>
            isPlainReading(rules, moves, { ...step, facts: [fact] })
          )
        ),
      );
      const isLikely = (fact: Fact): boolean =>
        isWanted(fact) && proven.some((known) => implies(known, fact));
      steps = steps.map((step) => ({
        ...step,
        facts: step.facts.filter(isLikely),
      }));
      for (
        let best;
        (best = mostTelling(steps));
        steps.splice(steps.indexOf(best), 1)
      ) {
        yield;
        const census = provenBy(best.clues);
        const facts = best.facts.filter((fact) => isTrueOfAll(fact, census));
        if (facts.length > 0) {
          return {
            ...best,
            facts: facts.filter((fact) => worthOf(fact) === worthOf(facts[0])),
          };
        }
      }
    }
    const everywhere = censusOfAll(rules);
    const fact = proven.find((fact) =>
      isWanted(fact) && !isTrueOfAll(fact, everywhere)
    );
    if (!fact) return undefined;
    const proves = (used: number[]): boolean =>
      used.length > 0 &&
      isTrueOfAll(fact, provenBy(used));
    return {
      clues: withoutSpares(range(moves.length), proves),
      given: [],
      facts: [fact],
    };
  }

  /** All secrets if they are few; or else some of them, and some of the candidates. */
  #sample(): Uint32Array {
    const { rules: { secrets }, candidates } = this.#game;
    if (secrets.count <= 2 * SAMPLE) return secrets.all();
    const random = new Random("hints");
    return new Uint32Array(SAMPLE).map((_, i) =>
      i % 10 === 0 ? random.pick(candidates.codes) : secrets.draw(random)
    );
  }

  #isNew(fact: Fact): boolean {
    return !this.#told.some((told) => implies(told, fact)) &&
      !this.#isNoted(fact);
  }

  #isNoted(fact: Fact): boolean {
    const { notes } = this.#game;
    return !!notes && factsIn(notes).some((noted) => implies(noted, fact));
  }
}
