import { daysBetween } from "../../support/dates.ts";
import { sum, withoutGaps } from "../../support/lists.ts";
import type { Skill } from "./exercise.ts";
import { levelOf, levelSkill } from "./fitting.ts";
import {
  type Learner,
  masteriesOf,
  type Mastery,
  type PracticeResult,
  RUN_TO_LEARN,
} from "./mastery.ts";
import { FIRST_GAME, SHORT_GAME, SKILLS, WHOLE_GAME } from "./skills.ts";

/** One exercise of a round. */
export interface Assignment {
  readonly skill: Skill;
  /** Whether the exercise says which replies to look at. */
  readonly isPointed?: boolean;
  /** Whether the skill's lesson comes before it. */
  readonly isTaught?: boolean;
  /** The id of the player's own game that it comes from. */
  readonly game?: string;
}

/** A round lasts about as long as this many exercises. */
const ROUND_LENGTH = 9;
/** A whole game counts as this many exercises. */
const GAME_LENGTH = 3;
/** So many exercises go to what is learned already. The rest waits, so that a long break makes no backlog. */
const MOST_REVIEWS = 3;
/** After so many tries in one round, a skill rests until the next. */
const MOST_TRIES = 4;
const MOST_GAMES = 2;

/** Past the last skill, a round has this many exercises at the player's level. */
const AT_LEVEL = 3;

/** A skill's lesson, and an exercise with the clues pointed out. */
export function lessonTask(skill: Skill): Assignment {
  return { skill, isPointed: true, isTaught: true };
}

/** What is left of a round, if all of it goes well. `done` are the learner's latest results, those of this round. */
export function roundFor(
  learner: Learner,
  today: string,
  done: readonly PracticeResult[] = [],
  own?: Assignment,
): Assignment[] {
  const task = nextTask(learner, today, done);
  if (!task) return closingTasks(done, own);
  const { skill, isPointed: pointed = false } = task;
  const result = { skill: skill.id, date: today, pointed, right: true };
  const results = [...learner.results, result];
  return [
    task,
    ...roundFor({ ...learner, results }, today, [...done, result], own),
  ];
}

/** A round ends with a position from the player's own game if there is one, and then with a short game. */
function closingTasks(
  done: readonly PracticeResult[],
  own?: Assignment,
): Assignment[] {
  const last = done.at(-1)?.skill;
  const hasJustPlayed = [SHORT_GAME, FIRST_GAME, WHOLE_GAME].some(({ id }) =>
    id === last
  );
  const isOwnDue = !!own && !done.some(({ game }) => game);
  return withoutGaps([
    isOwnDue && own,
    (isOwnDue || !hasJustPlayed) && { skill: SHORT_GAME },
  ]);
}

/** First what was missed or begun, then a few reviews, and then new skills for as long as there is time. */
function nextTask(
  learner: Learner,
  today: string,
  done: readonly PracticeResult[],
): Assignment | undefined {
  const tries = ({ id }: Skill): number =>
    done.filter(({ skill }) => skill === id).length;
  const masteries = masteriesOf(learner, today);
  const long = [FIRST_GAME, ...SKILLS].filter(({ isLong }) => isLong);
  if (done.length + (GAME_LENGTH - 1) * sum(long.map(tries)) >= ROUND_LENGTH) {
    return undefined;
  }
  const byState = Object.groupBy(masteries, ({ state }) => state);
  const { learning = [], learned = [], new: [fresh] = [] } = byState;
  // Someone who has taken a later lesson after a lost game still needs the rules first.
  if (fresh?.skill === SKILLS[0]) return lessonTask(fresh.skill);
  const unsettled = learning.filter(({ skill }) =>
    tries(skill) < (skill.isLong ? MOST_GAMES : MOST_TRIES)
  )
    .sort((a, b) =>
      tries(b.skill) - tries(a.skill) ||
      Math.sign(b.misses) - Math.sign(a.misses)
    );
  if (unsettled.length > 0) return taskFor(unsettled[0]);
  // A newcomer gets a whole small game as soon as replies make sense.
  const hasPlayed = learner.results.some(({ skill }) =>
    skill === FIRST_GAME.id
  );
  if (fresh?.skill === SKILLS[1] && !hasPlayed) {
    return { skill: FIRST_GAME, isPointed: true };
  }
  const [due] = learned.filter(({ due }) => due && due <= today).sort((a, b) =>
    daysBetween(b.due!, a.due!)
  );
  const reviews =
    learned.filter(({ skill, run }) => tries(skill) === 1 && run > RUN_TO_LEARN)
      .length;
  if (due && reviews < MOST_REVIEWS) return taskFor(due);
  if (fresh) return lessonTask(fresh.skill);
  const skill = levelSkill(levelOf(learner));
  return tries(skill) < AT_LEVEL ? { skill } : undefined;
}

function taskFor({ skill, needsPointer }: Mastery): Assignment {
  return { skill, isPointed: needsPointer };
}
