import { hashOf, type KnownTotal } from "./memo.ts";

/** Pages that are never written take no memory, so the table can be generous. */
const SLOTS = 2 ** 23;
const ENTRY_WORDS = 2 ** 27;

// The words of the buffer: two counts, the slots, and then the entries.
const [USED, THREADS, FIRST_SLOT, FIRST_ENTRY] = [0, 1, 2, 2 + SLOTS];
// The words of an entry. Its name follows, two characters a word.
const [STATE, WORKERS, LENGTH, NAME] = [0, 1, 2, 3];
// A state packs a bound and two flags, in such a way that a higher state means more is known.
const [SURVEYED, EXACT, FLAG_BITS] = [1, 2, 2];
const INFINITE = 2 ** 28;
/** Past this many occupied slots in a row, the table counts as full. */
const MOST_PROBES = 32;

/** Stands for a set that has no entry, because the table is full. */
const NO_ENTRY = -1;

/**
 * What the threads of one proof have found, and which sets each is at work on.
 * Entries are only ever added and raised, so no thread waits for another, and
 * whatever it reads here is true. A full table costs only time.
 */
export class SharedFindings {
  readonly buffer: SharedArrayBuffer;
  readonly #words: Int32Array;
  readonly #characters: Uint16Array;

  /** Joins the table in a buffer. */
  constructor(buffer: SharedArrayBuffer) {
    this.buffer = buffer;
    this.#words = new Int32Array(buffer);
    this.#characters = new Uint16Array(buffer);
  }

  /** Makes a table for so many threads. */
  static forThreads(threads: number): SharedFindings {
    const bytes = Int32Array.BYTES_PER_ELEMENT * (FIRST_ENTRY + ENTRY_WORDS);
    const table = new SharedFindings(new SharedArrayBuffer(bytes));
    table.#words[THREADS] = threads;
    return table;
  }

  /** How many threads share it. */
  get threads(): number {
    return this.#words[THREADS];
  }

  /**
   * Adds to a finding what the others know, and tells them that this thread is at
   * work on it. Gives a way to say that it is done, and what it has found. With
   * `mayTurnAway`, it gives nothing if another thread is at work there already.
   */
  join(
    name: string,
    finding: KnownTotal,
    mayTurnAway: boolean,
  ): (() => void) | undefined {
    const entry = this.#entryFor(name);
    if (entry === NO_ENTRY) return () => {};
    const leave = (): void => {
      this.#exchange(entry, finding);
      Atomics.sub(this.#words, entry + WORKERS, 1);
    };
    this.#exchange(entry, finding);
    if (Atomics.add(this.#words, entry + WORKERS, 1) === 0 || !mayTurnAway) {
      return leave;
    }
    leave();
  }

  /** The entry for a set's name, which is added if it is new. */
  #entryFor(name: string): number {
    const hash = hashOf(name);
    for (let probe = 0; probe < MOST_PROBES; probe++) {
      const slot = FIRST_SLOT + ((hash >>> 0) + probe) % SLOTS;
      let entry = Atomics.load(this.#words, slot);
      if (entry === 0) {
        const written = this.#write(name);
        if (written === NO_ENTRY) break;
        entry = Atomics.compareExchange(this.#words, slot, 0, written) ||
          written;
      }
      if (this.#isNamed(entry, name)) return entry;
    }
    return NO_ENTRY;
  }

  /** Brings an entry and a thread's own finding both up to the better of the two. */
  #exchange(entry: number, finding: KnownTotal): void {
    // A total with many late prices does not fit, and is shared only as the highest bound that does.
    const bound = finding.bound === Infinity
      ? INFINITE
      : Math.min(finding.bound, INFINITE - 1);
    const own = bound << FLAG_BITS |
      (finding.exact && bound !== INFINITE - 1 ? EXACT : 0) |
      (finding.surveyed ? SURVEYED : 0);
    let state = Atomics.load(this.#words, entry + STATE);
    while (state < own) {
      const at = entry + STATE;
      const seen = Atomics.compareExchange(this.#words, at, state, own);
      state = seen === state ? own : seen;
    }
    finding.bound = Math.max(
      finding.bound,
      state >> FLAG_BITS === INFINITE ? Infinity : state >> FLAG_BITS,
    );
    finding.exact ||= (state & EXACT) !== 0;
    finding.surveyed ||= (state & SURVEYED) !== 0;
  }

  #write(name: string): number {
    const size = NAME + ((name.length + 1) >> 1);
    if (Atomics.load(this.#words, USED) + size > ENTRY_WORDS) return NO_ENTRY;
    const entry = FIRST_ENTRY + Atomics.add(this.#words, USED, size);
    if (entry + size > this.#words.length) return NO_ENTRY;
    this.#words[entry + LENGTH] = name.length;
    for (let i = 0; i < name.length; i++) {
      this.#characters[2 * (entry + NAME) + i] = name.charCodeAt(i);
    }
    return entry;
  }

  #isNamed(entry: number, name: string): boolean {
    if (this.#words[entry + LENGTH] !== name.length) return false;
    for (let i = 0; i < name.length; i++) {
      if (this.#characters[2 * (entry + NAME) + i] !== name.charCodeAt(i)) {
        return false;
      }
    }
    return true;
  }
}
