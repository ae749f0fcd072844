// One riddle, in the layouts that people paste.

const CLUES = [
  ["127", "two digits are right but misplaced", "0 bulls, 2 cows", "0 2"],
  ["345", "one digit is right and in its place", "1 bull, 0 cows", "1 0"],
  ["571", "three digits are right but misplaced", "0 bulls, 3 cows", "0 3"],
];
export const MOVES = "127:0b2c 345:1b0c 571:0b3c";

interface Written {
  n: number;
  code: string;
  digits: string[];
  sentence: string;
  named: string;
  bare: string;
}

/** The riddle whose answer is 715, with each clue in some layout. */
export function riddle(layout: (clue: Written) => string, gap = "\n") {
  return CLUES.map(([code, sentence, named, bare], i) =>
    layout({ n: i + 1, code, digits: [...code], sentence, named, bare })
  ).join(gap);
}

export const USUAL = riddle((c) => `${c.code} - ${c.sentence}`);

export const LAYOUTS = [
  `${USUAL}\nAll digits are different.`,
  `${USUAL}\nExplain how you know.`,
  `${USUAL}\nCan you find the correct one?\nThe answer is 715.`,
  `Riddle 204\nA bull is a digit that is right, and in the right place.\nFor example, 123 scores 1 bull and 1 cow against 139.\n${USUAL}`,
  `Cows are misplaced digits, bulls are in place.\n${
    riddle((c) => `${c.code} ${c.named}`)
  }`,
  `${USUAL} So what is the code?`,
  `${USUAL}\nIs one of your answers correct?`,
  `${USUAL}. A) 517 B) 715 C) 751`,
  `${USUAL}\na. 517\nb. 715`,
  `${USUAL}\nNote: all 3 digits in the code are different.`,
  `$ python3 game.py 715\n${USUAL}`,
  `She knows this: ${riddle((c) => `${c.sentence} in '${c.code}'`, ", and ")}.`,
  riddle((c) => `${"ABC"[c.n - 1]}. ${c.digits.join(" ")} - ${c.sentence}`),
  riddle((c) =>
    `${["1st", "2nd", "3rd"][c.n - 1]} clue: ${c.sentence}\n${c.code}`
  ),
  riddle((c) => `Guess: ${c.code}\nThe board:\n${c.code} --> ${c.named}`),
  `${USUAL}\nthe answer is 715`,
  `Solving a code\n${USUAL}\nThe correct answer is: 715\nposted May 3, 2019`,
  `Here is a lock for you to work\nout.\n${USUAL}`,
  riddle((c) => `Clue #${c.n}:\n${c.code}: ${c.sentence}`, " - "),
  riddle((c) => `---\n${c.code}\n${c.named}`),
  riddle((c) =>
    `${c.digits.join("-")}  ${c.bare} ${3 - +c.bare[0] - +c.bare[2]}`
  ),
  riddle((c) => `${c.sentence}: ${c.code}`),
  riddle((c) => `${c.sentence}\n${c.code}`),
  riddle((c) => `Clue ${c.n}: ${c.sentence}: ${c.code}.`, " "),
  ...["Response", "Reply", "Result", "Score", "Grade"].map((label) =>
    riddle((c) => `Guess: ${c.code}\n${label}: ${c.named}`)
  ),
  riddle((c) => `${["1st", "2nd", "3rd"][c.n - 1]} clue: ${c.code} ${c.bare}`),
  riddle((c) => `${"ABC"[c.n - 1]}) ${c.digits.join(" ")} ${c.bare}`),
  riddle((c) => `(${c.n}) ${c.code}: ${c.sentence}`),
  riddle((c) => `Clue ${c.n}\n${c.code}\n${c.sentence}`),
  riddle((c) => `${c.n}\n${c.code}\n${c.bare}`),
  riddle((c) => `Pista ${c.n}\n${c.code}\n${c.named}`),
  riddle((c) => `Tipp ${c.n}: ${c.code} ${c.bare}`),
  riddle((c) => `> ${c.code}\n${c.named}`),
  riddle((c) => `${c.code}. ${c.sentence}`),
  riddle((c) => `[${c.digits.join("][")}] ${c.sentence}`),
  riddle((c) => `(${c.digits})${c.sentence}`),
  riddle((c) => `'${c.digits.join("' '")}' ${c.sentence}`),
  riddle((c) => `['${c.digits.join("', '")}'] -> ${c.bare}`),
  riddle((c) => `**${c.digits.join("** **")}** ${c.sentence}`),
  riddle((c) => `${c.digits.join("\ufe0f\u20e3")}\ufe0f\u20e3 ${c.sentence}`),
  riddle((c) => `${c.code}${c.sentence.replace(/./, (t) => t.toUpperCase())}`),
  riddle((c) =>
    `${c.n} | ${c.digits.join(" | ")} | ${c.bare[0]}S ${c.bare[2]}B |`
  ),
  riddle((c) => `${c.code} - ${c.sentence}.`, " "),
  riddle((c) => `clue ${c.n}: ${c.code} - ${c.sentence}`, ", "),
  riddle((c) => `In ${c.code}, ${c.sentence}.`, " "),
  riddle((c) => c.sentence.replace(/digits?/, `$& of ${c.code}`)),
  riddle((c) => `${c.code}: ${c.sentence.replace(/ (but|and)/, ",\n$1")}`),
  riddle((c) => `${c.code} ${c.bare} ${3 - +c.bare[0] - +c.bare[2]}`),
  riddle((c) => `${c.code}\nCows:\n${c.bare[2]}\nBulls:\n${c.bare[0]}`),
  riddle((c) =>
    `My guess is ${c.code}.\nHow many cows? ${c.bare[2]}\nHow many bulls? ${
      c.bare[0]
    }`
  ),
  riddle((c) =>
    `Guess ${c.n} is ${c.code} (from 720). Answer (cows, bulls)? ${c.bare[2]},${
      c.bare[0]
    }`
  ),
  riddle((c) =>
    `Enter a number: ${c.code}\nYou guessed ${c.code}\nWrong!\n${
      c.named.replace(", ", "\n")
    }\n${9 - c.n} tries left`
  ),
  riddle((c) =>
    `Enter a number: 11${c.n}\nThe digits must differ\nEnter a number: ${c.code}\n${c.named}`
  ),
];
