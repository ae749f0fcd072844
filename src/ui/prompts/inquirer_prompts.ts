import inquirerSelect from "@inquirer/select";
import { bold } from "@std/fmt/colors";
import process from "node:process";
import { PassThrough, Writable } from "node:stream";
import { highlighted } from "../palette.ts";
import { ENTER_KEY, type Select } from "./prompts.ts";

/** So wide a window keeps each entry on one line. */
const UNBROKEN = 10_000;

const THEME = {
  prefix: "",
  icon: { cursor: "❯" },
  style: {
    message: (text: string) => ` ${bold(text)}`,
    highlight: highlighted,
    keysHelpTip: () => undefined,
  },
};

/** Inquirer fails at SIGINT unless it sees another listener, and it can't see the game's own. */
function leaveToTheGame(): void {}

/** Arrow-key menus from Inquirer, for the default configuration. */
export const select: Select = async (
  { message, entries, start },
  connection,
) => {
  const keys = new PassThrough();
  const output = new Writable({
    decodeStrings: false,
    write(text: string, _encoding: string, done: () => void): void {
      connection.write(String(text));
      done();
    },
  });
  process.off("SIGINT", leaveToTheGame).on("SIGINT", leaveToTheGame);
  const answer = inquirerSelect({
    message,
    choices: entries.map((name, value) => ({ name, value })),
    default: start,
    pageSize: entries.length,
    theme: THEME,
  }, { input: keys, output: Object.assign(output, { columns: UNBROKEN }) });
  for (let key = ""; key !== ENTER_KEY; keys.write(key)) {
    // Streams deliver a moment later, and the prompt must have drawn before the next wait.
    await new Promise((resolve) => setTimeout(resolve));
    key = await connection.nextKey();
  }
  process.off("SIGINT", leaveToTheGame);
  return answer;
};
