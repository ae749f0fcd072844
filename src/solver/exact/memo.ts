/** What is known of the least total for a set of candidates. */
export interface Finding {
  /** No strategy does better. */
  bound: number;
  /** Whether some strategy reaches the bound. */
  exact: boolean;
  /** Whether looking one guess ahead has raised the bound as far as it can. */
  surveyed: boolean;
}

/** The rough size in bytes of an entry, not counting its name. */
const ENTRY_BYTES = 150;

/** Remembers findings by name, and forgets the oldest to stay within a size. */
export class Memo {
  readonly #generationBytes: number;
  #young = new Map<string, Finding>();
  #old = new Map<string, Finding>();
  #youngBytes = 0;

  constructor(mostBytes: number) {
    this.#generationBytes = mostBytes / 2;
  }

  /** The finding of that name, which starts from `bound` if it is new. */
  findingFor(name: string, bound: number): Finding {
    let finding = this.#young.get(name);
    if (finding) return finding;
    finding = this.#old.get(name) ?? { bound, exact: false, surveyed: false };
    this.#youngBytes += ENTRY_BYTES + 2 * name.length;
    if (this.#youngBytes > this.#generationBytes) {
      [this.#old, this.#young, this.#youngBytes] = [this.#young, new Map(), 0];
    }
    this.#young.set(name, finding);
    return finding;
  }
}
