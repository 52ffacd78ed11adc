import { catalogueCode, type Code } from "../model/catalogue.ts";
import { letsMerge, type Decision, type State } from "../model/decision.ts";
import type { Finding } from "../model/finding.ts";
import { onlyWarns } from "../model/result.ts";
import type { Outcome } from "../model/target.ts";
import {
  describeJudged,
  describeObserving,
  describeOwed,
  describeSignature,
  describeVerdict,
  placeOf,
  recordEntries,
  standingOf,
} from "./describe-decision.ts";
import { code, fitted, prose, table } from "./markdown.ts";
import { describeLate, doneBlocks, returnBlocks, splitNotices } from "./return-report.ts";

const MOST_VERDICTS_SHOWN = 50;
const MOST_VALUE_CHARACTERS = 1000;

const ANSWERS: Record<State, string> = {
  passed: "**This pull request may merge.**",
  exempt: "**This pull request may merge.** The policy exempts its author from needing an order.",
  overridden: "**This pull request may merge, because the gate was overruled** for this head alone.",
  waiting: "**The merge is held until a verdict is given.** Nothing else is lacking.",
  refused: "**The merge is refused.**",
};

/** Where an entry of the catalogue stands on the page of refusals. */
export function anchorOf(entry: string): string {
  return entry.replace(/[<>]/g, "");
}

/** A code, linked to the page that explains it. */
export function codeLink(name: Code, docsUrl: string | undefined): string {
  return docsUrl ? `[${code(name)}](<${docsUrl}#${anchorOf(catalogueCode(name))}>)` : code(name);
}

/** A refusal or a notice as a list item. */
export function findingMarkdown(finding: Finding, docsUrl: string | undefined): string {
  const place = placeOf(finding);
  return `- **${codeLink(finding.code, docsUrl)}**${place && ` at ${code(place)}`}\\\n  ${prose(finding.message)}\\\n  **Next:** ${prose(finding.next)}`;
}

/** A result is read from each pull request that shares it, so it says whose answer it shows and what that means for the rest. */
function sharingBlocks(outcome: Outcome, docsUrl: string | undefined): string[] {
  const {
    state,
    decisions: [worst, ...others],
    queue,
  } = outcome;
  if (others.length === 0) return [];
  const rest = others.map(({ pull }) => `#${pull.number}`).join(", ");
  const shared = `What follows is about #${worst.pull.number}, which shares ${queue ? "this merge group" : "this commit"} with ${rest}.`;
  if (letsMerge(state)) return [`${shared} All of them may merge.`];
  return [
    `${shared} A result belongs to a commit, so it ${onlyWarns(outcome) ? "would hold" : "holds"} them all (${codeLink("sibling-refused", docsUrl)}) until it is settled or closed.`,
  ];
}

function answerBlocks(outcome: Outcome, docsUrl: string | undefined): string[] {
  const [worst] = outcome.decisions;
  const { state, refusals, override } = worst;
  const { leading, notices } = splitNotices(worst);
  const listed = (findings: Finding[]): string[] => findings.map((finding) => findingMarkdown(finding, docsUrl));
  return [
    onlyWarns(outcome) ? `**${prose(describeObserving(state))}**` : ANSWERS[state],
    ...sharingBlocks(outcome, docsUrl),
    ...listed(leading),
    ...listed(refusals),
    ...(override
      ? [`${code(override.by)} gave the reason ${code(override.reason)}, and overruled:`, ...listed(override.overruled)]
      : []),
    ...(notices.length > 0 ? ["#### Notices", ...listed(notices)] : []),
  ];
}

function recordBlocks(decision: Decision): string[] {
  const { order } = decision;
  if (!order) return [];
  const rows = recordEntries(order.record).map(({ key, value }) => [
    key,
    code(value, MOST_VALUE_CHARACTERS),
    standingOf(decision, order, key),
  ]);
  return [
    "### Record",
    ...(rows.length > 0 ? [table(["Key", "Value", "Measured or declared"], rows)] : []),
    ...(order.absent.length > 0 ? [`Absent: ${order.absent.map((key) => code(key)).join(", ")}.`] : []),
    ...[describeLate(decision) ?? []].flat(),
  ];
}

function reviewBlocks(decision: Decision): string[] {
  const verdicts = decision.verdicts.toSorted((one, other) => Number(other.counted) - Number(one.counted));
  const rows = verdicts
    .slice(0, MOST_VERDICTS_SHOWN)
    .map((one) => [
      code(one.reviewer),
      one.verdict,
      prose(describeVerdict(one)) + (one.changesUrl ? ` ([what changed](<${one.changesUrl}>))` : ""),
    ]);
  const blocks = [
    ...[describeSignature(decision), describeOwed(decision)].flatMap((sentence) => (sentence ? [prose(sentence)] : [])),
    ...(rows.length > 0 ? [table(["Reviewer", "Verdict", "Whether it counts"], rows)] : []),
    ...(verdicts.length > rows.length ? [`${verdicts.length - rows.length} more are not shown.`] : []),
  ];
  return blocks.length > 0 ? ["### Reviews", ...blocks] : [];
}

/** An outcome as Markdown for any forge, in two parts of at most so many bytes: the answer, and what it rests on. */
export function outcomeMarkdown(outcome: Outcome, bytes: number, docsUrl?: string): { summary: string; text: string } {
  const [worst] = outcome.decisions;
  const subject = worst.subject === undefined ? [] : ["### Merge subject", code(worst.subject)];
  return {
    summary: fitted(answerBlocks(outcome, docsUrl), bytes),
    text: fitted(
      [...doneBlocks(worst), ...recordBlocks(worst), ...returnBlocks(worst), ...reviewBlocks(worst), ...subject],
      bytes,
      `---\n\n${prose(describeJudged(worst))}`,
    ),
  };
}
