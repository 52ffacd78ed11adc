import type { State } from "../model/decision.ts";
import type { Finding } from "../model/finding.ts";
import { blocks, onlyWarns } from "../model/result.ts";
import type { Outcome } from "../model/target.ts";
import { outcomeMarkdown } from "./decision-markdown.ts";
import { clipped } from "./escape.ts";
import { outcomeHeadline } from "./headline.ts";

export const MAX_CHECK_BYTES = 65_535;
export const MAX_TITLE_CHARACTERS = 200;
const MAX_ANNOTATIONS = 50;
const MAX_DESCRIPTION_CHARACTERS = 140;

interface Annotation {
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

function annotationsOf(findings: Finding[], level: Annotation["annotation_level"]): Annotation[] {
  return findings.flatMap(({ code: title, message: cause, next, path, line }) => {
    if (path === undefined || line === undefined) return [];
    const message = `${clipped(cause, 2000)}\nNext: ${clipped(next, 2000)}`;
    return { path, start_line: line, end_line: line, annotation_level: level, title, message };
  });
}

/** The check run for an outcome. Whatever users wrote, it is inert and within a check's limits. */
export function renderCheck(outcome: Outcome, { docsUrl }: { docsUrl?: string } = {}): Check {
  const [{ refusals, notices }] = outcome.decisions;
  const warns = onlyWarns(outcome);
  const annotations = annotationsOf(refusals, warns ? "warning" : "failure").concat(annotationsOf(notices, "notice"));
  return {
    conclusion: warns ? "neutral" : CONCLUSIONS[outcome.state],
    title: clipped(outcomeHeadline(outcome), MAX_TITLE_CHARACTERS),
    ...outcomeMarkdown(outcome, MAX_CHECK_BYTES, docsUrl),
    annotations: annotations.slice(0, MAX_ANNOTATIONS),
  };
}

/** The commit status for an outcome. */
export function renderStatus(outcome: Outcome): { state: "success" | "pending" | "failure"; description: string } {
  const held = outcome.state === "waiting" ? "pending" : "failure";
  return {
    state: blocks(outcome) ? held : "success",
    description: clipped(outcomeHeadline(outcome), MAX_DESCRIPTION_CHARACTERS),
  };
}
