import type { Lesson, Review } from "../coach/grading.ts";
import { endsInWin } from "../rules/move.ts";
import { sum } from "../support/lists.ts";
import { counted } from "../support/words.ts";

/** A move with the first skill or more has little to teach. A game that averages the second was good. */
const STRONG_SKILL = 90;
const GOOD_SKILL = 75;

/** Sums up a review's marks. */
export function verdictOn({ moves }: Review): string {
  const mean = (mark: "skill" | "luck"): number =>
    Math.round(sum(moves.map((move) => move[mark])) / moves.length);
  const skills = moves.map(({ skill }) => skill);
  const lowest = Math.min(...skills);
  const remark = lowest === 100
    ? "Flawless: every guess was as good as Expert's."
    : lowest >= STRONG_SKILL
    ? "Strong play all the way."
    : `${mean("skill") >= GOOD_SKILL ? "Good play. " : ""}Move ${
      skills.indexOf(lowest) + 1
    } has the most to teach.`;
  return `Skill ${mean("skill")}, luck ${mean("luck")}. ${remark}`;
}

/** Sets a game's length beside Expert's for the same secret. */
export function comparisonWithExpert(
  { rules, moves, expertGuesses }: Review,
): string {
  const expert = `Expert would have needed ${counted(expertGuesses, "guess")}`;
  if (!endsInWin(rules, moves)) return `${expert} for this secret.`;
  const lead = expertGuesses - moves.length;
  if (lead === 0) return `${expert}, just like you.`;
  return `${expert}; you ${
    lead > 0 ? "did it in just" : "took"
  } ${moves.length}.`;
}

/** Says in a few words why the better guess is better. */
export function describeLesson(lesson: Lesson): string {
  switch (lesson.kind) {
    case "lastRound":
      return "could win, and it was the last round";
    case "couldWin":
      return "tells as much, and could win at once";
    case "groups":
      return `wins in time for ${
        counted(lesson.best, "secret")
      }, yours for ${lesson.played}`;
    case "bits":
      return `splits the codes better (${lesson.best.toFixed(2)} bits to ${
        lesson.played.toFixed(2)
      })`;
  }
}
