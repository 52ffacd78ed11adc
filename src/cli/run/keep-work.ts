import { lstat, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Outcome } from "../../agents/supervise.ts";
import { withCheckout } from "../../forges/git/checkout/checkout.ts";
import { MAX_ORDER_BYTES } from "../../model/record.ts";
import { answersOrder, type Figures } from "../../model/return.ts";
import { decodeText } from "../../model/text.ts";
import { parseReturn } from "../../order/parse-return.ts";
import { inCents, withFigures, withLastMessage } from "../../order/write-return.ts";
import { fillPattern } from "../../policy/order-paths.ts";
import { judgeCheckout, type Setting } from "../offline/judge-checkout.ts";
import { AGENTS_ORDER, type Plan } from "./plan-run.ts";
import type { Worktree } from "./worktree.ts";

/** The worktree before the agent starts. */
export interface Start {
  head: string;
  tree: string;
  returnText?: string;
}

export interface Kept {
  commit: string;
  figures: Figures;
  returnBlob: string;
  orderChanged: boolean;
  warnings: string[];
}

/** The return's text: empty when there is no file, and absent when what stands there can't be read as one. */
export async function readReturnText({ folder }: Worktree, path: string): Promise<string | undefined> {
  const stats = await lstat(join(folder, path)).catch(() => undefined);
  if (!stats) return "";
  if (!stats.isFile() || stats.size > MAX_ORDER_BYTES) return undefined;
  return readFile(join(folder, path)).then(
    (bytes) => decodeText(bytes, MAX_ORDER_BYTES).text,
    () => undefined,
  );
}

/** An agent that is denied what it needs still ends as if all were well. */
export async function failIfDenied(worktree: Worktree, plan: Plan, start: Start, outcome: Outcome): Promise<Outcome> {
  if (!outcome.denied || outcome.ended !== "done") return outcome;
  const changed = await worktree.git([
    "diff-tree",
    "-r",
    "-z",
    "--name-only",
    start.tree,
    (await worktree.snapshot()).tree,
  ]);
  if (changed.split("\0").some((path) => path !== "" && path !== plan.returnPath)) return outcome;
  return { ...outcome, ended: "failed", cause: `The agent was denied ${outcome.denied.what}, and changed nothing.` };
}

function figuresOf({ order, used }: Plan, { spentUsd, seconds, ended, model }: Outcome): Figures {
  return {
    order: order.blob,
    backend: order.record.backend ?? "command",
    model,
    "spent-usd": spentUsd === undefined ? used.usd : inCents((used.usd ?? 0) + spentUsd),
    elapsed: { seconds: used.seconds + Math.ceil(seconds) },
    ended,
  };
}

/** Moves a file to a name at which it is kept, and taken for no return. */
async function setAside(folder: string, path: string): Promise<string> {
  await rm(join(folder, `${path}.unread`), { force: true, recursive: true });
  await rename(join(folder, path), join(folder, `${path}.unread`));
  return `What the agent left at ${path} can't stand there, and is kept as ${path}.unread.`;
}

async function writeReturn(
  worktree: Worktree,
  plan: Plan,
  start: Start,
  figures: Figures,
  lastMessage = "",
): Promise<string[]> {
  const { folder } = worktree;
  const { returnPath: path, order } = plan;
  const warnings: string[] = [];
  // A link in a folder's place would send the write out of the worktree.
  for (const { index } of path.matchAll(/\//g)) {
    const stats = await lstat(join(folder, path.slice(0, index))).catch(() => undefined);
    if (stats && !stats.isDirectory()) warnings.push(await setAside(folder, path.slice(0, index)));
  }

  let text = await readReturnText(worktree, path);
  if (text && text === start.returnText) {
    // It answers an earlier run, and git has it. Only what it found wrong with this same order still holds.
    const { record } = parseReturn(text);
    const wrong = record.order !== undefined && answersOrder(record, order.blob) && record["order-was-wrong"];
    text = wrong ? `- order-was-wrong: ${wrong}\n` : "";
  }
  const title = fillPattern("{slug}", plan.branch);
  const own = text === undefined ? undefined : withFigures(text, figures, title);
  if (own === undefined) warnings.push(await setAside(folder, path));
  await mkdir(dirname(join(folder, path)), { recursive: true });
  await rm(join(folder, path), { force: true });
  await writeFile(join(folder, path), withLastMessage(own ?? withFigures("", figures, title) ?? "", lastMessage));
  return warnings;
}

/** Writes the return, and commits it with all that the agent left. */
export async function keepWork(
  worktree: Worktree,
  { plan, setting, start }: { plan: Plan; setting: Setting; start: Start },
  outcome: Outcome,
): Promise<Kept> {
  const { branch, order, returnPath } = plan;
  const figures = figuresOf(plan, outcome);
  const warnings = await writeReturn(worktree, plan, start, figures, outcome.lastMessage);
  const [{ tree, skipped }, parents] = await Promise.all([
    worktree.snapshot(returnPath),
    worktree.tips(branch, start.head),
  ]);
  if (skipped) warnings.push(`Some files are only on disk. ${skipped}`);
  const message = [order.record.task ?? "Keep the agent's work", `The run ended: ${figures.ended}. See ${returnPath}.`];
  let commit = await worktree.commit(branch, tree, parents, message);

  // The agent may also have added an order that takes this one's place.
  const judged = await withCheckout(worktree.folder, (checkout) => judgeCheckout(checkout, setting)).catch(
    () => undefined,
  );
  const [inPlace, returnBlob = ""] = await Promise.all(
    [order.path, returnPath].map((path) => worktree.resolve(`${tree}:${path}`)),
  );
  const left = new Set([inPlace, judged?.order?.blob]);
  const orderChanged = left.size > 1 || !left.has(order.blob);
  const trailers = [...left].filter((blob) => blob && blob !== order.blob).map((blob) => `${AGENTS_ORDER}: ${blob}`);
  if (trailers.length > 0) commit = await worktree.commit(branch, tree, parents, [...message, trailers.join("\n")]);
  return { commit, figures, returnBlob, orderChanged, warnings };
}
