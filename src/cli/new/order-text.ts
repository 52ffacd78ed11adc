import { ORDER_KEYS, type OrderKey } from "../../model/record.ts";

/** A whole order. A needed key that has no value gets an empty line, to be filled in. */
export function orderText(title: string, lines: Partial<Record<OrderKey, string>>, needed: OrderKey[]): string {
  const keys = ORDER_KEYS.filter((key) => lines[key] !== undefined || needed.includes(key));
  return `# ORDER — ${title}

${keys.map((key) => `- ${key}: ${lines[key] ?? ""}`.trimEnd()).join("\n")}

## Measure before you start

These are claims, made when the order was written. Repeat each measurement. Where your own reading differs, it
overrules the claim: say so under "Where the order was wrong".

| Claim | How to measure it |
| --- | --- |
| The worktree, branch, base and fork point are those above | \`ordergate check\` names no mismatch |
| <!-- what you believe of the code --> | <!-- the command that shows it --> |

## Definition of done

Each item names what proves it.

| Item | Proved by |
| --- | --- |
| The work fits this order | \`ordergate check\` refuses nothing |
| <!-- what must be true --> | <!-- the test or command that fails until it is --> |

## Where the order was wrong

Answer in the pull request's description, since an edit to this file makes approvals stale. Name each claim that did not
hold and what you found instead, or write "nowhere".

- order-was-wrong:
`;
}
