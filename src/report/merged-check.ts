import { CATALOGUE } from "../model/catalogue.ts";
import { shortOid } from "../model/finding.ts";
import { answerAt, isUnverified, wasLetThrough, type Merge, type PostedState } from "../model/merge.ts";
import { CONCLUSIONS, MAX_CHECK_BYTES, MAX_TITLE_CHARACTERS, type Check } from "./check.ts";
import { findingMarkdown } from "./decision-markdown.ts";
import { clipped } from "./escape.ts";
import { code, fitted } from "./markdown.ts";

/** The Markdown of the check that stood on the head, as this host rendered it then. */
export interface StoodOutput {
  summary?: string | null;
  text?: string | null;
}

const STOOD: Record<PostedState, string> = {
  passed: "The gate had passed that head.",
  exempt: "The gate had let that head through, as its author is exempt from needing an order.",
  overridden: "The gate had been overruled for that head.",
  waiting: "The gate was still waiting for a verdict on that head.",
  refused: "The gate had refused that head.",
  observed: "The gate was only observing, and had not passed that head.",
  sibling: "The gate had answered only for another pull request with that head, and not for this one.",
  retargeted: "The gate had let that head through for another target, and had not judged this one.",
  none: "The gate had not reported on that head.",
  unknown: "What the gate had reported on that head can't be read.",
};

/** The final record of a pull request, for its merge commit. */
export function renderMergedCheck(merge: Merge, stood: StoodOutput, docsUrl: string | undefined): Check {
  const { number, head, base, by, at } = merge;
  const { state, result } = answerAt(merge);
  const merged = `#${number} merged by ${by ?? "a deleted account"}`;
  const title = isUnverified(state)
    ? `merged-unverified: ${merged}`
    : `${merged}${state === "observed" ? ", while the gate observed" : ""}. ${result?.title}`;
  const who = by === undefined ? "An account that is now deleted" : code(by);
  const when = new Date(at).toISOString().replace(/T(.{8}).*/, " at $1 UTC");
  const remedy = CATALOGUE["merged-unverified"].remedy;
  const next = remedy.charAt(0).toLowerCase() + remedy.slice(1).replaceAll("`", '"');
  const blocks = [
    `${who} merged #${number} into ${code(base)} on ${when}, with the head ${code(shortOid(head))}.`,
    !isUnverified(state)
      ? `**${STOOD[state]}**`
      : findingMarkdown({ code: "merged-unverified", message: STOOD[state], next }, docsUrl),
    ...(stood.summary ? [`#### The answer at the time of the merge\n\n${stood.summary.replace(/^/gm, "> ")}`] : []),
  ];
  return {
    conclusion: wasLetThrough(state) ? CONCLUSIONS[state] : state === "observed" ? "neutral" : "failure",
    title: clipped(title, MAX_TITLE_CHARACTERS),
    summary: fitted(blocks, MAX_CHECK_BYTES),
    text: stood.text ?? undefined,
    annotations: [],
  };
}
