// How lessons and exercises behave on the live board.

import { assertEquals, assertMatch } from "@std/assert";
import { codesThatFit, exerciseIn, skillOf } from "../../support/answers.ts";
import { windowTest } from "../../support/window.ts";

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
    for (const keys of ["/in 1\r", "/undo\r"]) {
      assertMatch(await window.type(keys), /Lesson[^]*the secret is hidden/);
    }
  },
);

windowTest("the row of a right answer stays on the board", async (open) => {
  const scoring = await open(LEARN);
  const [, guess] = /the guess (\d+)/.exec(await scoring.type("\r"))!;
  assertMatch(
    await scoring.type("11\r"),
    RegExp(`${[...guess].join(" +\\S?")} +● ○ · ·[^]*Right!`),
  );
  const code = codesThatFit(exerciseIn(skillOf("fit")))[0];
  const fitting = await open("learn --lesson fit --seed 1");
  while (!fitting.text.includes("Type any code")) await fitting.type("\r");
  assertMatch(await fitting.type(`${code}\r`), /Right!/);
  assertMatch(fitting.text, RegExp(`^ +${[...code].join(" +")}\\b`, "m"));
});

windowTest("a guess that is handed back is explained once", async (open) => {
  const window = await open("learn --lesson game --seed 1");
  await window.type("1234\r1234\r");
  assertEquals(window.text.match(/were\s+the\s+secret/g)?.length, 1);
});
