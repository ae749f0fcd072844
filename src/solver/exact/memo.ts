/** What is known of the least total for a set of candidates. */
export interface KnownTotal {
  /** No strategy does better. */
  bound: number;
  /** Whether some strategy reaches the bound. */
  exact: boolean;
  /** Whether looking one guess ahead has raised the bound as far as it can. */
  surveyed: boolean;
}

interface NamedTotal extends KnownTotal {
  readonly name: string;
}

/** The rough size in bytes of an entry, not counting its name. */
const ENTRY_BYTES = 150;

/** Remembers findings by name, and forgets the oldest to stay within a size. */
export class Memo {
  readonly #generationBytes: number;
  #young = new Map<number, NamedTotal>();
  #old = new Map<number, NamedTotal>();
  #youngBytes = 0;

  constructor(mostBytes: number) {
    this.#generationBytes = mostBytes / 2;
  }

  /** The finding of that name, which starts from `bound` if it is new. */
  findingFor(name: string, bound: number): KnownTotal {
    // A small integer is a quicker key than a string. Of two names with one hash, the older is forgotten.
    const hash = hashOf(name) >> 2;
    let entry = this.#young.get(hash);
    if (entry?.name === name) return entry;
    entry = this.#old.get(hash);
    if (entry?.name !== name) {
      entry = { name, bound, exact: false, surveyed: false };
    }
    this.#youngBytes += ENTRY_BYTES + 2 * name.length;
    if (this.#youngBytes > this.#generationBytes) {
      [this.#old, this.#young, this.#youngBytes] = [this.#young, new Map(), 0];
    }
    this.#young.set(hash, entry);
    return entry;
  }
}

/** A number that differs for most names. */
export function hashOf(name: string): number {
  let hash = 0;
  for (let i = 0; i < name.length; i++) {
    hash = Math.imul(hash ^ name.charCodeAt(i), 0x9e3779b1) ^ (hash >>> 15);
  }
  return hash;
}
