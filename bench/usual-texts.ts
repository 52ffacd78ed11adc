import { times } from "./samples.ts";

export const POLICY = `# Who reviews, and what an order may ask for.
order:
  exempt: ["dependabot[bot]"]
review:
  paths: [src/auth/**, migrations/**]
  override: [maintainer]
limits:
  cap-usd: 25
  wall: 2h
`;

export const TASK = "Cap retries at three for each request, and report the budget that is left in the error";

export interface OrderOptions {
  branch: string;
  forkPoint: string;
  worktree?: string;
  review?: string;
  bytes?: number;
}

/** An order with all twelve keys, and a body of steps that brings it to about `bytes`. */
export function orderText(options: OrderOptions): string {
  const { branch, forkPoint, worktree = "/srv/trees/widgets", review = "named", bytes = 8000 } = options;
  const keys = `# ORDER — ${branch}

track: reliability

- worktree: \`${worktree}\`
- branch: \`${branch}\`
- repo: widgets
- base: main — the merge target. Fork point \`${forkPoint.slice(0, 7)}\`.
- task: ${TASK}
- reason: A slow upstream made each client retry without end, which turned
  a short outage into a long one.
- model: large-2
- backend: hosted
- cap-usd: $12.50
- wall: 90 min
- review: ${review}
- capabilities:
  - read the repository
  - run the tests
- effort: high
`;
  const step = (index: number): string => `
## Step ${index + 1}

Measure before you change anything. The client in \`src/client-${index}.ts\` retries on **every** failure, and the
[runbook](https://example.com/runbook) says that it must not. Your own reading overrules this one.

- Count the calls that one failing request makes, and write the number down.
- Add the budget, and show with \`npm test\` that the count is now three.
`;
  return keys + times(Math.floor((bytes - keys.length) / step(100).length), step).join("");
}
