// The changes that owe a verdict whatever the order says. Each rule gives its reason as a phrase, or `undefined`.
import type { Change } from "../../model/facts.ts";
import { counted, quoted } from "../../model/finding.ts";
import { returnPath } from "../../model/return.ts";
import { listsEveryPath, touchedPaths, touches, wholeChanges } from "../changes.ts";
import { matcherOf } from "../globs.ts";
import type { Inquiry } from "../inquiry.ts";
import type { Order } from "../order/read-order.ts";

/** What agents read as their instructions, or run as hooks and servers, in any folder. */
const INSTRUCTIONS = [
  "**/{AGENTS,AGENTS.override,AGENT,CLAUDE,CLAUDE.local,GEMINI}.md",
  "**/.{claude,codex,cursor,gemini,agents,devin,openhands,windsurf,clinerules}",
  "**/.{cursorrules,windsurfrules,mcp.json,aider.conf.yml}",
  ".github/{copilot-instructions.md,instructions,agents,hooks,prompts,skills}",
];

function touching(inquiry: Inquiry, paths: string[], what: string): string | undefined {
  return inquiry.some(paths, (path) => touches(inquiry, path)) ? `it changes ${what}` : undefined;
}

/** `does` says what a file that matches does, and `mayDo` what one that the forge won't list may. */
function matching(inquiry: Inquiry, globs: string[], does: string, mayDo: string): string | undefined {
  if (globs.length === 0) return undefined;
  const matches = matcherOf(globs);
  const listed = inquiry.pull.changes.map(({ path }) => path);
  const paths = listed.some(matches) ? listed : touchedPaths(inquiry);
  if (!paths) return `it changes more files than ${inquiry.conventions.name} lists, so one may ${mayDo}`;
  const path = paths.find(matches);
  return path === undefined ? undefined : `it changes ${quoted(path)}, which ${does}`;
}

/** The order and its return are no part of the work. */
function isWork({ policy }: Inquiry, order: Order, path: string): boolean {
  return path !== order.path && path !== returnPath(policy.order.paths, order.path);
}

function uncounted({ conventions }: Inquiry): string {
  return `it changes more than ${conventions.name} lists, so its lines can't be counted`;
}

function sum(changes: Change[], side: "added" | "deleted"): number {
  return changes.reduce((total, { lines }) => total + (lines?.[side] ?? 0), 0);
}

function lostTests(inquiry: Inquiry, order: Order): string | undefined {
  const { pull, policy } = inquiry;
  const matches = matcherOf(policy.review.tests);
  const isTest = (path: string): boolean => matches(path) && isWork(inquiry, order, path) && !inquiry.isOrderPath(path);
  if (policy.review.tests.length === 0 || (listsEveryPath(pull) && !pull.changes.some(({ path }) => isTest(path))))
    return undefined;
  const changes = wholeChanges(inquiry);
  if (!changes) return uncounted(inquiry);
  // A rename changes no line, and can still take a test out of the suite.
  const moved = changes.find(({ path, previousPath }) => previousPath && isTest(previousPath) && !isTest(path));
  if (moved?.previousPath) return `it moves ${quoted(moved.previousPath)} out of "review.tests"`;
  const tests = changes.filter(({ path }) => isTest(path));
  const [added, deleted] = [sum(tests, "added"), sum(tests, "deleted")];
  return deleted > added ? `it deletes ${counted(deleted, "line")} of tests, and adds ${added}` : undefined;
}

function overSize(inquiry: Inquiry, order: Order): string | undefined {
  const limit = inquiry.policy.review.size;
  if (limit === undefined) return undefined;
  const work = wholeChanges(inquiry)?.filter(({ path }) => isWork(inquiry, order, path));
  if (!work) return uncounted(inquiry);
  const size = sum(work, "added") + sum(work, "deleted");
  return size > limit ? `it changes ${counted(size, "line")}, and "review.size" is ${limit}` : undefined;
}

/** Once a verdict is owed the answer no longer depends on the diff, so no call is spent on reading it further. */
export function guardedChanges(inquiry: Inquiry, order: Order | undefined, alreadyOwed: boolean): string[] {
  const { conventions, policy, isOffline } = inquiry;
  const rules: (() => string | undefined)[] = [
    () => touching(inquiry, conventions.policyPaths.flat(), "the policy"),
    () => touching(inquiry, conventions.workflowFolders, "a workflow"),
    () => matching(inquiry, policy.review.paths, 'matches "review.paths"', 'match "review.paths"'),
    () => order && matching(inquiry, INSTRUCTIONS, "instructs agents", "instruct agents"),
    () => order && lostTests(inquiry, order),
    () => order && overSize(inquiry, order),
  ];
  const atHand = rules.map((rule) => inquiry.ifAtHand(rule));
  const isEnough = (alreadyOwed || atHand.some(Boolean)) && !isOffline;
  const reasons = isEnough ? atHand : inquiry.each(rules, (rule) => rule());
  return [...new Set(reasons)].filter((reason) => reason !== undefined);
}
