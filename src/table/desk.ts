import type { NoteChange, Notes } from "../game/notes.ts";
import type { Count, Evidence } from "../reasoning/counts.ts";
import type { Fact } from "../reasoning/fact.ts";
import type { Link } from "../reasoning/proof_step.ts";
import type { Code } from "../rules/code.ts";
import { clamped } from "../support/lists.ts";

/** One thing to read, and what the board shows with it. Hints, lessons and solutions are made of these. */
export interface Slide {
  readonly text: string;
  /** How to go on, said more quietly. */
  readonly offer?: string;
  /** The rows and tiles to look at. */
  readonly lit?: Pick<Link, "clues" | "tiles">;
  /** Marks that stand in for the player's own, and marks that are only supposed. */
  readonly notes?: readonly Fact[];
  readonly supposed?: readonly Fact[];
  /** What it has proved. The board shows that as certain, though it is not in the notes. */
  readonly proven?: readonly Fact[];
  /** The rows that the supposed marks clash with. */
  readonly clashes?: readonly number[];
  /** The guess that Enter plays, unless another is typed. */
  readonly guess?: Code;
  /** What it writes into the notes, or tells for later hints to build on. */
  readonly change?: NoteChange;
  readonly count?: Count;
  /** Whether the coach has nothing to add to it. */
  readonly isLast?: boolean;
  /** The slides that take its place at `/why`. */
  readonly why?: readonly Slide[];
}

/** Slides that the player steps through, such as those of a hint. */
export interface Show {
  readonly slides: readonly Slide[];
  /** The facts that it leads to. It stays on view while the player is noting them. */
  readonly goal?: readonly Fact[];
  /** Whether it is there to be read to its end. It then stays on view whatever the player notes. */
  readonly isLesson?: boolean;
}

/** The one owner of a player's aids: the notes, and whatever is being shown. */
export class Desk {
  helped = false;
  /** The counts that hints have told. The notes have no room for them. */
  readonly counts: Count[] = [];
  #notes?: Notes;
  /** The notes before each change, the latest last. */
  readonly #earlier: Notes[] = [];
  /** The notes that were taken back since the last change, the latest last. */
  #undone: Notes[] = [];
  #showing?: Show & { readonly at: number };
  #clashes: readonly Link[] = [];
  #checked?: { notes?: Notes; moves: number };

  /** Without notes, nothing can be marked. */
  constructor(notes?: Notes) {
    this.#notes = notes;
  }

  get notes(): Notes | undefined {
    return this.#notes;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** How the marks clash with each row, as of the last `check`. */
  get clashes(): readonly Link[] {
    return this.#clashes;
  }

  /** What is being shown. Each step makes a new object. */
  get showing(): (Show & { readonly at: number }) | undefined {
    return this.#showing;
  }

  get slide(): Slide | undefined {
    return this.#showing?.slides[this.#showing.at];
  }

  /** Edits the notes. That ends a show, unless it is a part of that show's goal. */
  mark(change: NoteChange): void {
    const before = this.#notes!.known;
    const { known } = this.#change(change);
    const isUnderWay = known.covers(before) &&
      this.#showing?.goal?.some((fact) => !known.has(fact));
    if (!isUnderWay) this.#endShow();
  }

  /** Takes back the last change to the notes. */
  undo(): void {
    this.#undone.push(this.#notes!);
    this.#replaceNotes(this.#earlier.pop()!);
  }

  /** Brings back the change that was taken back last. */
  redo(): void {
    this.#earlier.push(this.#notes!);
    this.#replaceNotes(this.#undone.pop()!);
  }

  #replaceNotes(notes: Notes): void {
    this.#notes = notes;
    this.#endShow();
  }

  /** Works out the clashes. The reasoning that this takes is loaded only now. */
  async check(evidence: Evidence): Promise<void> {
    const notes = this.#notes;
    const moves = evidence.moves.length;
    if (this.#checked?.notes === notes && this.#checked?.moves === moves) {
      return;
    }
    this.#checked = { notes, moves };
    this.#clashes = notes?.facts.length
      ? (await import("../reasoning/cases.ts")).clashesOf(evidence, notes.known)
      : [];
  }

  show(show?: Show, at = 0): void {
    this.#showing = show && { ...show, at };
    const { change, count } = this.slide ?? {};
    if (change) this.#change(change);
    if (count) this.counts.push(count);
  }

  canStep(by: number): boolean {
    return !!this.#showing?.slides[this.#showing.at + by];
  }

  /** Goes so many slides on, or back, as far as there are any. */
  step(by: number): void {
    const { slides, at } = this.#showing!;
    this.show(this.#showing, clamped(at + by, 0, slides.length - 1));
  }

  #endShow(): void {
    if (!this.#showing?.isLesson) this.#showing = undefined;
  }

  #change(change: NoteChange): Notes {
    const before = this.#notes!;
    const after = this.#notes!.with(change);
    const isSame = before.known.covers(after.known) &&
      after.known.covers(before.known);
    if (!isSame) {
      this.#earlier.push(before);
      this.#undone = [];
    }
    return this.#notes = after;
  }
}

/** A slide for each link of a chain, with all that has been supposed up to it. */
export function chainSlides(
  links: readonly Link[],
  textOf: (link: Link, index: number) => string,
): Slide[] {
  return links.map((link, i) => ({
    text: textOf(link, i),
    lit: link,
    supposed: links.slice(0, i + 1).flatMap(({ facts }) => facts),
    clashes: link.facts.length === 0 ? link.clues : [],
  }));
}
