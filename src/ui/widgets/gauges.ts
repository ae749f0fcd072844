import { bold, dim } from "@std/fmt/colors";
import { aligned, widest } from "../layout.ts";
import type { Style } from "../palette.ts";
import { wrap } from "../wrap.ts";
import { meter } from "./meter.ts";

/** A figure with a name, shown with a meter. */
export interface Gauge {
  readonly name: string;
  readonly value: string;
  /** How full its meter is, from 0 to 1. */
  readonly share: number;
  readonly style: Style;
  /** A few words that say what to compare it with. */
  readonly note?: string;
}

/** A meter that is shorter than this shows nothing. */
const SHORTEST_METER = 5;

/** Draws some gauges one under the other. In a narrow space they have no meters. */
export function gaugeLines(gauges: readonly Gauge[], width: number): string[] {
  const names = widest(gauges.map(({ name }) => name));
  const values = widest(gauges.map(({ value }) => value));
  const meterWidth = width - names - values - 2;
  return gauges.flatMap(({ name, value, share, style, note }) => {
    const figure = `${aligned(name, names)} ${bold(aligned(value, values))}`;
    const bar = meterWidth >= SHORTEST_METER
      ? ` ${meter(share, meterWidth, style)}`
      : "";
    return [figure + bar, ...note ? wrap(dim(note), width) : []];
  });
}

/** A gauge in words, for plain mode. */
export function gaugeSentence({ name, value, note }: Gauge): string {
  return `${name}: ${value}.${note ? ` ${note}.` : ""}`;
}
