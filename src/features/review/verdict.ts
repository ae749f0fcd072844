import { bold } from "@std/fmt/colors";
import {
  type GradedMove,
  gradeMoves,
  type MoveMark,
} from "../../coach/grading.ts";
import { IDEAS } from "../../coach/ideas.ts";
import { amber } from "../../session/game_colors.ts";
import type { Advisor, Appraiser, Candidates } from "../../solver/mod.ts";
import { sum, withoutGaps } from "../../support/lists.ts";
import type { Steps } from "../../support/steps.ts";
import type { Postscript } from "../../table/view.ts";
import type { Figure } from "../../ui/content.ts";
import { caution } from "../../ui/palette.ts";
import type { Skill } from "../course/exercise.ts";
import { SKILLS } from "../course/skills.ts";

/** How much each mark weighs against a game. */
const FAULTS: Readonly<Record<MoveMark, number>> = {
  best: 0,
  good: 0,
  slip: 1,
  blunder: 3,
};

/** The grades, each with the most faults that it allows. */
const GRADES = [
  { name: "flawless", stars: "★★★", mostFaults: 0 },
  { name: "sound", stars: "★★☆", mostFaults: 2 },
  { name: "shaky", stars: "★☆☆", mostFaults: Infinity },
];

function faultsIn(moves: readonly GradedMove[]): number {
  return sum(moves.map(({ mark }) => FAULTS[mark]));
}

/** The grade of a game's play. Luck has no part in it. */
export function gradeOf(moves: readonly GradedMove[]): typeof GRADES[number] {
  return GRADES.find(({ mostFaults }) => faultsIn(moves) <= mostFaults)!;
}

/** The grade of a game's play, with its stars where those can be drawn. */
export function gradeLine(moves: readonly GradedMove[]): Figure {
  const { name, stars } = gradeOf(moves);
  return {
    drawn: [`Play ${amber(stars)} ${name}`],
    told: [`Your play was ${name}.`],
  };
}

export function drawMoveMark(mark: MoveMark): string {
  return FAULTS[mark] > 0 ? caution("▌") + bold(mark) : ` ${mark}`;
}

/** The habit whose lack weighed most in a game, with the skill that teaches it. */
export function habitOf(
  moves: readonly GradedMove[],
): { advice: string; skill: Skill } | undefined {
  const habits = SKILLS.map((skill) => {
    const faults = moves.filter(({ idea }) =>
      idea && IDEAS[idea.id].skill === skill.id
    );
    return { skill, faults };
  });
  // Of two that weigh the same, the one that the course teaches first is worth more.
  const [{ skill, faults: [fault] }] = habits.sort((a, b) =>
    faultsIn(b.faults) - faultsIn(a.faults)
  );
  return fault && { advice: IDEAS[fault.idea!.id].habit, skill };
}

/** One thing that was done well, and one habit to work on. */
export function adviceOn(moves: readonly GradedMove[]): string[] {
  // Any first move will do, so it is praised last.
  const [first, ...later] = moves;
  const best = later.filter(({ mark }) => mark === "best");
  const praised = [...best, ...later, first].find(({ mark }) => !FAULTS[mark]);
  const habit = habitOf(moves);
  const done = praised &&
    `move ${moves.indexOf(praised) + 1} ${praised.merit}.`;
  const lesson = `Learn has the lesson "${habit?.skill.title}".`;
  return withoutGaps([
    done && `${bold("Well done:")} ${done}`,
    habit && `${bold("To work on:")} ${habit.advice}. ${lesson}`,
  ]);
}

/** Grades a game for its finished board. */
export function* postscriptOf(
  played: Candidates,
  advisor: Advisor,
  appraiser: Appraiser,
): Steps<Postscript> {
  const { moves } = yield* gradeMoves(played, advisor, appraiser);
  return {
    grade: gradeLine(moves),
    remarks: moves.map(({ mark }) => drawMoveMark(mark)),
    lines: adviceOn(moves),
  };
}
