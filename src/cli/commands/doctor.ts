import { examineGate, examinePolicy, worstStatus } from "../../engine/install/doctor.ts";
import { siteAt } from "../../forges/pick-platform.ts";
import { locateRepository, openRepository } from "../connect.ts";
import { explainError } from "../explain-error.ts";
import { renderChecks, STATUS_EXITS } from "../install/show.ts";
import { withProgress } from "../progress.ts";
import { readPolicyOption } from "../read-policy-option.ts";
import { EXIT, type Subcommand } from "../subcommand.ts";

/** A file is tried against the repository where one can be opened, and by itself otherwise. */
async function tryPolicy(path: string, reference: string | undefined): ReturnType<typeof examinePolicy> {
  const policy = await readPolicyOption(path);
  const located = await locateRepository(reference).catch(() => undefined);
  const platform = await openRepository(reference).catch(explainError);
  return examinePolicy(policy, platform, (located?.site ?? siteAt()).conventions);
}

export const doctor: Subcommand<{ branch?: string; strict?: boolean; policy?: string }> = {
  description:
    "Say whether the gate really holds: the policy and its accounts, the rule that requires it, who can forge or bypass it, the merge " +
    "queue and the merge subject. It changes nothing.",
  examples: [
    "ordergate doctor",
    "ordergate doctor acme/widgets --strict --json",
    "ordergate doctor --policy .github/ordergate.yml",
  ],
  exits: {
    0: "nothing failed, and nothing is unknown",
    1: "a check failed",
    2: "a check is unknown, or could not run",
  },
  configure: (command) =>
    command
      .argument("[repository]", "owner/repo or its URL (default: this clone's)")
      .option("--branch <name>", "the branch to examine (default: the default branch)")
      .option("--policy <file>", "try this policy alone, before it is in force; it works offline too")
      .option("--strict", "exit 1 on a warning too"),

  async run([reference], { branch, strict, policy }, output) {
    const { checks, ...subject } = await withProgress("Examining", async () =>
      policy === undefined ? examineGate(await openRepository(reference), branch) : tryPolicy(policy, reference),
    );
    const status = worstStatus(checks);
    output.print({ ...subject, status, checks }, (colors) =>
      renderChecks(checks, policy === undefined ? "gate" : "policy", colors),
    );
    return strict && checks.some((row) => row.status === "warning") ? EXIT.refused : STATUS_EXITS[status];
  },
};
