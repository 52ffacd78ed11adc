import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { EXIT } from "../../src/cli/subcommand.ts";
import { rounded } from "../figure.ts";
import { byTurns, median, times } from "../samples.ts";
import type { Section } from "../section.ts";
import { nameOfNode, timeBareNode, timeProcess } from "../time-process.ts";
import { orderText, POLICY } from "../usual-texts.ts";

const ROUNDS = 21;
const ORDER = ".orders/fix/retry.md";

/** A clone of `files` files and a policy, on a branch of `commits` commits with a sound order. */
function makeClone(scratch: string, files: number, commits: number): string {
  const root = join(scratch, `clone-${files}`, "widgets");
  const env = { PATH: process.env.PATH, HOME: scratch, GIT_CONFIG_NOSYSTEM: "1" };
  const identity = ["-c", "user.name=Agent", "-c", "user.email=agent@example.com", "-c", "gc.auto=0"];
  const git = (...args: string[]): string =>
    execFileSync("git", [...identity, ...args], { cwd: root, env, encoding: "utf8" });
  function commit(entries: [path: string, text: string][]): void {
    for (const [path, text] of entries) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    git("add", "--all");
    git("commit", "--quiet", "--message", "Work");
  }
  mkdirSync(root, { recursive: true });
  git("init", "--quiet", "--initial-branch", "main");
  const sources = times(files, (index): [string, string] => [`src/part-${index % 100}/${index}.ts`, `// ${index}\n`]);
  commit([[".github/ordergate.yml", POLICY], ...sources]);
  const forkPoint = git("rev-parse", "HEAD");
  git("switch", "--quiet", "--create", "fix/retry");
  commit([[ORDER, orderText({ branch: "fix/retry", forkPoint, worktree: root })]]);
  for (let step = 1; step < commits; step++) commit([[`src/part-${step % 100}/retry.ts`, `// ${step}\n`]]);
  return root;
}

/** The commands that need no network, each from start to exit. A verdict can't be known offline, so `check` waits for one. */
export const local: Section = async function* ({ cli, scratch, nodes }) {
  const [usual, large] = [makeClone(scratch, 200, 3), makeClone(scratch, 10_000, 100)];
  for (const node of nodes) {
    const run = (cwd: string, ...args: string[]): Promise<number> =>
      timeProcess([cli, ...args], { scratch, node, cwd, exit: args[0] === "check" ? EXIT.waiting : EXIT.passed });
    const samples = await byTurns(ROUNDS, {
      bare: () => timeBareNode({ scratch, node }),
      parse: () => run(usual, "parse", ORDER),
      check: () => run(usual, "check"),
      large: () => run(large, "check"),
    });
    const bare = median(samples.bare);
    yield { name: `${nameOfNode(node)}, bare`, value: bare, unit: "ms" };
    for (const command of ["parse", "check"] as const) {
      const note = `first run ${rounded((samples[command][0] ?? NaN) - bare)}`;
      const value = median(samples[command]) - bare;
      yield { name: `  ${command}, over that`, value, unit: "ms", target: ["at most", 300], note };
    }
    yield {
      name: "  check of 100 commits in 10,000 files, over that",
      value: median(samples.large) - bare,
      unit: "ms",
    };
  }
};
