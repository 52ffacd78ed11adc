import type { Change } from "../../model/facts.ts";
import { counted, quoted } from "../../model/finding.ts";
import { returnPath } from "../../model/return.ts";
import { listsEveryChange, listsEveryPath } from "../changes.ts";
import { matcherOf } from "../globs.ts";
import type { Inquiry } from "../inquiry.ts";
import type { Order } from "../order/read-order.ts";
import { touchedMatch } from "./guarded-changes.ts";

/** What agents read as their instructions, or run as hooks and servers, in any folder. */
const INSTRUCTIONS = [
  "**/{AGENTS,AGENTS.override,AGENT,CLAUDE,CLAUDE.local,GEMINI}.md",
  "**/.{claude,codex,cursor,gemini,agents,devin,openhands,windsurf,clinerules}",
  "**/.{cursorrules,windsurfrules,mcp.json,aider.conf.yml}",
  ".github/{copilot-instructions.md,instructions,agents,hooks,prompts,skills}",
];

/** Every change, with its lines and the path that it left, or `undefined` when the forge won't list them. */
function wholeChanges(inquiry: Inquiry): Change[] | undefined {
  const { pull } = inquiry;
  const isWhole = ({ lines, kind, previousPath }: Change): boolean => !!lines && (kind !== "renamed" || !!previousPath);
  if (listsEveryChange(pull) && pull.changes.every(isWhole)) return pull.changes;
  const { number, base, head, changeCount: count } = pull;
  return inquiry.ask({ kind: "changes", number, base: base.oid, head: head.oid, count });
}

/** The order and its return are no part of the work. */
function workOf(inquiry: Inquiry, order: Order): Change[] | undefined {
  const beside = returnPath(inquiry.policy.order.paths, order.path);
  return wholeChanges(inquiry)?.filter(({ path }) => path !== order.path && path !== beside);
}

function sum(changes: Change[], side: "added" | "deleted"): number {
  return changes.reduce((total, { lines }) => total + (lines?.[side] ?? 0), 0);
}

function uncounted({ facts }: Inquiry): string[] {
  return [`it changes more than ${facts.conventions.name} lists, so its lines can't be counted`];
}

function changedInstructions(inquiry: Inquiry): string[] {
  return (
    touchedMatch(inquiry, INSTRUCTIONS)?.map((path) => `it changes ${quoted(path)}, which instructs agents`) ?? [
      `it changes more files than ${inquiry.facts.conventions.name} lists, so one may instruct agents`,
    ]
  );
}

function lostTests(inquiry: Inquiry, order: Order): string[] {
  const { pull, policy } = inquiry;
  const isTest = matcherOf(policy.review.tests);
  if (policy.review.tests.length === 0 || (listsEveryPath(pull) && !pull.changes.some(({ path }) => isTest(path))))
    return [];
  const changes = workOf(inquiry, order);
  if (!changes) return uncounted(inquiry);
  // A rename changes no line, and can still take a test out of the suite.
  const moved = changes.find(
    ({ path, previousPath }) => previousPath !== undefined && isTest(previousPath) && !isTest(path),
  );
  if (moved) return [`it moves ${quoted(moved.previousPath ?? "")} out of "review.tests"`];
  const tests = changes.filter(({ path }) => isTest(path));
  const [added, deleted] = [sum(tests, "added"), sum(tests, "deleted")];
  return deleted > added ? [`it deletes ${counted(deleted, "line")} of tests, and adds ${added}`] : [];
}

function overSize(inquiry: Inquiry, order: Order): string[] {
  const { review } = inquiry.policy;
  if (review.size === undefined) return [];
  const work = workOf(inquiry, order);
  if (!work) return uncounted(inquiry);
  const size = sum(work, "added") + sum(work, "deleted");
  return size > review.size ? [`it changes ${counted(size, "line")}, and "review.size" is ${review.size}`] : [];
}

/** The ways in which work outgrows a light order. Each gives what asks for a verdict, as phrases. */
export function outgrowing(order: Order): ((inquiry: Inquiry) => string[])[] {
  return [changedInstructions, lostTests, overSize].map((rule) => (inquiry) => rule(inquiry, order));
}
