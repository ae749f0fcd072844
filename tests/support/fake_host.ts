import type { DataFolder } from "../../src/storage/data_folder.ts";
import type { OutputFiles } from "../../src/storage/output_files.ts";
import { readText } from "../../src/storage/user_files.ts";
import { Failure } from "../../src/support/errors.ts";
import type {
  Listeners,
  Size,
  Terminal,
} from "../../src/ui/device/terminal.ts";

/** Files and the data folder, "home/", in memory. */
export class MemoryDisk implements DataFolder, OutputFiles {
  readonly texts = new Map<string, string>();

  pathOf = (name: string) => `home/${name}`;
  lines = (name: string) =>
    this.texts.get(this.pathOf(name))?.split("\n") ?? [];
  list = (folder: string) => {
    const start = `${this.pathOf(folder)}/`;
    return [...this.texts.keys()].filter((path) => path.startsWith(start)).map((
      path,
    ) => path.slice(start.length));
  };
  append = (name: string, text: string) =>
    this.replace(name, this.lines(name).join("\n") + text);
  replace = (name: string, text: string) =>
    void this.texts.set(this.pathOf(name), text);
  remove = (name: string) => void this.texts.delete(this.pathOf(name));
  exclusively = <T>(work: () => T) => work();

  read(path: string) {
    const text = this.texts.get(path);
    return text === undefined
      ? Promise.reject(new Failure(`Can't read ${path}: the file is missing.`))
      : readText(new Blob([text]).stream());
  }
  write = (path: string, text: string) => void this.texts.set(path, text);
  target(path: string) {
    if (!path.startsWith("no/")) return path;
    throw new Failure(`Can't write ${path}: its folder does not exist.`);
  }
  isFile = (path: string) => this.texts.has(path);
  resolve = (path: string) => path;
}

/** Pipes, or with a size a terminal, that a test holds the other ends of. */
export class FakeTerminal implements Terminal {
  out = "";
  err = "";
  isTakenOver = false;
  readonly isTyped;
  readonly outputIsScreen;
  readonly errorIsScreen = false;
  readonly echoes;
  hasEightColors = false;
  mouseDelaysEsc = false;
  readonly interrupt = new AbortController();
  /** Told of each write to stdout. */
  onWrite = (_text: string) => {};
  #size?: Size;
  #listeners?: Listeners;
  readonly #input = new TransformStream<Uint8Array, Uint8Array>();
  readonly #writer = this.#input.writable.getWriter();
  readonly #reader = this.#input.readable.getReader();

  constructor(size?: Size) {
    this.#size = size;
    this.isTyped = this.outputIsScreen = this.echoes = !!size;
  }

  /** How long after the one before each piece of input arrives. */
  pauseMs = 2000;
  #time = 0;
  clock = () => this.#time;

  send(text: string) {
    this.#time += this.pauseMs;
    if (text) this.#writer.write(new TextEncoder().encode(text));
  }
  endInput = () => void this.#writer.close().catch(() => {});

  resize(size: Size) {
    this.#size = size;
    this.#listeners?.resized();
  }

  read = async () => (await this.#reader.read()).value ?? null;
  size = () => this.#size!;
  /** The tick that the last frame has asked for. It waits until a test lets it run. */
  putOff?: { work: () => void; ms: number };
  later = (work: () => void, ms: number) => void (this.putOff = { work, ms });
  writeError = (text: string) => void (this.err += text);

  write(text: string) {
    this.putOff = undefined;
    this.out += text;
    this.onWrite(text);
  }

  writePatiently = (text: string) => Promise.resolve(this.write(text));
  catchSignals() {}

  takeOver(listeners?: Listeners): (() => void) | undefined {
    this.#listeners = listeners;
    this.isTakenOver = true;
    return () => void (this.isTakenOver = false);
  }
}
