import { lstat, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Outcome } from "../../agents/supervise.ts";
import { MAX_ORDER_BYTES, spellsBranch } from "../../model/record.ts";
import { answersOrder, type Figures } from "../../model/return.ts";
import { decodeText } from "../../model/text.ts";
import { parseOrder } from "../../order/parse-order.ts";
import { parseReturn } from "../../order/parse-return.ts";
import { withFigures, withLastMessage } from "../../order/write-return.ts";
import { fillPattern, isAtPlace } from "../../policy/order-paths.ts";
import { AGENTS_ORDER, usedWith, type Plan } from "./plan-run.ts";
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
  const changes = await worktree.changes(start.tree, (await worktree.snapshot()).tree);
  if (changes.some(({ path }) => path !== plan.returnPath)) return outcome;
  return { ...outcome, ended: "failed", cause: `The agent was denied ${outcome.denied.what}, and changed nothing.` };
}

function figuresOf(plan: Plan, { spentUsd, seconds, ended, model }: Outcome): Figures {
  const { order } = plan;
  const used = usedWith(plan, spentUsd, seconds);
  return {
    order: order.blob,
    backend: order.record.backend ?? "command",
    model,
    "spent-usd": used.usd,
    elapsed: { seconds: used.seconds },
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
): Promise<{ text: string; warnings: string[] }> {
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
  const written = withLastMessage(own ?? withFigures("", figures, title) ?? "", lastMessage);
  await writeFile(join(folder, path), written);
  return { text: written, warnings };
}

/** The blobs of those changed files that could take the order's place. A merge of the base brings other branches' orders. */
async function rivalOrders(
  worktree: Worktree,
  { places, order, branch }: Plan,
  changes: { path: string; blob?: string }[],
): Promise<string[]> {
  const rivals: string[] = [];
  for (const { path, blob } of changes) {
    if (!blob || path === order.path || !places.some((place) => isAtPlace(place, path))) continue;
    const isSmall = Number(await worktree.git(["cat-file", "-s", blob])) <= MAX_ORDER_BYTES;
    const named = isSmall ? parseOrder(await worktree.git(["cat-file", "blob", blob])).record.branch : undefined;
    if (named === undefined || spellsBranch(named, branch)) rivals.push(blob);
  }
  return rivals;
}

/** Writes the return, and commits it with all that the agent left. */
export async function keepWork(worktree: Worktree, plan: Plan, start: Start, outcome: Outcome): Promise<Kept> {
  const { branch, order, returnPath } = plan;
  const figures = figuresOf(plan, outcome);
  const { text, warnings } = await writeReturn(worktree, plan, start, figures, outcome.lastMessage);
  const [{ tree, skipped }, parents] = await Promise.all([
    worktree.snapshot({ path: returnPath, text }),
    worktree.tips(branch, start.head),
  ]);
  const [changes, inPlace, returnBlob = ""] = await Promise.all([
    worktree.changes(start.tree, tree),
    worktree.resolve(`${tree}:${order.path}`),
    worktree.resolve(`${tree}:${returnPath}`),
  ]);
  if (skipped) warnings.push(`Some files are only on disk. ${skipped}`);
  for (const { path, isRepository } of changes) {
    if (isRepository) warnings.push(`${path} is a repository of its own, so its files are only on disk.`);
  }

  const others = [inPlace, ...(await rivalOrders(worktree, plan, changes))].filter((blob) => blob !== order.blob);
  const message = [
    order.record.task ?? "Keep the agent's work",
    `The run ended: ${figures.ended}. See ${returnPath}.`,
    others.flatMap((blob) => (blob ? `${AGENTS_ORDER}: ${blob}` : [])).join("\n"),
  ];
  const commit = await worktree.commit(branch, tree, parents, message.filter(Boolean));
  return { commit, figures, returnBlob, orderChanged: others.length > 0, warnings };
}
