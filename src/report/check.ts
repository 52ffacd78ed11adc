import type { Outcome } from "../model/target.ts";
import { letsMerge, type State } from "../model/decision.ts";
import type { Finding } from "../model/finding.ts";
import { describeJudged } from "./describe-decision.ts";
import { codeLink, findingMarkdown } from "./finding-markdown.ts";
import { outcomeHeadline } from "./headline.ts";
import { clipped } from "./inert.ts";
import { code, fitted, prose } from "./markdown.ts";
import { recordMarkdown } from "./record-markdown.ts";

export const MAX_CHECK_BYTES = 65_535;
const MAX_ANNOTATIONS = 50;
export const MAX_TITLE_CHARACTERS = 200;

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: "failure" | "warning" | "notice";
  title: string;
  message: string;
}

export interface Check {
  conclusion: "success" | "neutral" | "action_required" | "failure";
  title: string;
  summary: string;
  text?: string;
  annotations: Annotation[];
}

export const CONCLUSIONS: Record<State, Check["conclusion"]> = {
  passed: "success",
  exempt: "neutral",
  overridden: "neutral",
  waiting: "action_required",
  refused: "failure",
};

const ANSWERS: Record<State, string> = {
  passed: "**This pull request may merge.**",
  exempt: "**This pull request may merge.** The policy exempts its author from needing an order.",
  overridden: "**This pull request may merge, because the gate was overruled** for this head alone.",
  waiting: "**The merge is held until a verdict is given.** Nothing else is lacking.",
  refused: "**The merge is refused.**",
};

function annotationsOf(findings: Finding[], level: Annotation["annotation_level"]): Annotation[] {
  return findings.flatMap(({ code: title, message, next, path, line }) =>
    path === undefined || line === undefined
      ? []
      : [
          {
            path,
            start_line: line,
            end_line: line,
            annotation_level: level,
            title,
            message: `${clipped(message, 2000)}\nNext: ${clipped(next, 2000)}`,
          },
        ],
  );
}

/** The check is read from each pull request that shares it, so it says whose answer it shows and what that means for the rest. */
function sharingBlocks(
  { state, decisions: [worst, ...others], queue }: Outcome,
  docsUrl: string | undefined,
): string[] {
  if (others.length === 0) return [];
  const rest = others.map(({ pull }) => `#${pull.number}`).join(", ");
  const shared = `What follows is about #${worst.pull.number}, which shares ${queue ? "this merge group" : "this commit"} with ${rest}.`;
  if (letsMerge(state)) return [`${shared} All of them may merge.`];
  return [
    `${shared} A result belongs to a commit, so it holds them all (${codeLink("sibling-refused", docsUrl)}) until it is settled or closed.`,
  ];
}

function answerBlocks(outcome: Outcome, docsUrl: string | undefined): string[] {
  const [{ state, refusals, notices, override }] = outcome.decisions;
  const listed = (findings: Finding[]): string[] => findings.map((finding) => findingMarkdown(finding, docsUrl));
  return [
    ANSWERS[state],
    ...sharingBlocks(outcome, docsUrl),
    ...listed(refusals),
    ...(override
      ? [`${code(override.by)} gave the reason ${code(override.reason)}, and overruled:`, ...listed(override.overruled)]
      : []),
    ...(notices.length > 0 ? ["#### Notices", ...listed(notices)] : []),
  ];
}

/** The check run for an outcome. Whatever users wrote, it is inert and within GitHub's limits. */
export function renderCheck(outcome: Outcome, { docsUrl }: { docsUrl?: string } = {}): Check {
  const [worst] = outcome.decisions;
  return {
    conclusion: CONCLUSIONS[outcome.state],
    title: clipped(outcomeHeadline(outcome), MAX_TITLE_CHARACTERS),
    summary: fitted(answerBlocks(outcome, docsUrl), MAX_CHECK_BYTES),
    text: fitted(recordMarkdown(worst), MAX_CHECK_BYTES, `---\n\n${prose(describeJudged(worst))}`),
    annotations: [...annotationsOf(worst.refusals, "failure"), ...annotationsOf(worst.notices, "notice")].slice(
      0,
      MAX_ANNOTATIONS,
    ),
  };
}
