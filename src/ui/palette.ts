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

/** Colours a piece of text. */
export type Style = (text: string) => string;

/** Among the 256 colours, these two are the same on every terminal. */
export const BLACK = 16;
export const WHITE = 231;
const HIGHLIGHT: Fill = [27, WHITE];

/** A filled patch: a colour for its ground, and one for its label. */
export type Fill = readonly [ground: number, label: number];

let hasEightColors = false;

/** Has every fill take the nearest of the eight basic colours. */
export function useEightColors(isOn: boolean): void {
  hasEightColors = isOn;
}

let isLight = false;

/** Records what the terminal has said of its background. Until it answers, it is taken to be dark. */
export function useLightTerminal(isOn: boolean): void {
  isLight = isOn;
}

export function isLightTerminal(): boolean {
  return isLight;
}

/** Whether the terminal can show colours that are fine enough to carry a meaning alone. */
export function hasFineColors(): boolean {
  return getColorEnabled() && !hasEightColors;
}

export const accent: Style = tone(33);
export const caution: Style = tone(166);
export const violet: Style = tone(134);

/** Sets a paragraph apart by a bar before it. */
export const warning: Style = (text) => bar(caution) + text;
/** Marks a paragraph as the coach's. */
export const coached: Style = (text) => bar(violet) + text;

/** Writes on a filled patch. */
export function filled(text: string, [ground, label]: Fill): string {
  if (!hasEightColors) return bgRgb8(rgb8(bold(text), label), ground);
  const basic = nearestBasicColor(ground);
  const ink = label === WHITE && basic !== BASIC_WHITE ? WHITE : BLACK;
  // There, bold would turn a black label grey.
  return bgRgb8(rgb8(text, ink), basic);
}

const BASIC_WHITE = 7;
/** After the 16 named colours come a cube of 6 by 6 by 6, and then greys from dark to light. */
const FIRST_OF_CUBE = 16;
const FIRST_GREY = 232;
const FIRST_LIGHT_GREY = 240;

/** The eight basic colours are numbered by bits: 1 for red, 2 for green and 4 for blue. */
function nearestBasicColor(color: number): number {
  if (color >= FIRST_GREY) return color >= FIRST_LIGHT_GREY ? BASIC_WHITE : 0;
  const levels = [36, 6, 1].map((unit) =>
    Math.floor((color - FIRST_OF_CUBE) / unit) % 6
  );
  const isStrong = (level: number): boolean => level > Math.max(...levels) / 2;
  return sum(levels.map((level, bit) => isStrong(level) ? 1 << bit : 0));
}

/** A page's title. */
export function title(text: string): string {
  return bold(text);
}

/** The entry of a menu that the cursor is on. */
export function highlighted(text: string): string {
  return filled(stripAnsiCode(text), HIGHLIGHT);
}

/** Keys with what they do, for the foot of a screen. */
export function keyHelp(
  keys: Readonly<Record<string, string | false | undefined>>,
): string[] {
  return Object.entries(keys).flatMap(([key, effect]) =>
    effect ? `${bold(key)} ${dim(effect)}` : []
  );
}

function bar(style: Style): string {
  return getColorEnabled() ? `${style("▌")} ` : "";
}

/** Gives a sign one of the 256 colours. */
export function tone(color: number): Style {
  return (text) => text && rgb8(text, color);
}
