import { type Judge, loadJudge } from "../../coach/judge.ts";
import { COMMANDS } from "../../play/commands.ts";
import { RULE_SETS } from "../../rules/rule_sets.ts";
import { Rules } from "../../rules/rules.ts";
import type { Session } from "../../session/session.ts";
import type { Settings } from "../../session/settings.ts";
import { reasonOf } from "../../storage/disk.ts";
import { SlideShow } from "../../table/slide_show.ts";
import { Table } from "../../table/table.ts";
import { type Choice, keyed } from "../../ui/screen.ts";
import { lessonIn, practiceIn, type Skill } from "./exercise.ts";
import type { Learner, PracticeResult } from "./mastery.ts";
import { practise, type Practised } from "./practice.ts";
import { addResult, learnerOf } from "./practice_log.ts";
import { type Assignment, lessonTask } from "./round.ts";

/** Takes a player through lessons and exercises, and keeps the results. */
export class Teacher {
  readonly #session: Session;
  readonly #seed: number;
  #exercisesSet = 0;
  readonly #unkept: PracticeResult[] = [];

  constructor({ seed }: Pick<Settings, "seed">, session: Session) {
    this.#session = session;
    this.#seed = seed;
  }

  /** Sets the first task of a plan, which is made anew after each result. Gives the results up to where the player leaves. */
  async teach(
    plan: (done: readonly PracticeResult[]) => Assignment[],
  ): Promise<PracticeResult[]> {
    const results: PracticeResult[] = [];
    for (let tasks = plan(results); tasks.length > 0;) {
      const [task] = tasks;
      if (task.isTaught && !await this.#showLesson(task.skill)) break;
      const place = `${results.length + 1} of ${results.length + tasks.length}`;
      const done = await this.#set(task, place);
      if (!done) break;
      results.push(this.#keep(done.isClean, task));
      tasks = plan(results);
      const next = await done.view.offer(
        offersAfter(done.isSolved, this.#unkept.length === 0, tasks[0]),
      );
      if (next === "leave") break;
      if (next === "more") tasks = [{ ...task, isTaught: false }, ...tasks];
    }
    return results;
  }

  /** Teaches some skills in turn, for as long as the player goes on. */
  teachEach(skills: readonly Skill[]): Promise<PracticeResult[]> {
    return this.teach((done) => {
      const taught = done.map(({ skill }) => skill);
      return skills.filter(({ id }) => !taught.includes(id)).map(lessonTask);
    });
  }

  /** What is stored of the player, with this run's results even where they can't be stored. */
  get learner(): Learner {
    const stored = learnerOf(this.#session);
    return { ...stored, results: [...stored.results, ...this.#unkept] };
  }

  async #showLesson(skill: Skill): Promise<boolean> {
    const session = this.#session;
    const lesson = await session.pace(lessonIn(skill, await bullsJudge()));
    if (!lesson) return true;
    const { position, slides } = lesson;
    const show = new SlideShow(position, slides);
    return (await Table.open(show, session, COMMANDS)).run();
  }

  async #set(
    { skill, isPointed = false }: Assignment,
    subtitle: string,
  ): Promise<Practised | undefined> {
    const turn =
      this.learner.results.filter((result) => result.skill === skill.id).length;
    const seed = `${this.#seed}/${this.#exercisesSet++}`;
    const setting = { isPointed, turn, judge: await bullsJudge() };
    const practice = await this.#session.pace(practiceIn(skill, seed, setting));
    return practise({ ...practice, subtitle }, this.#session);
  }

  #keep(
    right: boolean,
    { skill: { id }, isPointed = false, game }: Assignment,
  ): PracticeResult {
    const session = this.#session;
    const date = session.today;
    const result = { skill: id, date, pointed: isPointed, right, game };
    try {
      addResult(session.folder, result);
    } catch (error) {
      this.#unkept.push(result);
      session.warnOnce(
        `Your progress can't be kept in the data folder: ${reasonOf(error)}.`,
      );
    }
    return result;
  }
}

function bullsJudge(): Promise<Judge> {
  return loadJudge(new Rules(RULE_SETS.bulls));
}

function offersAfter(
  isSolved: boolean,
  isKept: boolean,
  following?: Assignment,
): Choice<string>[] {
  const [nextKey, moreKey] = isSolved ? ["Enter", "m"] : ["n", "Enter"];
  const next = following?.isTaught && !following.skill.isLong
    ? "Next lesson"
    : "Next";
  const name = following ? next : "Finish";
  const fate = isKept ? "is kept" : "could not be kept";
  const leave = keyed("Esc", "Leave", `Your progress ${fate}`, "leave");
  return [
    keyed(nextKey, name, following?.skill.title ?? "", "next"),
    keyed(moreKey, "More", "Another exercise like this one", "more"),
    { ...leave, isCancel: true },
  ];
}
