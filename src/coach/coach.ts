import type { Build } from "../reasoning/building.ts";
import type { Evidence } from "../reasoning/counts.ts";
import { type Fact, opposite } from "../reasoning/fact.ts";
import { Knowledge } from "../reasoning/knowledge.ts";
import { nextStep, refute } from "../reasoning/proof.ts";
import type { ProofStep } from "../reasoning/proof_step.ts";
import { cluesOf } from "../reasoning/technique.ts";
import { isSlight } from "../reasoning/techniques.ts";
import { stateFacts } from "../reasoning/telling/phrases.ts";
import { describeCode } from "../rules/code.ts";
import type { Rules } from "../rules/rules.ts";
import { type Candidates, provenFacts } from "../solver/mod.ts";
import { withoutGaps } from "../support/lists.ts";
import type { Steps } from "../support/steps.ts";
import {
  chainSlides,
  type Desk,
  type Show,
  type Slide,
} from "../table/desk.ts";
import { buildGuess } from "./guess_builder.ts";
import { stepSlides } from "./solution.ts";

/** How the player asks for more, such as "Press !", and how they play a guess that is named. */
interface Asking {
  readonly again: string;
  readonly play: string;
}

/** Makes hints for one position, starting from the player's marks. */
export class Coach {
  readonly #evidence: Evidence;
  readonly #fitting: Candidates;
  readonly #desk: Desk;
  readonly #asking: Asking;

  /** `fitting` are the codes that fit the evidence. */
  constructor(
    evidence: Evidence,
    fitting: Candidates,
    desk: Desk,
    asking: Asking,
  ) {
    this.#evidence = evidence;
    this.#fitting = fitting;
    this.#desk = desk;
    this.#asking = asking;
  }

  /** Says how the player asks for more, and what that gives. */
  offer(purpose: string): string {
    return `${this.#asking.again} ${purpose}.`;
  }

  /** Leads to a guess: by all that is plain, then by one finding at most, and then by choices. */
  *gameHint(offersAdvice = true): Steps<Show> {
    const advice = offersAdvice ? this.offer("for Expert's guess") : "";
    if (this.#evidence.moves.length === 0) {
      const text = "There is nothing to reason from yet, so any code will do.";
      return { slides: [{ text, offer: advice, isLast: true }] };
    }
    const truth = yield* this.#truth();
    const mistake = this.#mistake(truth);
    if (mistake) return { slides: mistake };
    const steps: ProofStep[] = [];
    let known = this.#soundNotes(truth);
    for (let step; (step = yield* nextStep(this.#evidence, known, truth));) {
      const isPlain = isSlight(step.technique);
      if (isPlain || step.facts.some(showsOnTiles)) steps.push(step);
      if (!isPlain) break;
      known = known.with(step.facts);
    }
    const slides = [
      ...findingSlides(this.#evidence.rules, steps),
      ...yield* this.#building(truth, steps),
    ];
    const withOffer = (slide: Slide): Slide => ({
      ...slide,
      offer: slide.isLast
        ? `${this.#asking.play} ${advice}`.trim()
        : this.offer(slide.why ? "to go on; /why gives each step" : "to go on"),
      why: slide.why?.map(withOffer),
    });
    return { slides: slides.map(withOffer) };
  }

  /** The next step of reasoning, in stages: where to look, why, and the marks. It never names a guess. */
  *puzzleHint(): Steps<Show> {
    const truth = yield* this.#truth();
    const mistake = this.#mistake(truth);
    if (mistake) return { slides: mistake };
    const step = yield* this.#nextStep(truth);
    if (!step) {
      return { slides: [{ text: this.#whyNoStep(truth), isLast: true }] };
    }
    const { title, pointer, text, facts, count } = step;
    const next = this.offer("for the next hint");
    const marked = `Marked: ${stateFacts(this.#evidence.rules, facts)}.`;
    return {
      goal: facts,
      slides: withoutGaps([
        {
          text: `Hint: ${title}. ${pointer}`,
          lit: step,
          offer: this.offer("for the reason"),
          why: [],
        },
        ...this.#linkSlides(step),
        {
          text: `Hint: ${title}. ${text}`,
          lit: step,
          supposed: facts,
          count,
          offer: count ? next : this.offer("to mark it"),
        },
        !count && { text: marked, change: { write: facts }, offer: next },
      ]),
    };
  }

  /** What the notes lack of all that the replies prove, or with `isOneStep` of the next step alone. */
  *unnoted(isOneStep: boolean): Steps<Fact[]> {
    const proven = yield* provenFacts(this.#fitting);
    const isNews = (fact: Fact): boolean => !this.#desk.notes!.known.has(fact);
    if (!isOneStep) return proven.filter(isNews);
    const truth = Knowledge.of(this.#evidence.rules, proven);
    const step = yield* this.#nextStep(truth);
    if (!step?.count) {
      return step?.facts.filter(isNews) ?? proven.filter(isNews).slice(0, 1);
    }
    this.#desk.counts.push(step.count);
    return yield* this.unnoted(true);
  }

  *#truth(): Steps<Knowledge> {
    const proven = yield* provenFacts(this.#fitting);
    return Knowledge.of(this.#evidence.rules, proven);
  }

  /** Points out the latest mark that the replies contradict, and then erases it. */
  #mistake(truth: Knowledge): Slide[] | undefined {
    const { rules, noun } = this.#evidence;
    const note = this.#desk.notes!.facts.findLast((fact) =>
      truth.has(opposite(fact))
    );
    if (!note) return undefined;
    const claim = stateFacts(rules, [note]);
    const step = refute(this.#evidence, this.#soundNotes(truth), note);
    const offer = this.offer("to erase the mark");
    const reason = step?.text ??
      `No code that fits the ${noun}s agrees with that, though no short chain shows why.`;
    const erase = [{ place: undefined, times: undefined, ...note }];
    return [{
      text:
        `Hint: your marks say that ${claim}, but the ${noun}s contradict that.`,
      lit: step,
      offer: this.offer("to erase the mark; /why shows how"),
      why: [...this.#linkSlides(step), { text: reason, lit: step, offer }],
    }, {
      text: `Erased the mark that ${claim}.`,
      change: { erase },
      offer: this.offer("for the next hint"),
    }];
  }

  #linkSlides(step?: ProofStep): Slide[] {
    const offer = this.offer("to go on");
    return step
      ? stepSlides(step).slice(0, -1).map((slide) => ({ ...slide, offer }))
      : [];
  }

  /** Builds a guess on some steps and on the player's hunches. It takes the latest hunches back until a code agrees. */
  *#building(truth: Knowledge, steps: readonly ProofStep[]): Steps<Slide[]> {
    const { rules, noun } = this.#evidence;
    const { sound = [], hunches = [] } = Object.groupBy(
      [...this.#desk.notes!.facts, ...steps.flatMap(({ facts }) => facts)],
      (fact) => truth.has(fact) ? "sound" : "hunches",
    );
    for (let kept = hunches.length;; kept--) {
      const tried = hunches.slice(0, kept);
      const build = yield* buildGuess(this.#fitting, sound, tried, noun);
      if (!build) continue;
      const erase = hunches.slice(kept);
      const facts = stateFacts(rules, erase);
      const undone = `So the hint has taken back that ${facts}.`;
      const text = `No code fits every reply and all your marks. ${undone}`;
      return [
        ...erase.length > 0 ? [{ text, change: { erase } }] : [],
        ...buildSlides(rules, build),
      ];
    }
  }

  #whyNoStep(truth: Knowledge): string {
    const { noun } = this.#evidence;
    if (!this.#soundNotes(truth).covers(truth)) {
      return `No short step leads further. /fill marks all that the ${noun}s prove.`;
    }
    return this.#desk.notes!.known.isSolved
      ? "Your marks have the whole code, so guess it."
      : `Your marks have all that the ${noun}s prove.`;
  }

  #nextStep(truth: Knowledge): Steps<ProofStep | undefined> {
    return nextStep(this.#evidence, this.#soundNotes(truth), truth);
  }

  /** A note that is only a hunch is no ground for a hint. */
  #soundNotes(truth: Knowledge): Knowledge {
    const facts = this.#desk.notes!.facts.filter((fact) => truth.has(fact));
    const sound = Knowledge.of(truth.rules, facts);
    const { counts } = this.#desk;
    return counts.reduce((known, count) => known.with([], count), sound);
  }
}

/** That a symbol is not in some place is too slight to be worth a sentence. */
function showsOnTiles({ place, present }: Fact): boolean {
  return place === undefined || present;
}

/** One slide for all the slight steps, and one for each other step. Each marks what it finds. */
function findingSlides(rules: Rules, steps: readonly ProofStep[]): Slide[] {
  const groups = Map.groupBy(steps, ({ technique }) => isSlight(technique));
  return [...groups.values()].map((group) => {
    const [first, more] = group;
    const write = group.flatMap(({ facts }) => facts);
    const shown = write.filter(showsOnTiles);
    const sum = shown.length > 0
      ? stateFacts(rules, shown)
      : "some places are crossed off";
    return {
      text: more
        ? `Hint: it is plain from the replies that ${sum}.`
        : `Hint: ${first.title}. ${first.text}`,
      lit: { clues: cluesOf(group), tiles: more ? [] : first.tiles },
      change: { write },
      why: more || first.links ? group.flatMap(stepSlides) : undefined,
    };
  });
}

/** A slide for each choice, which also paints what that forces. The last one names the guess. */
function buildSlides(rules: Rules, { guess, steps }: Build): Slide[] {
  const all: Slide[] = chainSlides(steps, ({ text }) => text);
  const fits = `${describeCode(rules, guess)} fits every reply.`;
  const { supposed } = all.at(-1) ?? {};
  const end = { text: `So ${fits}`, supposed, guess, isLast: true };
  const choices = [...steps.keys()].filter((i) =>
    steps[i].chosen && steps[i].clues.length > 0
  );
  if (choices.length === 0) {
    return [{ ...end, why: all.length > 0 ? [...all, end] : undefined }];
  }
  return choices.map((at, i) => {
    const why = [...all, end].slice(i === 0 ? 0 : at, choices[i + 1]);
    const { supposed, guess, isLast } = why.at(-1)!;
    const forced = why.length > 1
      ? " The other new marks follow from that."
      : "";
    const text = all[at].text +
      (isLast ? ` Fill in the rest, and ${fits}` : forced);
    const unfolded = why.length > 1 ? why : undefined;
    return { ...all[at], text, supposed, guess, isLast, why: unfolded };
  });
}
