import { dayByDay, streaksOf } from "../../records/streaks.ts";
import { addDays } from "../../support/dates.ts";
import { clamped } from "../../support/lists.ts";
import type { Skill } from "./exercise.ts";
import { SKILLS } from "./skills.ts";

/** How one exercise went. */
export interface PracticeResult {
  readonly skill: string;
  readonly date: string;
  /** Whether the clues were pointed out. */
  readonly pointed: boolean;
  /** Whether it was right at the first try, with no hint. */
  readonly right: boolean;
  /** The id of the player's own game that it came from. */
  readonly game?: string;
}

/** All that the course knows of a player. */
export interface Learner {
  readonly results: readonly PracticeResult[];
  /** The ids of the lessons that were done before there was a course. */
  readonly begun: ReadonlySet<string>;
}

/** How far a player has come with one skill. */
export interface Mastery {
  readonly skill: Skill;
  readonly state: "new" | "learning" | "learned";
  /** When it is next to be practised. A new skill has no such day, and nor has one that the player has outgrown. */
  readonly due?: string;
  /** The successes that count, and the misses in a row. */
  readonly run: number;
  readonly misses: number;
  readonly needsPointer: boolean;
  /** Whether it has been right from its lesson on, which makes it learned sooner. */
  readonly isQuick?: boolean;
}

/** So many successes, with nothing pointed out, make a skill learned. A miss takes one away. */
export const RUN_TO_LEARN = 3;
/** The days until a learned skill comes back, after each further success. */
const INTERVALS = [1, 3, 7, 21];
const MISSES_FOR_POINTER = 2;
/** A skill is judged by so many of its latest results. */
const JUDGED_BY = 5;

/** Where a player stands with each skill, in the order of the course. */
export function masteriesOf(
  { results, begun }: Learner,
  today: string,
): Mastery[] {
  // A result from a clock that was set ahead counts as long past, so that its skill comes due.
  const longAgo = addDays(today, -Math.max(...INTERVALS));
  const dated = results.map((result) =>
    result.date > today ? { ...result, date: longAgo } : result
  );
  const bySkill = Map.groupBy(dated, ({ skill }) => skill);
  const masteries = SKILLS.map((skill) => {
    const fresh = { skill, run: 0, misses: 0 };
    const start: Mastery = begun.has(skill.id)
      ? { ...fresh, state: "learning", due: today, needsPointer: false }
      : { ...fresh, state: "new", needsPointer: true };
    return (bySkill.get(skill.id) ?? []).reduce(after, start);
  });
  const isLearned = (id?: string): boolean =>
    masteries.some(({ skill, state }) =>
      skill.id === id && state === "learned"
    );
  return masteries.map((mastery) =>
    mastery.state === "learned" && isLearned(mastery.skill.outgrownWith)
      ? { ...mastery, due: undefined }
      : mastery
  );
}

function after(
  before: Mastery,
  { date, pointed, right }: PracticeResult,
): Mastery {
  const isLearned = before.state === "learned";
  // Extra practice of a learned skill does not put its next turn off.
  if (isLearned && (pointed || (right && date < before.due!))) return before;
  const reset = { due: date, needsPointer: false, isQuick: false };
  const learning: Mastery = { ...before, ...reset, state: "learning" };
  const { isLearnedByOneSuccess, isLearnedFromItsLesson } = before.skill;
  if (pointed && !(right && isLearnedFromItsLesson)) {
    return { ...learning, isQuick: right && before.state === "new" };
  }
  if (!right) {
    const misses = before.misses + 1;
    const run = clamped(before.run - 1, 0, RUN_TO_LEARN - 1);
    const needsPointer = misses >= MISSES_FOR_POINTER;
    return { ...learning, run, misses, needsPointer };
  }
  const isEnough = before.isQuick || isLearnedByOneSuccess ||
    isLearnedFromItsLesson;
  const run = Math.max(before.run + 1, isEnough ? RUN_TO_LEARN : 0);
  if (run < RUN_TO_LEARN) return { ...learning, run, misses: 0 };
  const days = INTERVALS[Math.min(run - RUN_TO_LEARN, INTERVALS.length - 1)];
  const due = addDays(date, days);
  return { ...learning, run, misses: 0, state: "learned", due };
}

/** How many days in a row have had practice, up to today. */
export function daysInARow({ results }: Learner, today: string): number {
  const days = new Map(results.map(({ date }) => [date, true]));
  return streaksOf(dayByDay(days, today)).streak;
}

/** Of the skills that are being learned, the one with the most misses lately. */
export function weakestSkill(
  learner: Learner,
  today: string,
): Skill | undefined {
  const { results } = learner;
  const missesIn = ({ id }: Skill): number =>
    results.filter(({ skill, pointed }) => skill === id && !pointed)
      .slice(-JUDGED_BY).filter(({ right }) => !right).length;
  return masteriesOf(learner, today).filter(({ state }) => state === "learning")
    .map(({ skill }) => skill).filter(missesIn)
    .sort((a, b) => missesIn(b) - missesIn(a))[0];
}
