import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import type {
  Exercise,
  GuidedGame,
  Skill,
} from "../../../src/features/course/exercise.ts";
import { levelSkill } from "../../../src/features/course/fitting.ts";
import {
  addResult,
  readLearner,
} from "../../../src/features/course/practice_log.ts";
import { FIRST_GAME } from "../../../src/features/course/skills.ts";
import { type Fact, factJson, opposite } from "../../../src/reasoning/fact.ts";
import { Knowledge } from "../../../src/reasoning/knowledge.ts";
import { nextStep } from "../../../src/reasoning/proof.ts";
import { formatCode } from "../../../src/rules/code.ts";
import { formatReply, replyCounts } from "../../../src/rules/reply.ts";
import { InputError } from "../../../src/support/errors.ts";
import { range } from "../../../src/support/lists.ts";
import { complete } from "../../../src/support/steps.ts";
import { numberWord } from "../../../src/support/words.ts";
import {
  answerTo,
  codesThatFit,
  exerciseIn,
  explains,
  skillOf,
  stepOf,
  verdictOn,
} from "../../support/answers.ts";
import { appTest } from "../../support/app.ts";
import { holds } from "../../support/proofs.ts";
import { bulls, naiveCodes, naiveReply } from "../../support/rules.ts";
import { windowTest } from "../../support/window.ts";
import {
  assertDoesNotSay,
  assertSays,
  find,
  findAll,
  MESSAGES,
} from "../../wording/messages.ts";

const SEEDS = ["a", "b", "c"];
const exercisesIn = (skill: Skill, isPointed = false) =>
  SEEDS.map((seed) => exerciseIn(skill, seed, isPointed));
const accepted = (exercise: Exercise, answers: string[]) =>
  answers.filter((answer) => verdictOn(exercise, answer).isRight);

/** The two codes of an exercise that asks for a reply, which its text must name. */
function codesToScore({ rules, question, openSecret, text }: Exercise) {
  assert(question.kind === "reply");
  const secret = formatCode(rules, openSecret!);
  const guess = formatCode(rules, question.guess);
  assertSays(text.join(" "), secret, guess);
  return { secret, guess };
}

Deno.test("a reply exercise takes the true reply and no other", () => {
  const replies = [
    "0b0c",
    "0b1c",
    "0b2c",
    "0b3c",
    "1b0c",
    "1b1c",
    "1b2c",
    "2b0c",
    "2b1c",
    "2b2c",
    "3b0c",
  ];
  for (const id of ["reply", "repeats"]) {
    for (const exercise of exercisesIn(skillOf(id))) {
      assertEquals(accepted(exercise, replies), answerTo(exercise));
    }
  }
});

Deno.test("a wrong reply is told which count is off, and why", () => {
  for (const exercise of exercisesIn(skillOf("reply"), true)) {
    const { secret, guess } = codesToScore(exercise);
    const placed = [...guess].filter((digit, i) => secret[i] === digit);
    const others = [...guess].filter((digit) => !placed.includes(digit));
    for (
      const [given, name, digits] of [
        ["0b0c", "bulls", placed],
        [`${placed.length}b0c`, "cows", others],
      ] as const
    ) {
      const { text } = verdictOn(exercise, given);
      assertEquals(find(text, MESSAGES.countAgain), [name]);
      assertEquals(text.match(/\d/g), digits);
    }
  }
});

Deno.test("the first reply has a bull, a cow and a miss, and later ones vary", () => {
  const later = range(12).map((seed) =>
    answerTo(exerciseIn(skillOf("reply"), `${seed}`, false))[0]
  );
  assert(new Set(later).size >= 5, `${later}`);
  for (const exercise of exercisesIn(skillOf("reply"), true)) {
    assertMatch(answerTo(exercise)[0], /^(1b1c|1b2c|2b1c)$/);
  }
});

Deno.test("a reply with repeats goes wrong if a peg is matched twice", () => {
  for (const exercise of exercisesIn(skillOf("repeats"))) {
    const { secret, guess } = codesToScore(exercise);
    const [black, white] = answerTo(exercise)[0].match(/\d/g)!.map(Number);
    assert(
      [...guess].filter((peg) => secret.includes(peg)).length > black + white,
    );
  }
});

const TECHNIQUE_OF = {
  notes: "count",
  count: "count",
  "no-bulls": "count",
  bulls: "count",
  last: "last",
  "bull-or-out": "bull-or-out",
  compare: "compare",
  "add-up": "add-up",
  suppose: "suppose",
  copies: "count",
};

for (const [id, technique] of Object.entries(TECHNIQUE_OF)) {
  Deno.test(`an exercise in ${id} needs that step, and takes any true notes that have it`, () => {
    for (const exercise of exercisesIn(skillOf(id), true)) {
      const { rules, clues: moves, notes } = exercise;
      const step = complete(
        nextStep({ rules, moves, noun: "clue" }, Knowledge.of(rules, notes)),
      )!;
      assertEquals([step.technique, step.facts], [
        technique,
        stepOf(exercise).facts,
      ]);

      const codes = codesThatFit(exercise);
      const isTrue = (fact: Fact) =>
        codes.every((code) => holds(factJson(rules, fact), code));
      assert([...notes!, ...step.facts].every(isTrue));
      const placings = range(rules.symbols.length).flatMap((symbol) =>
        [undefined, ...range(4)].flatMap((place) =>
          [true, false].map((present) => ({ symbol, place, present }))
        )
      );
      const truths = placings.filter(isTrue);
      const hunch = placings.find((fact) =>
        !isTrue(fact) && !isTrue(opposite(fact))
      );
      const untrue = opposite(step.facts[0]);
      const answers = [step.facts, [...truths, ...step.facts], [untrue], [
        ...step.facts,
        hunch ?? untrue,
      ]];
      assertThrows(() => verdictOn(exercise, []), InputError);
      assertEquals(answers.map((facts) => verdictOn(exercise, facts).isRight), [
        true,
        true,
        false,
        false,
      ]);
    }
  });
}

Deno.test("with nothing pointed out, no clue is lit or named", () => {
  for (const { pointer, text } of exercisesIn(skillOf("compare"))) {
    assertEquals(pointer, undefined);
    assertDoesNotSay(text.join(" "), MESSAGES.anyClueNumber);
  }
});

Deno.test("an answer with only a part of what follows does not pass", () => {
  const exercise = exerciseIn(skillOf("notes"));
  const [first, ...rest] = stepOf(exercise).facts;
  // It is no miss either, so the player is only asked to go on.
  assertThrows(() => verdictOn(exercise, rest), InputError, "one more");
  assertThrows(
    () => verdictOn(exercise, `${first.symbol}`),
    InputError,
    "three more",
  );
});

Deno.test("a question is answered by typing the symbols that it asks for, and its answers vary", () => {
  for (const id of Object.keys(TECHNIQUE_OF)) {
    const kinds = new Set<boolean>();
    for (const turn of range(4)) {
      const exercise = exerciseIn(skillOf(id), `${turn}`, false, turn);
      const { rules, notes, text: [text] } = exercise;
      const [count = "one", verb, where] = find(text, MESSAGES.question);
      const place = ["first", "second", "third", "fourth"].findIndex((word) =>
        where.includes(word)
      );
      const times = where.includes("three")
        ? 3
        : where.includes("twice")
        ? 2
        : 1;
      const isSo = (symbol: string, code: string) => {
        const copies = code.split(symbol).length - 1;
        if (where.includes("more than")) return copies <= times;
        return (place < 0 ? copies >= times : code[place] === symbol) ===
          (verb === "must");
      };
      const codes = codesThatFit(exercise);

      const noted = naiveCodes(rules).filter((code) =>
        notes!.every((fact) => holds(factJson(rules, fact), code))
      );
      const certain = [...rules.symbols].filter((symbol) =>
        codes.every((code) => isSo(symbol, code))
      );
      const news = certain.filter((symbol) =>
        !noted.every((code) => isSo(symbol, code))
      );
      // What is last for a place follows from the notes alone.
      const answer = (id === "last" ? certain : news).slice(
        -range(9).map(numberWord).indexOf(count),
      );
      for (const joint of ["", " ", ", ", " and "]) {
        assert(
          verdictOn(exercise, answer.join(joint)).isRight,
          `${text} ${answer}`,
        );
      }
      const other = [...rules.symbols].find((symbol) =>
        !certain.includes(symbol)
      )!;
      assert(!verdictOn(exercise, [...answer, other].join("")).isRight);
      kinds.add(verb === "must");
    }
    if (["count", "compare", "add-up", "suppose"].includes(id)) {
      assertEquals(kinds.size, 2);
    }
  }
});

Deno.test("a second guess that follows the lesson's rule is always accepted", () => {
  for (const exercise of exercisesIn(skillOf("second-guess"))) {
    const [{ guess, reply }] = exercise.clues;
    const [right, moved] = replyCounts(bulls, reply);
    const like = right > 0 ? "1b1c" : moved > 0 ? "0b2c" : "0b0c";
    const following = naiveCodes(bulls).filter((code) =>
      naiveReply(bulls, formatCode(bulls, guess), code) === like
    );
    assertEquals(accepted(exercise, following), following);
    assertEquals(accepted(exercise, [formatCode(bulls, guess)]), []);
  }
});

appTest(
  "a whole game that is lost though every guess fitted is passed",
  async (box) => {
    const secret = formatCode(
      bulls,
      (exerciseIn(skillOf("game")) as unknown as GuidedGame).secret,
    );
    // This looks for seven guesses that each fit, and none of which wins.
    const unlucky = (codes: string[], left: number): string[] | undefined => {
      if (left === 0) return [];
      for (
        const guess of codes.filter((code) => code !== secret).slice(0, 12)
      ) {
        const reply = naiveReply(bulls, guess, secret);
        const rest = unlucky(
          codes.filter((code) => naiveReply(bulls, guess, code) === reply),
          left - 1,
        );
        if (rest) return [guess, ...rest];
      }
    };
    await box.run(
      "learn --lesson game --seed 1",
      unlucky(naiveCodes(bulls), 7)!,
    );
    await box.run("learn --lesson game --seed 1", "/giveup");
    assertEquals(readLearner(box.disk).results.map(({ right }) => right), [
      true,
      false,
    ]);
  },
);

Deno.test("an exercise in fitting takes exactly the codes that fit, which few do", () => {
  const skills = [
    ...["fit", "pegs", "letters"].map(skillOf),
    levelSkill(1),
    levelSkill(2),
  ];
  for (const skill of skills) {
    const exercise = exerciseIn(skill, "a");
    const [all, fitting] = [naiveCodes(exercise.rules), codesThatFit(exercise)];
    assertEquals(accepted(exercise, all), fitting);
    assert(fitting.length > 0 && fitting.length < all.length / 4);
    assertEquals(fitting.length === 1, skill.title === levelSkill(2).title);
  }
});

Deno.test("a code that does not fit is told which clue it breaks", () => {
  const exercise = exerciseIn(skillOf("fit"));
  const first = formatCode(bulls, exercise.clues[0].guess);
  assertSays(verdictOn(exercise, first).text, first, "clue 1", "4 bulls");
});

Deno.test("a code to be checked breaks exactly one clue, whose number is the answer", () => {
  const exercises = range(16).map((seed) =>
    exerciseIn(skillOf("fit"), `${seed}`, false, seed)
  );
  const broken = exercises.flatMap((exercise) => {
    const { question, clues } = exercise;
    if (question.kind !== "clue") return [];
    const code = formatCode(bulls, question.guess);
    const numbers = clues.flatMap((clue, i) =>
      explains(bulls, clue, code) ? [] : `${i + 1}`
    );
    assertEquals([numbers.length, accepted(exercise, ["1", "2", "3"])], [
      1,
      numbers,
    ]);
    assertThrows(() => verdictOn(exercise, "4"), InputError, "3");
    return numbers;
  });
  assert(new Set(broken).size > 1);
});

Deno.test("every second guess that keeps the rule is right, and moving the same digits about is not", () => {
  const replies = new Set();
  for (const seed of range(14)) {
    const exercise = exerciseIn(skillOf("second-guess"), `${seed}`);
    const [{ guess, reply }] = exercise.clues;
    const [first, got] = [formatCode(bulls, guess), formatReply(bulls, reply)];
    if (replies.has(got)) continue;
    replies.add(got);
    const wanted = got === "0b0c"
      ? got
      : got.startsWith("0b")
      ? "0b2c"
      : "1b1c";
    const keeping = naiveCodes(bulls).filter((code) =>
      naiveReply(bulls, code, first) === wanted
    );
    const sample = keeping.filter((_, i) => i % 29 === 0);
    assertEquals(
      accepted(exercise, [...sample, first.slice(1) + first[0]]),
      sample,
      got,
    );
  }
  assert(replies.size >= 4);
});

Deno.test("the first game can't be lost by guesses that fit", () => {
  const { rules, consistent } = exerciseIn(FIRST_GAME) as unknown as GuidedGame;
  const longest = (codes: string[], guesses = codes): number =>
    1 + Math.max(...guesses.flatMap((guess) => {
      const groups = Map.groupBy(
        codes.filter((code) => code !== guess),
        (code) => naiveReply(rules, guess, code),
      );
      return [0, ...[...groups.values()].map((group) => longest(group))];
    }));
  assert(consistent && longest(naiveCodes(rules), ["123"]) <= rules.rounds);
});

Deno.test("every other reply exercise asks for a guess, and takes all that earn the reply", () => {
  for (const seed of SEEDS) {
    const exercise = exerciseIn(skillOf("reply"), seed, false, 1);
    const [secret] = find(exercise.text[0], /(\d{4})/);
    const [right, moved] = find(exercise.text[0], /(\d) bulls? and (\d) cow/);
    const codes = naiveCodes(bulls).filter((_, i) => i % 7 === 0);
    const earning = codes.filter((code) =>
      naiveReply(bulls, code, secret) === `${right}b${moved}c`
    );
    assert(earning.length > 0);
    assertEquals(accepted(exercise, codes), earning);
  }
});

appTest("the lesson on splitting is true of its clues", async (box) => {
  const { out } = await box.run("learn --lesson split", "/quit");
  const clues = findAll(out, MESSAGES.clueAsShown);
  const left = naiveCodes(bulls).filter((code) =>
    clues.every(([, guess, right, moved]) =>
      naiveReply(bulls, guess, code) === `${right}b${moved}c`
    )
  );
  assertEquals(left, ["3421", "5421", "7421"]);
  const [probe] = find(out, MESSAGES.probeOfLesson);
  assertEquals(left.map((code) => naiveReply(bulls, probe, code)), [
    "1b0c",
    "0b1c",
    "0b0c",
  ]);
});

Deno.test("a split takes exactly the guesses that tell all its codes apart, and names codes that another does not", () => {
  for (
    const [id, seed] of ["split", "guess"].flatMap((id) =>
      range(4).map((seed) => [id, `${seed}`])
    )
  ) {
    const exercise = exerciseIn(skillOf(id), seed);
    const codes = codesThatFit(exercise);
    assertSays(exercise.text.join(" "), ...codes);
    let accepted = 0;
    for (const guess of naiveCodes(bulls)) {
      const replyOf = (code: string) => naiveReply(bulls, guess, code);
      const { isRight, text } = verdictOn(exercise, guess);
      assertEquals(
        isRight,
        new Set(codes.map(replyOf)).size === codes.length,
        guess,
      );
      assert(!isRight || !codes.includes(guess));
      accepted += Number(isRight);
      const named = text.match(/\d{4}/g)!.slice(1);
      if (!isRight && named.length > 0) {
        assert(named.length > 1 && named.every((code) => codes.includes(code)));
        assertEquals(new Set(named.map(replyOf)).size, 1);
      }
    }
    assert(accepted > 0);
    assert(verdictOn(exercise, /\d{4}/.exec(exercise.solution)![0]).isRight);
  }
});

windowTest(
  "the board does not object to a probe where the lesson asks for one",
  async (open) => {
    const window = await open("learn --lesson split --seed 1");
    const { solution } = exerciseIn(skillOf("split"));
    await window.type(`\r\r\r\r${/\d{4}/.exec(solution)![0]}`);
    assertDoesNotSay(window.text, MESSAGES.ifItWereTheSecret);
    assertSays(await window.type("\r"), MESSAGES.rightAnswer);
  },
);

appTest(
  "a whole game that is lost with a guess that did not fit is a miss",
  async (box) => {
    // After the exercise of its lesson, the game takes any guess.
    const date = "2026-12-25";
    addResult(box.disk, { skill: "game", date, pointed: false, right: false });
    await box.run("--seed 1", [
      "progress",
      "weakest",
      ...Array(7).fill("0123"),
    ]);
    assertEquals(readLearner(box.disk).results.map(({ right }) => right), [
      false,
      false,
    ]);
  },
);
