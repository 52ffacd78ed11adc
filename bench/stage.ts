import type { Pull } from "../stand-in/model/pull.ts";
import type { Repository } from "../stand-in/model/repository.ts";
import { StandIn } from "../stand-in/stand-in.ts";
import { times } from "./samples.ts";
import { orderText, POLICY, TASK } from "./usual-texts.ts";

export const LATENCY_MS = 50;

export interface PullSize {
  commits?: number;
  files?: number;
  reviews?: number;
  orderBytes?: number;
}

/** A stand-in on loopback that adds `LATENCY_MS` to every call, and enforces GitHub's rate limits. */
export async function openStage(): Promise<StandIn & AsyncDisposable> {
  // The stand-in shares the cores, and would capture two stack traces for each file that a query finds missing.
  Error.stackTraceLimit = 0;
  const github = new StandIn();
  github.latency = LATENCY_MS;
  await github.listen();
  return Object.assign(github, { [Symbol.asyncDispose]: () => github.close() });
}

/** A repository with a policy, on an installation of its own. */
export function createRepo(github: StandIn): Repository {
  return github.createRepo(`owner${github.nextId()}/widgets`, {
    files: { "README.md": "# Widgets\n", ".github/ordergate.yml": POLICY },
    collaborators: { rita: "write" },
  });
}

/** A pull request that passes. The usual one has an order of 8 KB, three commits, five files and an approval. */
export function openPull(repo: Repository, size: PullSize = {}): Pull {
  const { commits = 3, files = 5, reviews = 1, orderBytes: bytes } = size;
  const branch = `fix/retry-${repo.pulls.length + 1}`;
  const order = orderText({ branch, forkPoint: repo.tip().oid, bytes });
  const work = times(files - 1, (index) => [`src/part-${index % 50}/${index}.ts`, `// ${branch}\n`] as const);
  const pull = repo.open(branch, {
    title: TASK,
    files: { [`.orders/${branch}.md`]: order, ...Object.fromEntries(work) },
  });
  for (let step = 1; step < commits; step++) pull.commit({ "src/part-0/0.ts": `// ${branch}, step ${step}\n` });
  for (let review = 1; review < reviews; review++) {
    const reviewer = `reviewer${review}`;
    repo.setPermission(reviewer, "write");
    pull.review(reviewer, review % 2 ? "APPROVED" : "COMMENTED", { body: "The tests cover the change." });
  }
  if (reviews > 0) pull.approve("rita", { body: `- verdict: accept\n\nI have read ${pull.head.oid}.` });
  return pull;
}
