import {
  type Example,
  exampleOf,
  placeByPlace,
} from "../../game/how_to_play.ts";
import { formatCode } from "../../rules/code.ts";
import {
  parseReply,
  type Reply,
  replyCounts,
  replyInWords,
} from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import { nounOf } from "../../rules/symbols.ts";
import type { Random } from "../../support/random.ts";
import type { Steps } from "../../support/steps.ts";
import { listed } from "../../support/words.ts";
import { guessIn, textOf } from "../../table/entry.ts";
import { firstFound, type Problem, wrong } from "./exercise.ts";

/** The exercise of scoring a guess against a known secret. `isApt` picks the pair. */
export function* replyingExercise(
  rules: Rules,
  random: Random,
  isApt: (example: Example) => boolean,
): Steps<Problem> {
  const example = yield* firstFound(function* () {
    yield;
    const { secrets } = rules;
    const drawn = exampleOf(rules, secrets.draw(random), secrets.draw(random));
    return isApt(drawn) ? drawn : undefined;
  });
  const { secret, guess, reply } = example;
  const [secretText, guessText] = [secret, guess].map((code) =>
    formatCode(rules, code)
  );
  const solution = scoringOf(rules, example);
  const marks = rules.scoring.marks(rules).map(({ name }) => `${name}s`);
  const how = `Type the number of ${
    marks.join(" and then the number of ")
  }, such as 1 2.`;
  const tip = `First count the ${
    nounOf(rules)
  }s that are in the same place in both. Then look for each of the others elsewhere in the secret.`;
  return {
    rules,
    clues: [],
    question: { kind: "reply", guess },
    openSecret: secret,
    text: [
      `The secret is ${secretText}. What reply does the guess ${guessText} get? ${how}`,
    ],
    solution,
    pointer: { text: tip },
    tips: [tip],
    workedClues: [{ guess, reply }],
    worked: [{
      text:
        `Suppose the secret is ${secretText}, and you guess ${guessText}. ${solution}`,
    }],
    judge({ answer }) {
      const given = parseReply(rules, textOf(answer));
      return given === reply
        ? { isRight: true, text: solution }
        : wrong(whatToRecount(rules, example, given));
    },
  };
}

/** The exercise of finding a guess that earns a given reply from a known secret. */
export function* earningExercise(
  rules: Rules,
  random: Random,
  isApt: (example: Example) => boolean,
): Steps<Problem> {
  const scored = yield* replyingExercise(rules, random, isApt);
  const [{ reply }] = scored.workedClues!;
  const secret = scored.openSecret!;
  return {
    ...scored,
    question: { kind: "guess" },
    text: [
      `The secret is ${
        formatCode(rules, secret)
      }. Type any guess that would get ${replyInWords(rules, reply)}.`,
    ],
    judge({ answer }) {
      const example = exampleOf(rules, secret, guessIn(rules, answer));
      return {
        isRight: example.reply === reply,
        text: scoringOf(rules, example),
      };
    },
  };
}

function scoringOf(rules: Rules, example: Example): string {
  const reply = replyInWords(rules, example.reply);
  const earned = `${formatCode(rules, example.guess)} gets ${reply}`;
  return `${placeByPlace(rules, example).join(" ")} So ${earned}.`;
}

function whatToRecount(
  rules: Rules,
  { guess, reply, places }: Example,
  given: Reply,
): string {
  const areBullsWrong =
    replyCounts(rules, given)[0] !== replyCounts(rules, reply)[0];
  const { name } = rules.scoring.marks(rules)[areBullsWrong ? 0 : 1];
  const symbols = formatCode(rules, guess);
  const reasons = places.flatMap(({ mark, reason }, i) =>
    (mark?.counts === "exact") === areBullsWrong
      ? `${symbols[i]} ${reason}`
      : []
  );
  const none = `no ${nounOf(rules)} is in the right place`;
  return `Count the ${name}s again: ${listed(reasons, "and") || none}.`;
}
