import type { Outcome } from "../evaluate/target.ts";
import type { Decision, State } from "../gate/decision.ts";
import type { Finding } from "../gate/finding.ts";
import { describeJudged } from "./describe-decision.ts";
import { findingMarkdown } from "./finding-markdown.ts";
import { headline } from "./headline.ts";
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
  passed: "**This pull request may merge.** Nothing more is owed.",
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

function answerBlocks({ decisions, queue }: Outcome, docsUrl: string | undefined): string[] {
  const [{ state, pull, refusals, notices, override }] = decisions;
  const listed = (findings: Finding[]): string[] => findings.map((finding) => findingMarkdown(finding, docsUrl));
  const numbers = decisions.map((decision) => `#${decision.pull.number}`).join(", ");
  const shared = `This result stands for pull requests ${numbers}, which share ${queue ? "a merge group" : "this commit"}. It is the worst of their answers, and shows #${pull.number}.`;
  return [
    ANSWERS[state],
    ...(decisions.length > 1 ? [shared] : []),
    ...listed(refusals),
    ...(override
      ? [`${code(override.by)} gave the reason ${code(override.reason)}, and overruled:`, ...listed(override.overruled)]
      : []),
    ...(notices.length > 0 ? ["#### Notices", ...listed(notices)] : []),
  ];
}

function titleOf([worst, ...others]: [Decision, ...Decision[]]): string {
  const heldWithOthers = others.some(({ refusals }) => refusals.some(({ code }) => code === "sibling-refused"));
  const title = headline(worst);
  return heldWithOthers
    ? `${title} (#${worst.pull.number}${title.includes("sibling-refused") ? "" : "; sibling-refused for the others"})`
    : title;
}

/** The check run for an outcome. Whatever users wrote, it is inert and within GitHub's limits. */
export function renderCheck(outcome: Outcome, { docsUrl }: { docsUrl?: string } = {}): Check {
  const [worst] = outcome.decisions;
  return {
    conclusion: CONCLUSIONS[outcome.state],
    title: clipped(titleOf(outcome.decisions), MAX_TITLE_CHARACTERS),
    summary: fitted(answerBlocks(outcome, docsUrl), MAX_CHECK_BYTES),
    text: fitted(recordMarkdown(worst), MAX_CHECK_BYTES, `---\n\n${prose(describeJudged(worst))}`),
    annotations: [...annotationsOf(worst.refusals, "failure"), ...annotationsOf(worst.notices, "notice")].slice(
      0,
      MAX_ANNOTATIONS,
    ),
  };
}
