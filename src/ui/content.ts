// What a feature has to show. Each screen then presents it in the way that suits it.

/** Something that has two forms: drawn, and told in lines that a screen reader or a script can follow. */
export interface Figure {
  readonly drawn: readonly string[];
  readonly told: readonly string[];
}

/** A line that is the same on any screen, or else a figure. */
export type Content = string | Figure;

/** Keeps some lines in view on a drawn screen. Where lines only ever get added, they have been said already. */
export function reminder(...drawn: string[]): Figure {
  return { drawn, told: [] };
}

/** Says in words what a drawn screen shows by itself. */
export function narration(...told: string[]): Figure {
  return { drawn: [], told };
}

/** The lines of some content, with each figure in one of its forms. */
export function linesIn(
  content: readonly Content[],
  form: keyof Figure,
): string[] {
  return content.flatMap((part) =>
    typeof part === "string" ? part : part[form]
  );
}
