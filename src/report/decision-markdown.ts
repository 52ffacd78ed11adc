import { catalogueCode, type Code } from "../model/catalogue.ts";
import { letsMerge, type Decision, type State } from "../model/decision.ts";
import type { Finding } from "../model/finding.ts";
import { onlyWarns } from "../model/result.ts";
import type { Outcome } from "../model/target.ts";
import * as words from "./describe-decision.ts";
import { code, codeBlock, fitted, prose, table } from "./markdown.ts";

const MOST_VERDICTS_SHOWN = 50;
const MOST_VALUE_CHARACTERS = 1000;
const MOST_FIGURE_CHARACTERS = 200;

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

function codeLink(name: Code, docsUrl: string | undefined): string {
  return docsUrl ? `[${code(name)}](<${docsUrl}#${anchorOf(catalogueCode(name))}>)` : code(name);
}

/** A refusal or a notice as a list item. */
export function findingMarkdown(finding: Finding, docsUrl: string | undefined): string {
  const place = words.placeOf(finding);
  return `- **${codeLink(finding.code, docsUrl)}**${place && ` at ${code(place)}`}\\\n  ${prose(finding.message)}\\\n  **Next:** ${prose(finding.next)}`;
}

/** The blocks that are there, under their heading. With none, the heading goes too. */
function section(heading: string, blocks: (string | false | undefined)[]): string[] {
  const shown = blocks.filter((block): block is string => !!block);
  return shown.length > 0 ? [heading, ...shown] : shown;
}

/** A result is read from each pull request that shares it, so it says whose answer it shows and what that means for the rest. */
function describeSharing(outcome: Outcome, docsUrl: string | undefined): string {
  const [worst, ...others] = outcome.decisions;
  const rest = others.map(({ pull }) => `#${pull.number}`).join(", ");
  const shared = `What follows is about #${worst.pull.number}, which shares ${outcome.queue ? "this merge group" : "this commit"} with ${rest}.`;
  if (letsMerge(outcome.state)) return `${shared} All of them may merge.`;
  return `${shared} A result belongs to a commit, so it ${onlyWarns(outcome) ? "would hold" : "holds"} them all (${codeLink("sibling-refused", docsUrl)}) until it is settled or closed.`;
}

function answerBlocks(outcome: Outcome, docsUrl: string | undefined): string[] {
  const [worst] = outcome.decisions;
  const { state, override } = worst;
  const { first, notices } = words.findingsOf(worst);
  const listed = (findings: Finding[]): string[] => findings.map((finding) => findingMarkdown(finding, docsUrl));
  const blocks = [onlyWarns(outcome) ? `**${prose(words.describeObserving(state))}**` : ANSWERS[state]];
  if (outcome.decisions.length > 1) blocks.push(describeSharing(outcome, docsUrl));
  blocks.push(...listed(first));
  if (override) {
    const reason = `${code(override.by)} gave the reason ${code(override.reason)}, and overruled:`;
    blocks.push(reason, ...listed(override.overruled));
  }
  return blocks.concat(section("#### Notices", listed(notices)));
}

function doneBlocks(decision: Decision): string[] {
  const parts = words.describeDone(decision);
  const blocks = parts.flatMap(([label, lines]) => [label, lines.length > 0 && codeBlock(lines.join("\n"))]);
  return section("### Definition of done", blocks);
}

function recordBlocks(decision: Decision): string[] {
  const { order } = decision;
  if (!order) return [];
  const rows = words
    .recordEntries(order.record)
    .map(({ key, value }) => [key, code(value, MOST_VALUE_CHARACTERS), words.standingOf(decision, order, key)]);
  return section("### Record", [
    table(["Key", "Value", "Measured or declared"], rows),
    order.absent.length > 0 && `Absent: ${order.absent.map((key) => code(key)).join(", ")}.`,
    order.late && words.LATE_ORDER,
  ]);
}

function returnBlocks({ order, return: returned }: Decision): string[] {
  if (!returned) return [];
  const shown = (value?: string): string => (value === undefined ? "—" : code(value, MOST_FIGURE_CHARACTERS));
  const rows = words.figuresOf(returned, order?.record).map(([name, ...values]) => [name, ...values.map(shown)]);
  return section("### Return", [table(["Figure", "Ordered", "Actual"], rows), prose(words.describeReturn(returned))]);
}

function reviewBlocks(decision: Decision): string[] {
  const verdicts = decision.verdicts.toSorted((one, other) => Number(other.counted) - Number(one.counted));
  const rows = verdicts.slice(0, MOST_VERDICTS_SHOWN).map((one) => {
    const link = one.changesUrl ? ` ([what changed](<${one.changesUrl}>))` : "";
    return [code(one.reviewer), one.verdict, prose(words.describeVerdict(one)) + link];
  });
  return section("### Reviews", [
    prose(words.describeSignature(decision) ?? ""),
    prose(words.describeOwed(decision) ?? ""),
    table(["Reviewer", "Verdict", "Whether it counts"], rows),
    verdicts.length > rows.length && `${verdicts.length - rows.length} more are not shown.`,
  ]);
}

/** An outcome as Markdown for any forge, in two parts of at most so many bytes: the answer, and what it rests on. */
export function outcomeMarkdown(outcome: Outcome, bytes: number, docsUrl?: string): { summary: string; text: string } {
  const [worst] = outcome.decisions;
  const subject = section("### Merge subject", [code(worst.subject ?? "")]);
  const details = doneBlocks(worst).concat(recordBlocks(worst), returnBlocks(worst), reviewBlocks(worst), subject);
  return {
    summary: fitted(answerBlocks(outcome, docsUrl), bytes),
    text: fitted(details, bytes, { last: `---\n\n${prose(words.describeJudged(worst))}` }),
  };
}
