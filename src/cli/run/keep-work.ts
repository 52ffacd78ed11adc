import { lstat, mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Outcome } from "../../agents/supervise.ts";
import { MAX_ORDER_BYTES, spellsBranch } from "../../model/record.ts";
import { answersOrder, type Figures } from "../../model/return.ts";
import { parseOrder } from "../../order/parse-order.ts";
import { parseReturn } from "../../order/parse-return.ts";
import { withFigures, withLastMessage } from "../../order/write-return.ts";
import { fillPattern, isAtPlace, orderPlaces } from "../../policy/order-paths.ts";
import { git } from "../git.ts";
import { AGENTS_ORDER, readReturnText, unfinishedRun, usedWith, type Plan } from "./plan-run.ts";

export interface Kept {
  outcome: Outcome;
  commit: string;
  figures: Figures;
  returnBlob: string;
  orderChanged: boolean;
  /** The settings of git's that changed while the agent ran. */
  settings: string[];
  warnings: string[];
}

/** Writes the return, and commits it with all that the agent left. */
export async function keepWork(plan: Plan, reported: Outcome): Promise<Kept> {
  const { setting, worktree, order, returnPath, start } = plan;
  const settings = await worktree.distrustChanges();
  const outcome = await failIfDenied(plan, reported);
  const { model, ended } = outcome;
  const { usd, seconds } = usedWith(plan, outcome.spentUsd, outcome.seconds);
  const backend = order.record.backend ?? "command";
  const figures: Figures = { order: order.blob, backend, model, "spent-usd": usd, elapsed: { seconds }, ended };

  const { text, warnings } = await writeReturn(plan, figures, outcome.lastMessage);
  const { tree, skipped } = await worktree.snapshot({ path: returnPath, text });
  const [changes, inPlace, returnBlob = ""] = await Promise.all([
    worktree.changes(start.tree, tree),
    worktree.resolve(`${tree}:${order.path}`),
    worktree.resolve(`${tree}:${returnPath}`),
  ]);
  if (skipped) warnings.push(`Some files are only on disk. ${skipped}`);
  for (const { path, isRepository } of changes) {
    if (isRepository) warnings.push(`${path} is a repository of its own, so its files are only on disk.`);
  }

  const others = [inPlace, ...(await rivalOrders(plan, changes))].filter((blob) => blob !== order.blob);
  const trailers = others.map((blob) => (blob ? `${AGENTS_ORDER}: ${blob}\n` : "")).join("");
  const summary = `${order.record.task ?? "Keep the agent's work"}\n\nThe run ended: ${ended}. See ${returnPath}.\n`;
  const message = trailers ? `${summary}\n${trailers}` : summary;
  const commit = await worktree.commit(setting.branch, setting.checkout.head, tree, message);
  await rm(unfinishedRun(worktree), { force: true });
  return { outcome, commit, figures, returnBlob, orderChanged: others.length > 0, settings, warnings };
}

/** An agent that is denied what it needs still ends as if all were well. */
async function failIfDenied({ worktree, start, returnPath }: Plan, outcome: Outcome): Promise<Outcome> {
  if (!outcome.denied || outcome.ended !== "done") return outcome;
  const changes = await worktree.changes(start.tree, (await worktree.snapshot()).tree);
  if (changes.some(({ path }) => path !== returnPath)) return outcome;
  return { ...outcome, ended: "failed", cause: `The agent was denied ${outcome.denied.what}, and changed nothing.` };
}

async function writeReturn(plan: Plan, figures: Figures, message = ""): Promise<{ text: string; warnings: string[] }> {
  const { worktree, returnPath, order } = plan;
  const onDisk = (path: string): string => join(worktree.folder, path);
  const warnings: string[] = [];
  /** Moves a file to a name at which it is kept, and taken for no return. */
  async function setAside(path: string): Promise<void> {
    await rm(onDisk(`${path}.unread`), { force: true, recursive: true });
    await rename(onDisk(path), onDisk(`${path}.unread`));
    warnings.push(`What the agent left at ${path} can't stand there, and is kept as ${path}.unread.`);
  }
  // A link in a folder's place would send the write out of the worktree.
  for (const { index } of returnPath.matchAll(/\//g)) {
    const stats = await lstat(onDisk(returnPath.slice(0, index))).catch(() => undefined);
    if (stats && !stats.isDirectory()) await setAside(returnPath.slice(0, index));
  }

  let found = await readReturnText(worktree, returnPath);
  if (found && found === plan.start.returnText) {
    // It answers an earlier run, and git has it. Only what it found wrong with this same order still holds.
    const { record } = parseReturn(found);
    const wrong = record.order !== undefined && answersOrder(record, order.blob) && record["order-was-wrong"];
    found = wrong ? `- order-was-wrong: ${wrong}\n` : "";
  }
  const title = fillPattern("{slug}", plan.setting.branch);
  const own = found === undefined ? undefined : withFigures(found, figures, title);
  if (own === undefined) await setAside(returnPath);
  const text = withLastMessage(own ?? withFigures("", figures, title) ?? "", message);
  await mkdir(dirname(onDisk(returnPath)), { recursive: true });
  await rm(onDisk(returnPath), { force: true });
  await writeFile(onDisk(returnPath), text);
  return { text, warnings };
}

/** The blobs of those changed files that could take the order's place. A merge of the base brings other branches' orders. */
async function rivalOrders(
  { setting: { paths, branch }, worktree, order }: Plan,
  changes: { path: string; blob?: string }[],
): Promise<string[]> {
  const places = orderPlaces(paths, branch);
  const rivals: string[] = [];
  for (const { path, blob } of changes) {
    if (!blob || path === order.path || !places.some((place) => isAtPlace(place, path))) continue;
    const isSmall = Number(await git(worktree, ["cat-file", "-s", blob])) <= MAX_ORDER_BYTES;
    const named = isSmall ? parseOrder(await git(worktree, ["cat-file", "blob", blob])).record.branch : undefined;
    if (named === undefined || spellsBranch(named, branch)) rivals.push(blob);
  }
  return rivals;
}
