import { assert } from "@std/assert";
import { stripAnsiCode } from "@std/fmt/colors";
import { fromFileUrl, join } from "@std/path";
import permissions from "../../tools/permissions.txt" with { type: "text" };
import { words } from "./app.ts";

export const ROOT = fromFileUrl(new URL("../..", import.meta.url));

const allowed = (["read", "write", "env", "run"] as const).every((name) =>
  Deno.permissions.querySync({ name }).state === "granted"
);

/** The flags that the game is run with. */
export const PERMISSIONS = permissions.trim().split(" ");

/** A test in a temporary folder. A bare `deno test` has to skip it. */
export function processTest(
  name: string,
  body: (sandbox: Sandbox) => unknown,
  supported = true,
) {
  Deno.test(name, { ignore: !allowed || !supported }, async () => {
    await inSandbox(body);
  });
}

/** Lends out a sandbox, and clears it away afterwards. */
export async function inSandbox<T>(body: (sandbox: Sandbox) => T | Promise<T>) {
  const sandbox = new Sandbox(Deno.makeTempDirSync());
  try {
    return await body(sandbox);
  } finally {
    await Promise.all(sandbox.running.map((program) => program.kill()));
    await removeWhenQuiet(sandbox.folder);
  }
}

/** A game outlives its killed terminal by a moment, and may store its last move while its folder is being removed. */
async function removeWhenQuiet(folder: string) {
  for (let triesLeft = 20;; triesLeft--) {
    try {
      return Deno.removeSync(folder, { recursive: true });
    } catch (error) {
      if (triesLeft === 0) throw error;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}

/** A test in a pseudo-terminal, which util-linux's `script` provides. */
export function terminalTest(name: string, body: (box: Sandbox) => unknown) {
  processTest(name, body, Deno.build.os === "linux");
}

/** Runs the real program, with a data folder of its own. */
export class Sandbox {
  readonly running: Program[] = [];
  root = ROOT;
  denoFlags: string[] = [];
  launcher: string[] = [];
  /** A program is killed after this long, so a hang fails and shows its output. */
  timeLimitMs = 45_000;
  env: Record<string, string>;

  constructor(readonly folder: string) {
    this.env = { CODEBREAKER_HOME: this.path("home"), TERM: "xterm" };
  }

  path(name: string) {
    return join(this.folder, name);
  }

  write(name: string, text: string) {
    Deno.mkdirSync(join(this.path(name), ".."), { recursive: true });
    Deno.writeTextFileSync(this.path(name), text);
  }

  read(name: string) {
    return Deno.readTextFileSync(this.path(name));
  }

  /** Pipes in the words of `input`, one a line, and waits for the end. */
  async run(args: string | string[], input: string | string[] = "") {
    const program = this.start(args);
    await program.send(words(input).map((line) => `${line}\n`).join(""));
    return await program.finish();
  }

  async json(args: string) {
    return JSON.parse((await this.run(`${args} --json`)).out);
  }

  start(args: string | string[]) {
    const [command, ...rest] = [
      ...this.launcher,
      Deno.execPath(),
      ...this.#denoArgs(args),
    ];
    return this.#spawn(command, rest);
  }

  /** The program and its arguments, for a shell. */
  commandLine(args: string) {
    return [Deno.execPath(), ...this.#denoArgs(args)].map((word) => `'${word}'`)
      .join(" ");
  }

  /** Starts in an 80x24 terminal, whose settings are printed after the exit. */
  startInTerminal(args: string, setUp = "") {
    const command = this.commandLine(args);
    const shell = `${setUp} trap : INT; stty cols 80 rows 24; ` +
      `sh -c 'echo "pid $$ on $(tty)"; exec "$@"' sh ${command}; ` +
      "code=$?; stty -a; exit $code";
    this.env.SHELL = "/bin/sh";
    return this.#spawn("script", ["-qfec", shell, "/dev/null"]);
  }

  /** Starts an interactive shell, which has job control, in a terminal. */
  startShell() {
    return this.#spawn("script", ["-qfec", "bash --norc -i", "/dev/null"]);
  }

  /** Starts a script, which stops at the first failure. */
  startScript(script: string) {
    return this.#spawn("bash", ["-eo", "pipefail", "-c", script]);
  }

  #denoArgs(args: string | string[]) {
    const configFile = Deno.env.get("CODEBREAKER_TEST_CONFIG") ?? "deno.json";
    return [
      "run",
      "--quiet",
      `--config=${join(this.root, configFile)}`,
      "--unstable-lazy-dynamic-imports",
      ...PERMISSIONS,
      ...this.denoFlags,
      join(this.root, "main.ts"),
      ...words(args),
    ];
  }

  #spawn(command: string, args: string[]) {
    const program = new Program(
      new Deno.Command(command, {
        args,
        cwd: this.folder,
        env: this.env,
        stdin: "piped",
        stdout: "piped",
        stderr: "piped",
      }).spawn(),
      this.timeLimitMs,
    );
    this.running.push(program);
    return program;
  }
}

/** A running program that a test talks to. */
export class Program {
  #out = "";
  #seen = 0;
  readonly #stdout;
  readonly #stdin;
  readonly #stderr;
  readonly #watchdog;

  constructor(readonly child: Deno.ChildProcess, timeLimitMs: number) {
    this.#watchdog = setTimeout(() => this.signal("SIGKILL"), timeLimitMs);
    this.#stdout = child.stdout.pipeThrough(new TextDecoderStream())
      .getReader();
    this.#stdin = child.stdin.getWriter();
    this.#stderr = new Response(child.stderr).text();
  }

  async send(text: string) {
    // A program may rightly exit without reading its input.
    await this.#stdin.write(new TextEncoder().encode(text)).catch(() => {});
  }

  /** Waits for new output that matches, and gives the match. */
  async expect(pattern: RegExp) {
    while (true) {
      const text = stripAnsiCode(this.#out).slice(this.#seen);
      const match = pattern.exec(text);
      if (match) {
        this.#seen += match.index + match[0].length;
        return match;
      }
      assert(await this.#readMore(), `No ${pattern} in:\n${text}`);
    }
  }

  /** Waits until the program writes anything. */
  async nextOutput() {
    assert(await this.#readMore());
  }

  /** The process id of a program that was started in a terminal. */
  pidInTerminal() {
    return +/pid (\d+)/.exec(this.#out)![1];
  }

  /** Gives that terminal another size. */
  async resize(columns: number, rows: number) {
    const [, device] = / on (\S+)/.exec(this.#out)!;
    await new Deno.Command("stty", {
      args: ["-F", device, "cols", `${columns}`, "rows", `${rows}`],
    }).output();
  }

  closeStdout() {
    return this.#stdout.cancel();
  }

  signal(signal: Deno.Signal) {
    try {
      this.child.kill(signal);
    } catch {
      // It has ended already.
    }
  }

  kill() {
    this.signal("SIGKILL");
    return this.finish();
  }

  /** Waits for the exit without ending the input. */
  async exit() {
    while (await this.#readMore());
    const { code } = await this.child.status;
    clearTimeout(this.#watchdog);
    const out = this.#out;
    return { code, out, lines: out.split("\n"), err: await this.#stderr };
  }

  async finish() {
    await this.#stdin.close().catch(() => {});
    return this.exit();
  }

  async #readMore() {
    const { value = "", done } = await this.#stdout.read();
    this.#out += value;
    return !done;
  }
}

/** Copies a folder, leaving out hidden files, builds and tests. */
export function copyFolder(from: string, to: string) {
  Deno.mkdirSync(to, { recursive: true });
  for (const { name, isDirectory } of Deno.readDirSync(from)) {
    if (/^(\.|dist$|tests$)/.test(name)) continue;
    const copy = isDirectory ? copyFolder : Deno.copyFileSync;
    copy(join(from, name), join(to, name));
  }
}
