import { createHmac, scryptSync, timingSafeEqual } from "node:crypto";

export const SIGNATURE_PARAMETER = "sig";

type Named = { owner: string; name: string };

export interface BadgeSigner {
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
