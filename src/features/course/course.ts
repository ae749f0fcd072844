import { loadJudge } from "../../coach/judge.ts";
import { isReviewable } from "../../game/modes.ts";
import { didYouMean } from "../../session/flags.ts";
import { chooseOrGoBack } from "../../session/questions.ts";
import type { Session } from "../../session/session.ts";
import type { Settings } from "../../session/settings.ts";
import { Candidates } from "../../solver/mod.ts";
import { toLog } from "../../storage/stored_game.ts";
import { InputError, notBoth, unlessRefused } from "../../support/errors.ts";
import { capitalized, folded, listed } from "../../support/words.ts";
import { BACK, type Choice, keyed, type Page } from "../../ui/screen.ts";
import { coursePage } from "./course_page.ts";
import type { Skill } from "./exercise.ts";
import { ownPosition } from "./guessing.ts";
import { masteriesOf, type Mastery, type PracticeResult } from "./mastery.ts";
import { learnerOf } from "./practice_log.ts";
import { type Assignment, roundFor } from "./round.ts";
import { SKILLS } from "./skills.ts";
import { Teacher } from "./teaching.ts";

/** Plays a round of practice, or the lesson that `--lesson` names. With `--json` it only lists the skills. */
export default async function learn(
  settings: Settings,
  session: Session,
): Promise<void> {
  const { lesson, json } = session.flags;
  if (json && lesson) throw notBoth("json", "lesson");
  if (json) return session.printJson(courseJson(session));
  const skill = lesson && skillNamed(lesson);
  await session.goLive();
  await (skill
    ? new Teacher(settings, session).teachEach(skillsFrom(skill))
    : openCourse(settings, session));
}

function skillsFrom(first: Skill): Skill[] {
  return SKILLS.slice(SKILLS.indexOf(first));
}

function skillNamed(text: string): Skill {
  const skill = SKILLS.find(({ id }, i) =>
    [id, `${i + 1}`].includes(folded(text))
  );
  if (skill) return skill;
  const ids = SKILLS.map(({ id }) => id);
  const choices = `1 to ${SKILLS.length}, or a name: ${listed(ids, "or")}`;
  throw new InputError(`${didYouMean(text, ids)}--lesson must be ${choices}.`);
}

function courseJson(session: Session): object {
  const learner = learnerOf(session);
  const today = session.today;
  const masteries = masteriesOf(learner, today);
  const skills = roundFor(learner, today).map(({ skill }) => skill);
  const next = [...new Set(skills)].filter((skill) => SKILLS.includes(skill));
  const toJson = ({ skill: { id, title }, state, due }: Mastery): object => ({
    id,
    title,
    state,
    due: due ?? null,
  });
  return { skills: masteries.map(toJson), next: next.map(({ id }) => id) };
}

/** So many of the latest games are searched for a position to practise. */
const GAMES_SEARCHED = 3;

/** Plays a round of practice, and then shows the course until the player leaves it. */
export async function openCourse(
  settings: Settings,
  session: Session,
): Promise<void> {
  const teacher = new Teacher(settings, session);
  const round = async (): Promise<PracticeResult[]> => {
    const own = await ownTask(session);
    return teacher.teach((done) =>
      roundFor(teacher.learner, session.today, done, own)
    );
  };
  const lessons = (): Promise<PracticeResult[]> =>
    chooseLesson(teacher, session);
  const offers: Choice<typeof round | undefined>[] = [
    keyed("Enter", "Another round", "It takes five to ten minutes", round),
    keyed("l", "Lessons", "Choose any lesson", lessons),
    { ...BACK, name: "Done", key: "Esc" },
  ];
  for (let visit: typeof round | undefined = round; visit;) {
    const results: PracticeResult[] = await visit();

    const page: Page = ({ columns }) =>
      coursePage(teacher.learner, results, session.today, columns);
    visit = await session.screen.offer(page, offers);
  }
}

async function chooseLesson(
  teacher: Teacher,
  session: Session,
): Promise<PracticeResult[]> {
  const masteries = masteriesOf(learnerOf(session), session.today);
  const choices = masteries.map(({ skill, state }) => ({
    name: skill.title,
    description: state === "new" ? "" : capitalized(state),
    about: skill.idea,
    value: skill,
    preferred: state !== "learned",
  }));
  const skill = await chooseOrGoBack(session, "Which lesson?", choices);
  return skill ? teacher.teachEach(skillsFrom(skill)) : [];
}

/** A position from the latest game that has something to teach, and has not been practised. */
async function ownTask(session: Session): Promise<Assignment | undefined> {
  const practised = new Set(learnerOf(session).results.map(({ game }) => game));
  const games = (await session.pace(session.history.all())).filter(isReviewable)
    .slice(-GAMES_SEARCHED);
  for (const stored of games.filter(({ id }) => !practised.has(id)).reverse()) {
    const log = unlessRefused(() => toLog(stored));
    if (!log) continue;
    const judge = await loadJudge(log.rules, log.consistent);
    const end = Candidates.of(log.rules, log.playerMoves);
    const skill = await session.pace(ownPosition(end, judge));
    if (skill) return { skill, game: log.id };
  }
}
