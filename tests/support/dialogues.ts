import { stripAnsiCode } from "@std/fmt/colors";
import { App } from "./app.ts";
import { FakeTerminal } from "./fake_host.ts";

/** A name, and the runs that share a data folder. A run is its arguments, and after " < " the lines typed, between commas. */
export type Dialogue = readonly [name: string, ...runs: string[]];

/** A person in plain mode, who types the next line whenever the program waits. */
class Typist extends FakeTerminal {
  readonly #lines: string[];

  constructor(lines: string[]) {
    super({ columns: 100, rows: 30 });
    this.#lines = lines;
  }

  override read = () => {
    const line = this.#lines.shift();
    if (line === undefined) return Promise.resolve(null);
    this.out += `«${line}»\n`;
    return Promise.resolve(new TextEncoder().encode(`${line}\n`));
  };

  override writeError = (text: string) => void (this.out += `(!) ${text}`);
}

/** All that a person in plain mode would see of a dialogue, under its name. */
export async function transcribe([name, ...runs]: Dialogue) {
  const box = new App();
  let text = `=== ${name}\n`;
  for (const run of runs) {
    const [args, typed] = run.split(" < ");
    const typist = new Typist(typed?.split(",") ?? []);
    const code = await box.start(`${args} --plain`, typist).code;
    text += `$ ${args}\n${typist.out.trimEnd()}\n`;
    if (code !== 0) text += `(exit code ${code})\n`;
  }
  return stripAnsiCode(text).replace(/ +$/gm, "");
}
