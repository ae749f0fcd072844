import { nounOf } from "../../rules/symbols.ts";
import { ordinal } from "../../support/words.ts";
import type { Evidence } from "../counts.ts";
import type { Finding } from "../technique.ts";
import { nameClues, nameOf, sentence, stateSupposed } from "./phrases.ts";
import { type Voice, wording } from "./wordings.ts";

// The one place that puts findings into words.

/** No step or link has more words than this. */
const MOST_WORDS = 55;

/** The words for some findings. If those would be too many, it leaves out first the grounds and then some facts. */
export function tell(evidence: Evidence, findings: readonly Finding[]): string {
  return [Infinity, 4, 2, 1].reduce(
    (text, mostFacts) =>
      fitsLimit(text) ? text : inVoice({ ...evidence, mostFacts }, findings),
    inVoice(evidence, findings),
  );
}

/** Whether some findings can be told in full as one step. */
export function isShort(
  evidence: Evidence,
  findings: readonly Finding[],
): boolean {
  return fitsLimit(inVoice(evidence, findings));
}

/** Where to look for a finding, without giving it away. */
export function pointerTo(
  evidence: Evidence,
  { reason, clues }: Finding,
): string {
  const { rules } = evidence;
  switch (reason.kind) {
    case "wholeCode":
      return `Count the ${nounOf(rules)}s that ${
        reason.areAllIn ? "you know are in the code" : "are not ruled out"
      }.`;
    case "lastSymbol":
      return `Look in the grid at what can still go ${ordinal(reason.place)}.`;
    case "lastPlaces":
      return `Look in the grid at where ${
        nameOf(rules, reason.symbol)
      } can still go.`;
    case "supposed": {
      const path = clues.length > 0 ? nameClues(evidence, clues) : "your notes";
      return `Suppose ${
        stateSupposed(rules, [reason.supposition])
      }, and see what that means for ${path}.`;
    }
    default:
      return `Look at ${nameClues(evidence, clues)}.`;
  }
}

function fitsLimit(text: string): boolean {
  return text.split(" ").length <= MOST_WORDS;
}

function inVoice(voice: Voice, findings: readonly Finding[]): string {
  const texts = findings.map((finding) =>
    wording(finding.reason, finding, voice)
  );
  return sentence(texts.join(" Then "));
}
