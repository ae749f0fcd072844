// Symbols that are three lines high, for the tiles of a large window.

/** Each of these three lines has three columns and a gap for each symbol of `NAMES`. */
const NAMES = "0123456789ABCDEF?";
const LINES = [
  "┏━┓ ╺┓  ╺━┓ ╺━┓ ╻ ╻ ┏━╸ ┏━╸ ╺━┓ ┏━┓ ┏━┓ ┏━┓ ┏┓  ┏━╸ ┳━┓ ┏━╸ ┏━╸ ╺━┓",
  "┃ ┃  ┃  ┏━┛  ━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫ ┣━┫ ┣┻┓ ┃   ┃ ┃ ┣━  ┣━   ┏┛",
  "┗━┛ ╺┻╸ ┗━╸ ╺━┛   ╹ ╺━┛ ┗━┛   ╹ ┗━┛ ╺━┛ ╹ ╹ ┗━┛ ┗━╸ ┻━┛ ┗━╸ ╹    ▪ ",
];

/** How many lines and columns a large symbol takes. */
export const LARGE_SIZE = 3;

/** Whether each of some symbols can be drawn large. A mix of sizes would look wrong. */
export function canBeLarge(symbols: string): boolean {
  return [...symbols.toUpperCase()].every((symbol) => NAMES.includes(symbol));
}

/** The lines of a large symbol. */
export function largeSymbol(symbol: string): string[] {
  const start = NAMES.indexOf(symbol.toUpperCase()) * (LARGE_SIZE + 1);
  return LINES.map((line) => line.slice(start, start + LARGE_SIZE));
}
