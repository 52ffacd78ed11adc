import type { Outcome } from "../model/target.ts";
import { STATES } from "../model/decision.ts";
import { codesOf, counted, shortOid } from "../model/finding.ts";
import { renderCheck } from "./check.ts";
import { code, prose } from "./markdown.ts";

/** The runner drops a summary of over 1 MiB whole. This leaves room for the closing line. */
const MAX_BYTES = 1024 * 1024 - 1024;

/** What a commit is to its readers, such as `#12 at 2b8fd4a`. */
export function outcomeName({ commit, decisions, queue }: Outcome): string {
  const pulls = decisions.flatMap(({ pull }) => (pull.number === undefined ? [] : `#${pull.number}`)).join(", ");
  return `${queue ? "Merge group" : ""} ${pulls} at ${shortOid(commit)}`.trim();
}

function* parts(outcomes: Outcome[], docsUrl: string | undefined): Generator<string> {
  if (outcomes.length === 0) yield "No open pull request to judge.\n";
  if (outcomes.length > 1) {
    yield "| Pull request | State | Refusals |\n| --- | --- | --- |\n";
    for (const outcome of outcomes) {
      const codes = codesOf(outcome.decisions.flatMap(({ refusals }) => refusals)).map((name) => code(name));
      yield `| ${outcomeName(outcome)} | ${outcome.state} | ${codes.join(", ")} |\n`;
    }
  }
  for (const outcome of outcomes) {
    const { title, summary, text = "" } = renderCheck(outcome, { docsUrl });
    yield `\n## ${outcomeName(outcome)} · ${prose(title)}\n\n${summary}\n\n${text}\n`;
  }
}

/** The checks of a run as one page, the worst first. Only whole checks are left out. */
export function renderJobSummary(outcomes: Outcome[], { docsUrl }: { docsUrl?: string }): string {
  const worstFirst = outcomes.toSorted((a, b) => STATES.indexOf(b.state) - STATES.indexOf(a.state));
  let page = "";
  let bytes = 0;
  for (const part of parts(worstFirst, docsUrl)) {
    bytes += Buffer.byteLength(part);
    if (bytes > MAX_BYTES) {
      return `${page}\nThis page can't hold all ${counted(outcomes.length, "answer")}. Each is on its own pull request.\n`;
    }
    page += part;
  }
  return page;
}
