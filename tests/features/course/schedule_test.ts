import { assert, assertEquals } from "@std/assert";
import fc from "fast-check";
import { levelOf } from "../../../src/features/course/fitting.ts";
import {
  daysInARow,
  masteriesOf,
  type PracticeResult,
  weakestSkill,
} from "../../../src/features/course/mastery.ts";
import { roundFor } from "../../../src/features/course/round.ts";
import { SHORT_GAME, SKILLS } from "../../../src/features/course/skills.ts";
import { addDays } from "../../../src/support/dates.ts";
import { range, withoutGaps } from "../../../src/support/lists.ts";
import { Random } from "../../../src/support/random.ts";
import { forAll } from "../../support/rules.ts";

const START = "2026-12-25";

/** Takes a learner through some days, a round a day, and gives the learner and the results after each. */
function practise(days: number[], isRight: () => boolean) {
  let learner = learnerWith();
  return days.map((day) => {
    const [date, done] = [addDays(START, day), [] as PracticeResult[]];
    for (let task; (task = roundFor(learner, date, done)[0]);) {
      done.push({
        skill: task.skill.id,
        date,
        pointed: !!task.isPointed,
        right: isRight(),
      });
      learner = learnerWith(...learner.results, done.at(-1)!);
    }
    assert(
      done.length > 0 && done.length <= 10,
      `${done.length} on day ${day}`,
    );
    assert(done.at(-1)!.skill.endsWith("game"));
    const learned = masteriesOf(learner, date).filter(({ state }) =>
      state === "learned"
    ).map(({ skill }) => skill.id);
    return { learner, done, learned };
  });
}

const GAMES = "reply notes count fit game split second-guess".split(" ");
const roundsForGames = (rounds: { learned: string[] }[]) =>
  1 +
    rounds.findIndex(({ learned }) =>
      GAMES.every((id) => learned.includes(id))
    ) || Infinity;

const result = (skill: string, day: number, right = true, pointed = false) => ({
  skill,
  date: addDays(START, day),
  pointed,
  right,
});
const learnerWith = (...results: PracticeResult[]) => ({
  results,
  begun: new Set<string>(),
});
const masteryAfter = (...results: PracticeResult[]) =>
  masteriesOf(learnerWith(...results), addDays(START, 100))[0];
const LEARNED = range(3).map(() => result("reply", 0));

Deno.test("a learned skill comes back after 1, 3, 7 and 21 days, and at once after a miss", () => {
  const days = [1, 4, 11, 32, 53];
  const dues = days.map((_, i) =>
    masteryAfter(
      ...LEARNED,
      ...days.slice(0, i).map((day) => result("reply", day)),
    ).due
  );
  assertEquals(dues, days.map((day) => addDays(START, day)));
  assertEquals(masteryAfter(...LEARNED, result("reply", 0)).due, dues[0]);
  const missed = [...LEARNED, result("reply", 1), result("reply", 4, false)];
  assertEquals(masteryAfter(...missed).due, addDays(START, 4));
  assertEquals(
    masteryAfter(...missed, result("reply", 5)).due,
    addDays(START, 6),
  );
});

Deno.test("the level rises with a success and falls with a miss, but never below 1", () => {
  const after = (marks: string) =>
    levelOf(
      learnerWith(
        result("reply", 0),
        ...[...marks].map((mark) => result("level", 0, mark === "+")),
      ),
    );
  assertEquals(["", "++", "++-", "---+"].map(after), [1, 3, 2, 2]);
});

Deno.test("the weakest skill has the most misses among its last five", () => {
  const tries = (id: string, marks: string) =>
    [...marks].map((mark) => result(id, 0, mark === "+"));
  const learner = learnerWith(
    ...tries("reply", "---++++"),
    ...tries("fit", "+--+"),
    ...range(3).map(() => result("notes", 0, false, true)),
  );
  assertEquals([
    weakestSkill(learner, "2026-12-25")?.id,
    weakestSkill(learnerWith(...LEARNED), "2026-12-25"),
  ], ["fit", undefined]);
});

Deno.test("a learner who is always right has the Games part in four rounds, all in a fortnight, and then levels", () => {
  assertEquals(SKILLS.slice(0, 7).map(({ id }) => id), GAMES);
  for (const days of [range(40), range(40).map(() => 0)]) {
    const rounds = practise(days, () => true);
    assertEquals(rounds[0].done.slice(0, 3).map(({ skill }) => skill), [
      "reply",
      "reply",
      "first-game",
    ]);
    assert(roundsForGames(rounds) <= 4, `${roundsForGames(rounds)}`);
    assertEquals(rounds[13].learned.length, 19);
    assertEquals(levelOf(rounds[39].learner), 10);
  }
});

Deno.test("a learner who misses a third of the exercises has the Games part in ten rounds", () => {
  let count = 0;
  assert(roundsForGames(practise(range(10), () => ++count % 3 > 0)) <= 10);
  const needed = range(40).map((seed) => {
    const random = new Random("misses", seed);
    return roundsForGames(practise(range(14), () => random.below(3) > 0));
  }).sort((a, b) => a - b);
  assert(needed[20] <= 10, `${needed}`);
});

Deno.test("a month away leaves no backlog", () => {
  const rounds = practise([...range(5), 45], () => true);
  const reviews = rounds[5].done.filter(({ skill }) =>
    rounds[4].learned.includes(skill)
  );
  assertEquals(reviews.length, 3);
  assert(rounds[5].learned.length > rounds[4].learned.length);
});

Deno.test("a skill takes one success straight after a faultless lesson, and else three more than its misses", () => {
  const results = {
    "+": result("reply", 0),
    "-": result("reply", 0, false),
    P: result("reply", 0, true, true),
    p: result("reply", 0, false, true),
  };
  const isLearned = (run: string) =>
    masteryAfter(...[...run].map((sign) => results[sign as "+"])).state ===
      "learned";
  assertEquals(
    ["P+", "p+++", "P-+++", "+++", "++-++"].filter((run) => !isLearned(run)),
    [],
  );
  assertEquals(
    ["", "P", "p++", "P-++", "+-++", "P--P++"].filter(isLearned),
    [],
  );
});

Deno.test("whatever three right in a row had made learned stays so", () => {
  const step = fc.record({
    wait: fc.nat(4),
    right: fc.nat(3).map(Boolean),
    pointed: fc.nat(5).map((n) => !n),
  });
  let checked = 0;
  forAll(fc.array(step, { minLength: 3, maxLength: 14 }), 400, (steps) => {
    let [day, run] = [0, 0];
    const results = steps.map(({ wait, right, pointed }) => {
      // By the rule of 0.3, a miss of a learned skill costs one success, and any other miss all.
      if (!pointed) run = right ? run + 1 : run >= 3 ? 2 : 0;
      return result("reply", day += wait, right, pointed);
    });
    if (run < 3) return;
    assertEquals(masteryAfter(...results).state, "learned");
    checked++;
  });
  assert(checked > 50);
});

Deno.test("results from a clock that was ahead put no skill off", () => {
  const ahead = range(3).map(() => result("reply", 400));
  assert(masteryAfter(...ahead).due! <= addDays(START, 100));
});

Deno.test("a missed skill comes first, is pointed out again after two misses, and rests after four tries", () => {
  const first = (misses: number, done = 0) => {
    const learner = learnerWith(
      ...LEARNED,
      result("notes", 0, true, true),
      ...range(misses).map(() => result("count", 0, false)),
    );
    const [{ skill, isPointed, isTaught }] = roundFor(
      learner,
      addDays(START, 1),
      learner.results.slice(learner.results.length - done),
    );
    return withoutGaps([skill.id, isPointed && "pointed", isTaught && "taught"])
      .join(" ");
  };
  assertEquals([first(1), first(2), first(4, 3), first(4, 4)], [
    "count",
    "count pointed",
    "count pointed",
    "reply",
  ]);
});

Deno.test("the streak counts the days in a row with practice, up to yesterday or today", () => {
  const learner = learnerWith(
    ...[0, 2, 3, 3, 4].map((day) => result("reply", day, false)),
  );
  assertEquals(
    [4, 5, 6].map((day) => daysInARow(learner, addDays(START, day))),
    [3, 3, 0],
  );
});

Deno.test("a round reviews three skills at most, the longest overdue first", () => {
  const ids = SKILLS.filter(({ isLong }) => !isLong).slice(0, 5).map(({ id }) =>
    id
  );
  const results = ids.flatMap((id, i) => range(3).map(() => result(id, -i)));
  const learner = learnerWith(result("first-game", -9), ...results);
  const roundOn = (day: number) => roundFor(learner, addDays(START, day));
  const [first, second, third, fourth] = roundOn(1);
  assertEquals(
    [first, second, third].map(({ skill }) => skill.id),
    ids.slice(2).reverse(),
  );
  assertEquals([first.isPointed, fourth.isTaught], [false, true]);
  // The skill that was learned yesterday is due today, and today's is not.
  const lately = learnerWith(result("first-game", -9), ...results.slice(0, 6));
  const [due, fresh] = roundFor(lately, START);
  assertEquals([due.skill.id, fresh.isTaught], [ids[1], true]);
});

Deno.test("a round ends on the player's own game, and then on a quick one", () => {
  const own = { skill: SKILLS[0], game: "a" };
  const done = range(9).map(() => result("reply", 0));
  const rest = (...more: PracticeResult[]) =>
    roundFor(learnerWith(...done), START, [...done, ...more], own);
  const ownResult = { ...result("own-game", 0), game: "a" };
  assertEquals(rest(), [own, { skill: SHORT_GAME }]);
  assertEquals(rest(ownResult), [{ skill: SHORT_GAME }]);
  assertEquals(rest(ownResult, result(SHORT_GAME.id, 0)), []);
});

Deno.test("a skill that has been outgrown no longer comes back", () => {
  const days = practise(range(60), () => true);
  const setIn = (from: number, to?: number) =>
    days.slice(from, to).flatMap(({ done }) => done.map(({ skill }) => skill));
  for (const id of ["reply", "notes", "count", "no-bulls"]) {
    assert(setIn(0, 14).includes(id) && !setIn(14).includes(id), id);
  }
  assert(setIn(14).includes("fit"));
});

Deno.test("the weakest skill is one that is still being learned, by its recent misses", () => {
  const misses = (id: string, count: number) =>
    range(count).map(() => result(id, 0, false));
  const weakestOf = (...results: PracticeResult[][]) =>
    weakestSkill(learnerWith(...results.flat()), START)?.id;
  assertEquals(weakestOf(misses("count", 1), misses("fit", 2)), "fit");
  assertEquals(weakestOf(misses("count", 5), misses("fit", 9)), "count");
  assertEquals(weakestOf(misses("reply", 2), LEARNED, misses("fit", 1)), "fit");
});

Deno.test("the rules are taught first, even after a later lesson", () => {
  const [first] = roundFor(
    learnerWith({ ...result("fit", 0), pointed: true }),
    START,
  );
  assertEquals([first.skill.id, first.isTaught], ["reply", true]);
});
