import { createHash } from "node:crypto";
import { sameAccount } from "../../gate/accounts.ts";
import type { Fact, File } from "../../model/facts.ts";
import { Failure } from "../../model/failure.ts";
import { quoted, shortOid } from "../../model/finding.ts";
import { kindOf } from "../../model/forge-error.ts";
import type { FileChange, Survey } from "../../platform/installation.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Step } from "../../platform/protection.ts";
import type { BranchPull } from "../../platform/pulls.ts";
import { Waiting } from "./waiting.ts";

/** A commit that `install` makes, and the branch that carries it where it needs a pull request. */
export interface Delivery {
  branch: string;
  message: string;
  body: string;
}

export type Present = Record<string, { blob: string; text: string }>;

/** The policy and the gate's files on the default branch. The text of a large one is empty. */
export async function readGateFiles({ facts, conventions }: Platform, { tip }: Survey): Promise<Present> {
  const paths = [...conventions.policyPaths.flat(), ...conventions.gateFiles];
  const answers = await facts.answer(paths.map((path) => ({ kind: "file", commit: tip, path })));
  const entries = (answers as Fact<File | null>[]).flatMap((answer, index) => {
    const path = paths[index] ?? "";
    if (!("known" in answer)) {
      const why = "unreadable" in answer ? answer.unreadable : answer.unknowable;
      throw new Failure(`${path} could not be read: ${why}`, "try again.");
    }
    const { oid: blob, data = "" } = answer.known ?? {};
    return blob ? [[path, { blob, text: Buffer.from(data).toString() }] as const] : [];
  });
  return Object.fromEntries(entries);
}

export function changesFor(texts: Record<string, string>, present: Present): FileChange[] {
  const blobOf = (text: string, algorithm: string): string =>
    createHash(algorithm)
      .update(`blob ${Buffer.byteLength(text)}\0${text}`)
      .digest("hex");
  return Object.entries(texts)
    .map(([path, text]) => ({ path, text, blob: present[path]?.blob }))
    .filter(({ text, blob }) => !blob || blob !== blobOf(text, blob.length > 40 ? "sha256" : "sha1"));
}

/** Closes the pull requests from one of `install`'s own branches, and deletes it. */
export async function discard({ pulls, protection }: Platform, branch: string): Promise<void> {
  for (const { number } of await pulls.from({ branch })) await protection.installation.closePull(number);
  await protection.installation.deleteBranch(branch);
}

/** A draft from a branch that is made afresh, so that it holds nothing of anyone else's. */
export async function openDraft(
  platform: Platform,
  { branch: base }: Survey,
  { branch, message, body }: Delivery,
  files: FileChange[],
): Promise<BranchPull> {
  await discard(platform, branch);
  await platform.protection.installation.commit({ message, files, branch });
  return platform.pulls.openDraft({ branch }, { base, title: message, body });
}

/** Of the open pull requests from one of `install`'s branches, the one that an earlier run of this user's left. */
export function pendingAmong(open: BranchPull[], survey: Survey): BranchPull | undefined {
  return open.find(({ author, base, draft }) => sameAccount(author, survey.viewer) && base === survey.branch && !draft);
}

/** `commit` is the one that this run made. Nobody reads a bundle, so a reviewer needs it to see that nothing was added. */
export function waitingForMerge({ url }: BranchPull, commit?: string): Waiting {
  const only = commit ? ` while ${shortOid(commit)} is its only commit` : "";
  return new Waiting({
    what: `${url} to merge`,
    next: `have it reviewed and merged${only}, then run this again. To start afresh, close it first.`,
  });
}

/** Commits the files, or opens a pull request for them in place of `others` where the default branch has a rule. */
export function planFiles(
  platform: Platform,
  survey: Survey,
  delivery: Delivery,
  files: FileChange[],
  others: BranchPull[],
): Step {
  if (files.length === 0) return { name: "files", state: "unchanged" };
  const { message } = delivery;
  const where = quoted(survey.branch);
  const commits = (): Promise<boolean> =>
    platform.protection.installation.commit({ message, files }).then(
      () => true,
      (error: unknown) => {
        if (kindOf(error) === "forbidden" || kindOf(error) === "rejected") return false;
        throw error;
      },
    );
  return {
    name: "files",
    state: "needed",
    heading: survey.protected ? `Commit to ${where} (by a pull request, while it has a rule)` : `Commit to ${where}`,
    details: [
      ...files.map(({ path, text, blob }) => `${text === undefined ? "delete" : blob ? "change" : "add"} ${path}`),
      ...(survey.protected ? others.map(({ url }) => `close ${url}, and make its branch afresh`) : []),
    ],
    message: `The change is committed to ${where}. \`git pull\` brings it into this clone.`,
    async apply() {
      // Minutes may have passed since the plan, and an earlier step may have lifted the rule.
      const now = await platform.protection.installation.survey();
      const present = now.tip === survey.tip ? undefined : await readGateFiles(platform, now);
      const moved = present && files.find(({ path, blob }) => present[path]?.blob !== blob);
      if (moved) throw new Failure(`${moved.path} has changed on ${where} since the plan was made.`, "run this again.");
      if (!now.protected && (await commits())) return;
      const pull = await openDraft(platform, survey, delivery, files);
      await platform.pulls.markReady(pull.number);
      throw waitingForMerge(pull, pull.head);
    },
  };
}
