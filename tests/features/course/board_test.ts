// How lessons and exercises behave on the live board.

import { assert, assertEquals, assertMatch } from "@std/assert";
import { formatCode } from "../../../src/rules/code.ts";
import {
  answerTo,
  codesThatFit,
  exerciseIn,
  skillOf,
} from "../../support/answers.ts";
import { windowTest } from "../../support/window.ts";
import { assertSays, findAll, MESSAGES, says } from "../../wording/messages.ts";

const LEARN = "learn --seed 1";

windowTest(
  "a click on a reply that can't be corrected does nothing",
  async (open) => {
    const window = await open(LEARN);
    const before = window.text;
    assertEquals(await window.click(/^ +1 .*(●) ○/), before);
  },
);

windowTest(
  "a note made during a lesson leaves the lesson in view",
  async (open) => {
    const window = await open("learn --lesson notes");
    const opening = skillOf("notes").idea.split(" ").slice(0, 5).join(" ");
    for (const keys of ["/in 1\r", "/undo\r"]) {
      assertSays(await window.type(keys), MESSAGES.lesson, opening);
    }
  },
);

windowTest("the row of a right answer stays on the board", async (open) => {
  const scoring = await open(LEARN);
  const { rules, question } = exerciseIn(skillOf("reply"));
  assert(question.kind === "reply");
  const guess = formatCode(rules, question.guess);
  assertSays(
    await scoring.type(`\r${answerTo(exerciseIn(skillOf("reply")))[0]}\r`),
    RegExp(`${[...guess].join(" +\\S?")} +● `),
    MESSAGES.rightAnswer,
  );

  const exercise = exerciseIn(skillOf("fit"));
  const [code] = codesThatFit(exercise);
  const fitting = await open("learn --lesson fit --seed 1");
  for (let slides = 0; !says(fitting.text, exercise.text[0]); slides++) {
    assert(slides < 20, fitting.text);
    await fitting.type("\r");
  }
  assertSays(await fitting.type(`${code}\r`), MESSAGES.rightAnswer);
  assertMatch(fitting.text, RegExp(`^ +${[...code].join(" +")}\\b`, "m"));
});

windowTest("a guess that is handed back is explained once", async (open) => {
  const window = await open("learn --lesson game --seed 1");
  await window.type("1234\r1234\r");
  assertEquals(findAll(window.text, MESSAGES.ifItWereTheSecret).length, 1);
});
