// No one colour has the contrast that words need on both dark and light terminals.
// So words keep the terminal's own colour or get a fill, and only signs take a tone.
import {
  bgRgb8,
  bold,
  dim,
  getColorEnabled,
  rgb8,
  stripAnsiCode,
} from "@std/fmt/colors";
import { sum } from "../support/lists.ts";

export type Style = (text: string) => string;

const [BLACK, WHITE] = [16, 231];

/** A filled patch: a colour for its ground, and one for its label. */
export type Fill = readonly [ground: number, label: number];

const USUAL = {
  here: [28, WHITE],
  elsewhere: [136, BLACK],
  in: [27, WHITE],
  plain: [243, WHITE],
  covered: [97, WHITE],
} satisfies Record<string, Fill>;

const COLOR_BLIND: typeof USUAL = {
  ...USUAL,
  here: [27, WHITE],
  elsewhere: [166, BLACK],
  in: [67, BLACK],
};

let colors = USUAL;

export function useColorBlindColors(isOn: boolean): void {
  colors = isOn ? COLOR_BLIND : USUAL;
}

let hasEightColors = false;

/** Has every fill take the nearest of the eight basic colours. */
export function useEightColors(isOn: boolean): void {
  hasEightColors = isOn;
}

/** Whether colours alone can tell the player what a tile means. */
export function canRelyOnColor(): boolean {
  return getColorEnabled() && colors === USUAL && !hasEightColors;
}

export function tileFill(name: keyof typeof USUAL): Fill {
  return colors[name];
}

export const accent: Style = tone(33);
export const good: Style = (text) => tone(colors.here[0])(text);
export const amber: Style = (text) => tone(colors.elsewhere[0])(text);
export const caution: Style = tone(166);
export const violet: Style = tone(134);

/** Sets a paragraph apart by a bar before it. */
export const warning: Style = (text) => bar(caution) + text;
export const coached: Style = (text) => bar(violet) + text;
/** The wood that black and white pegs stand in. */
const WOOD = 137;
export const HOLE_FILL: Fill = [WOOD, 94];

const PEG_FILLS: Readonly<Record<string, Fill>> = {
  red: [160, WHITE],
  green: [34, BLACK],
  blue: [26, WHITE],
  yellow: [220, BLACK],
  orange: [208, BLACK],
  purple: [91, WHITE],
  white: [253, BLACK],
  black: [237, WHITE],
  pink: [218, BLACK],
  brown: [94, WHITE],
  cyan: [44, BLACK],
  turquoise: [43, BLACK],
  violet: [98, WHITE],
  magenta: [163, WHITE],
  lime: [118, BLACK],
  "dark blue": [19, WHITE],
  "light blue": [117, BLACK],
  "dark green": [22, WHITE],
  "light green": [120, BLACK],
};
const GREY_FILL: Fill = [246, BLACK];

/** Black and white pegs on their wood. */
export const KEY_PEG_FILLS: Readonly<Record<string, Fill>> = {
  exact: [WOOD, BLACK],
  near: [WOOD, WHITE],
  rest: [WOOD, BLACK],
};

export function pegFill(color: string): Fill {
  const known = [color, ...color.split(" ")].find((name) =>
    Object.hasOwn(PEG_FILLS, name)
  );
  return known ? PEG_FILLS[known] : GREY_FILL;
}

export function filled(text: string, [ground, label]: Fill): string {
  if (!hasEightColors) return bgRgb8(rgb8(bold(text), label), ground);
  const basic = nearestBasicColor(ground);
  const ink = label === WHITE && basic !== BASIC_WHITE ? WHITE : BLACK;
  // There, bold would turn a black label grey.
  return bgRgb8(rgb8(text, ink), basic);
}

const BASIC_WHITE = 7;
/** After the 16 named colours come a cube of 6 by 6 by 6, and then greys from dark to light. */
const [FIRST_OF_CUBE, FIRST_GREY, FIRST_LIGHT_GREY] = [16, 232, 240];

/** The eight basic colours are numbered by bits: 1 for red, 2 for green and 4 for blue. */
function nearestBasicColor(color: number): number {
  if (color >= FIRST_GREY) return color >= FIRST_LIGHT_GREY ? BASIC_WHITE : 0;
  const levels = [36, 6, 1].map((unit) =>
    Math.floor((color - FIRST_OF_CUBE) / unit) % 6
  );
  const isStrong = (level: number): boolean => level > Math.max(...levels) / 2;
  return sum(levels.map((level, bit) => isStrong(level) ? 1 << bit : 0));
}

export function title(text: string): string {
  return bold(text);
}

/** The entry of a menu that the cursor is on. */
export function highlighted(text: string): string {
  return filled(stripAnsiCode(text), USUAL.in);
}

export function keyHelp(
  keys: Readonly<Record<string, string | false | undefined>>,
): string[] {
  return Object.entries(keys).flatMap(([key, effect]) =>
    effect ? `${bold(key)} ${dim(effect)}` : []
  );
}

function bar(style: Style): string {
  return getColorEnabled() ? style("▌") : "";
}

function tone(color: number): Style {
  return (text) => text && rgb8(text, color);
}
