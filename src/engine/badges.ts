import { createHmac, scryptSync, timingSafeEqual } from "node:crypto";
import type { Time } from "../model/facts.ts";
import { answerAt } from "../model/merge.ts";
import type { Records } from "../platform/records.ts";
import { mergesBadge, pullBadge, type Badge } from "../report/badge.ts";

const RECENT_MERGES = 20;

/** The host's own answer for a pull request: as it is or, once merged, as it was then. It judges nothing. */
export async function readPullBadge({ records }: { records: Records }, number: number): Promise<Badge | undefined> {
  const pull = await records.pull(number);
  return pull && pullBadge(pull, answerAt(pull));
}

/** How many of the latest merges since a time passed the gate. */
export async function readMergesBadge({ records }: { records: Records }, since: Time): Promise<Badge | undefined> {
  const merges = await records.lastMerges(RECENT_MERGES, since);
  return merges && mergesBadge(merges.map((merge) => answerAt(merge).state));
}

export const SIGNATURE_PARAMETER = "sig";

type Named = { owner: string; name: string };

interface BadgeSigner {
  sign(repository: Named): string;
  verifies(repository: Named, signature: string): boolean;
}

/**
 * Signatures are published, so their key is not the webhook secret. It is derived by a slow function, which makes a
 * signature useless for signing a delivery and dear to test guesses of the secret against.
 */
export function badgeSigner(webhookSecret: string): BadgeSigner {
  let key: Buffer | undefined;
  const sign = ({ owner, name }: Named): string =>
    createHmac("sha256", (key ??= scryptSync(webhookSecret, "ordergate badge", 32)))
      .update(`${owner}/${name}`.toLowerCase())
      .digest("hex")
      .slice(0, 32);
  return {
    sign,
    verifies: (repository, signature) =>
      /^[\da-f]{32}$/.test(signature) && timingSafeEqual(Buffer.from(signature), Buffer.from(sign(repository))),
  };
}
