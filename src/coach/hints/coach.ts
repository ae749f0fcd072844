import type { Evidence } from "../../reasoning/counts.ts";
import { type Fact, opposite } from "../../reasoning/fact.ts";
import { Knowledge } from "../../reasoning/knowledge.ts";
import { nextStep, refute } from "../../reasoning/proof.ts";
import type { ProofStep } from "../../reasoning/proof_step.ts";
import { isSlight } from "../../reasoning/techniques.ts";
import {
  nameAllReplies,
  nameReplies,
  stateFacts,
} from "../../reasoning/telling/phrases.ts";
import { type Candidates, provenFacts } from "../../solver/mod.ts";
import { withoutGaps } from "../../support/lists.ts";
import type { Steps } from "../../support/steps.ts";
import type { Desk, Show, Slide } from "../../table/desk.ts";
import { buildGuess } from "./guess_builder.ts";
import { buildSlides, findingSlides, showsOnTiles } from "./hint_slides.ts";
import { stepSlides } from "./solution.ts";

/** How the player asks for more, such as "Press !", and how they play a guess that is named. */
interface Asking {
  readonly again: string;
  readonly play: string;
}

/** A hint in a game names a guess within this many presses. */
const MOST_PRESSES = 4;

/** Makes hints for one position, starting from the player's notes. */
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

  /** Leads to the best code that fits: by all the easy steps, then by one harder step at most, and then by choices. */
  *gameHint(offersAdvice = true): Steps<Show> {
    const advice = offersAdvice
      ? this.offer("to see the computer's best guess")
      : "";
    const truth = yield* this.#truth();
    const mistake = this.#mistake(truth);
    if (mistake) return { slides: mistake };
    const steps: ProofStep[] = [];
    let known = this.#soundNotes(truth);
    for (let step; (step = yield* nextStep(this.#evidence, known, truth));) {
      const isEasy = isSlight(step.technique);
      if (isEasy || step.facts.some(showsOnTiles)) steps.push(step);
      if (!isEasy) break;
      known = known.with(step.facts);
    }
    const findings = findingSlides(this.#evidence, steps);
    const pressesLeft = MOST_PRESSES - findings.length;
    const slides = [
      ...findings,
      ...yield* this.#building(truth, steps, pressesLeft),
    ];
    const goOn = ({ change, why }: Slide): string =>
      withoutGaps([
        !!change?.write && "That is in your notes now.",
        this.offer(why ? "for more, or type /why for the details" : "for more"),
      ]).join(" ");
    const withOffer = (slide: Slide): Slide => ({
      ...slide,
      offer: slide.isLast
        ? `${this.#asking.play} ${advice}`.trim()
        : goOn(slide),
      why: slide.why?.map(withOffer),
    });
    return {
      slides: slides.map((slide) =>
        withOffer({ ...slide, text: `Hint: ${slide.text}` })
      ),
    };
  }

  /** The next step of reasoning, in stages: where to look, why, and the notes. It never names a guess. */
  *puzzleHint(): Steps<Show> {
    const truth = yield* this.#truth();
    const mistake = this.#mistake(truth);
    if (mistake) return { slides: mistake };
    const step = yield* this.#nextStep(truth);
    if (!step) {
      return { slides: [{ text: this.#whyNoStep(truth), isLast: true }] };
    }
    const { pointer, text, facts, count } = step;
    const next = this.offer("for the next hint");
    const marked = `Your notes now say that ${
      stateFacts(this.#evidence.rules, facts)
    }.`;
    return {
      goal: facts,
      slides: withoutGaps([
        {
          text: `Hint: ${pointer}`,
          lit: step,
          offer: this.offer("for the reason"),
          why: [],
        },
        ...this.#linkSlides(step),
        {
          text: `Hint: ${text}`,
          lit: step,
          proven: facts,
          count,
          offer: count ? next : this.offer("to add that to your notes"),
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

  /** Points out the latest note that the replies contradict, and then erases it. */
  #mistake(truth: Knowledge): Slide[] | undefined {
    const { rules } = this.#evidence;
    const replies = nameAllReplies(this.#evidence);
    const note = this.#desk.notes!.facts.findLast((fact) =>
      truth.has(opposite(fact))
    );
    if (!note) return undefined;
    const claim = stateFacts(rules, [note]);
    const step = refute(this.#evidence, this.#soundNotes(truth), note);
    const offer = this.offer("to erase that note");
    const reason = step?.text ??
      `No code that fits ${replies} agrees with that note, but the reason is too long to give here.`;
    const erase = [{ place: undefined, times: undefined, ...note }];
    return [{
      text: `Hint: Your notes say that ${claim}, but ${
        step?.clues.length ? nameReplies(this.#evidence, step.clues) : replies
      } would then be impossible.`,
      lit: step,
      offer: this.offer("to erase that note, or type /why for the reason"),
      why: [...this.#linkSlides(step), { text: reason, lit: step, offer }],
    }, {
      text: `Your notes no longer say that ${claim}.`,
      change: { erase },
      offer: this.offer("for the next hint"),
    }];
  }

  #linkSlides(step?: ProofStep): Slide[] {
    const offer = this.offer("for more");
    return step
      ? stepSlides(step).slice(0, -1).map((slide) => ({ ...slide, offer }))
      : [];
  }

  /** Builds a guess on some steps and on the player's hunches. It takes the latest hunches back until a code agrees. */
  *#building(
    truth: Knowledge,
    steps: readonly ProofStep[],
    mostSlides: number,
  ): Steps<Slide[]> {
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
      const text =
        `No code fits both the replies and your notes. So I have erased the note that ${facts}.`;
      return [
        ...erase.length > 0 ? [{ text, change: { erase } }] : [],
        ...buildSlides(rules, build, mostSlides),
      ];
    }
  }

  #whyNoStep(truth: Knowledge): string {
    const replies = nameAllReplies(this.#evidence);
    if (!this.#soundNotes(truth).covers(truth)) {
      return `The next step is too long to explain. Type /fill to add what ${replies} prove to your notes.`;
    }
    return this.#desk.notes!.known.isSolved
      ? "Your notes spell out the whole code, so guess it."
      : `Your notes already have everything that ${replies} prove.`;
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
