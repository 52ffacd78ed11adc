import { ORDER_KEYS, type OrderKey } from "../../model/record.ts";

/** What no formatter rewrites: words, punctuation that is no markup, and simple code spans. */
const PLAIN = /^(?:[a-z\d\u00c0-\u052f.,:;'"()/@?=+—-]|`[\w./@-]+`| (?! ))*$/i;

/**
 * A whole order. A needed key that has no value gets an empty line, to be filled in. Prettier leaves all of it alone,
 * since any change to the file would void its signature.
 */
export function orderText(title: string, lines: Partial<Record<OrderKey, string>>, needed: OrderKey[]): string {
  const keys = ORDER_KEYS.filter((key) => lines[key] !== undefined || needed.includes(key));
  const bullets = keys.map((key) => (lines[key] === undefined ? `- ${key}:` : `- ${key}: ${lines[key]}`));
  const guard = bullets.every((bullet) => PLAIN.test(bullet)) ? [] : ["<!-- prettier-ignore -->"];
  return `# ORDER — ${title.match(/[\p{L}\p{M}\d.-]+/gu)?.join(" ") ?? "untitled"}

${[...guard, ...bullets].join("\n")}

Only the coordinator writes this file. Any edit voids its signature and makes approvals stale, so report in the pull
request's description.

## Measure before you start

These are claims, made when the order was written. Repeat each measurement. Where your own reading differs, it
overrules the claim.

- The worktree, branch, base and fork point are those above. To measure: \`ordergate check\` names no mismatch.

## Definition of done

Each item names what proves it.

- The work fits this order. Proved by: \`ordergate check\` refuses nothing.

## Where the order was wrong

Answer in the pull request's description, and not here. Name each claim that did not hold and what you found instead, or
write "nowhere".
`;
}
