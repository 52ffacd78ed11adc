import { createHash } from "node:crypto";
import { sameAccount } from "../../gate/accounts.ts";
import type { Fact, File } from "../../model/facts.ts";
import { Failure } from "../../model/failure.ts";
import { quoted, shortOid } from "../../model/finding.ts";
import { kindOf } from "../../model/forge-error.ts";
import { type Change, Waiting } from "../../model/plan.ts";
import type { Platform } from "../../platform/platform.ts";
import type { FileChange, Survey } from "../../platform/protection.ts";
import type { BranchPull } from "../../platform/pulls.ts";

/** A commit that `install` makes, and the branch that carries it where it needs a pull request. */
export interface Delivery {
  branch: string;
  message: string;
  body: string;
}

/** The default branch, with the policy and the gate's files on it. */
export interface Present extends Survey {
  /** By path. The text of a large one is empty. */
  files: Record<string, string>;
  blobs: Record<string, string>;
}

export async function readPresent({ facts, conventions, protection }: Platform): Promise<Present> {
  const survey = await protection.installation.survey();
  if (!survey) throw new Failure("The repository has no commit yet.", "push one first.");
  const paths = [...conventions.policyPaths.flat(), ...conventions.gateFiles];
  const answers = await facts.answer(paths.map((path) => ({ kind: "file", commit: survey.tip, path })));
  const present: Present = { ...survey, files: {}, blobs: {} };
  for (const [index, path] of paths.entries()) {
    const answer = answers[index] as Fact<File | null>;
    if (!("known" in answer)) {
      const why = "unreadable" in answer ? answer.unreadable : answer.unknowable;
      throw new Failure(`${path} could not be read: ${why}`, "try again.");
    }
    if (!answer.known) continue;
    present.files[path] = Buffer.from(answer.known.data ?? "").toString();
    present.blobs[path] = answer.known.oid;
  }
  return present;
}

function isBlobOf(text: string, blob: string): boolean {
  const hash = createHash(blob.length > 40 ? "sha256" : "sha1");
  return blob === hash.update(`blob ${Buffer.byteLength(text)}\0${text}`).digest("hex");
}

export function changesFor(texts: Record<string, string>, { blobs }: Present): FileChange[] {
  return Object.entries(texts)
    .map(([path, text]) => ({ path, text, blob: blobs[path] }))
    .filter(({ text, blob }) => !blob || !isBlobOf(text, blob));
}

/** Closes the pull requests from one of `install`'s own branches, and deletes it. */
export async function discard({ pulls, protection }: Platform, { branch }: Delivery): Promise<void> {
  for (const { number } of await pulls.from({ branch })) await protection.installation.closePull(number);
  await protection.installation.deleteBranch(branch);
}

/** A draft from a branch that is made afresh, so that it holds nothing of anyone else's. */
export async function openDraft(
  platform: Platform,
  base: string,
  delivery: Delivery,
  files: FileChange[],
): Promise<BranchPull> {
  const { branch, message, body } = delivery;
  await discard(platform, delivery);
  await platform.protection.installation.commit(message, files, branch);
  return platform.pulls.openDraft({ branch }, { base, title: message, body });
}

function waitingForMerge(url: string, condition = ""): Waiting {
  const next = `have it reviewed and merged${condition}, then run this again. To start afresh, close it first.`;
  return new Waiting(`${url} to merge`, next);
}

/** Other people's open pull requests from a delivery's branch. It throws while this user's own is waiting to merge. */
export async function readRivals({ pulls }: Platform, { branch }: Delivery, survey: Survey): Promise<BranchPull[]> {
  const open = await pulls.from({ branch });
  const own = open.find(
    (pull) => sameAccount(pull.author, survey.viewer) && pull.base === survey.branch && !pull.draft,
  );
  if (own) throw waitingForMerge(own.url);
  return open;
}

/** Commits the files, or opens a pull request for them in place of `rivals` where the default branch has a rule. */
export function planFiles(
  platform: Platform,
  survey: Survey,
  delivery: Delivery,
  files: FileChange[],
  rivals: BranchPull[],
): Change | undefined {
  if (files.length === 0) return undefined;
  const where = quoted(survey.branch);
  return {
    heading: `Commit to ${where}${survey.protected ? " (by a pull request, while it has a rule)" : ""}`,
    details: [
      ...files.map(({ path, text, blob }) => `${text === undefined ? "delete" : blob ? "change" : "add"} ${path}`),
      ...rivals.map(({ url }) => survey.protected && `close ${url}, and make its branch afresh`),
    ],
    message: `The change is committed to ${where}. \`git pull\` brings it into this clone.`,
    async apply() {
      // Minutes may have passed since the plan, and an earlier step may have lifted the rule.
      const now = await readPresent(platform);
      const moved = files.find(({ path, blob }) => now.blobs[path] !== blob);
      if (moved) throw new Failure(`${moved.path} has changed on ${where} since the plan was made.`, "run this again.");
      try {
        if (!now.protected) return await platform.protection.installation.commit(delivery.message, files);
      } catch (error) {
        if (kindOf(error) !== "forbidden" && kindOf(error) !== "rejected") throw error;
      }
      const { number, url, head } = await openDraft(platform, survey.branch, delivery, files);
      await platform.pulls.markReady(number);
      // Nobody reads a bundle, so a reviewer needs the commit to see that nothing was added.
      throw waitingForMerge(url, ` while ${shortOid(head)} is its only commit`);
    },
  };
}
