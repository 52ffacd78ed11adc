import { signAsCoordinator, signingLines } from "../../engine/sign-order.ts";
import { openRepository } from "../connect.ts";
import { explainError } from "../explain-error.ts";
import { online, pullAt, pushCommit, pushTarget } from "../git.ts";
import type { Problem } from "../output.ts";
import type { Kept } from "./keep-work.ts";
import type { Plan } from "./plan-run.ts";

export interface Pushed {
  pushed: boolean;
  pull?: { number: number; url: string };
  attested: boolean;
  ready: boolean;
  warnings: string[];
  /** What kept it from doing the rest. */
  problem?: Problem;
}

/** Reaches the forge before anything is spent. What it gives pushes the run, and never rejects. */
export async function preparePush({ setting, worktree, order, base }: Plan): Promise<(kept: Kept) => Promise<Pushed>> {
  const [platform, target] = await Promise.all([openRepository(), pushTarget(setting.checkout, setting.branch)]);
  const account = await platform.reviews.account();

  return async ({ commit, figures, returnBlob, orderChanged, settings }) => {
    const result: Pushed = { pushed: false, attested: false, ready: false, warnings: [] };
    const isDone = figures.ended === "done";
    function stopped(message: string): Pushed {
      const lines = signingLines(order.blob, returnBlob).join('" and "');
      const steps = [
        !result.pushed && "push the branch",
        !result.attested && `as a coordinator, submit a review with the lines "${lines}"`,
        isDone && "mark the pull request as ready",
      ];
      return { ...result, problem: { message, next: `${steps.filter(Boolean).join("; ")}.` } };
    }
    if (orderChanged) return result;
    if (settings.length > 0) return stopped("Nothing was pushed under those settings.");
    try {
      await pushCommit(online(worktree.folder, worktree.location), target, commit);
      result.pushed = true;
      const pull = await pullAt(platform, target, base, commit);
      if (!pull)
        return { ...result, warnings: ["The branch has no open pull request, so the figures are not attested."] };
      result.pull = { number: pull.number, url: pull.url };
      const signing = await signAsCoordinator(platform, account, pull, { order: order.blob, return: returnBlob });
      result.attested = signing.counted;
      result.warnings = signing.warnings;
      if (isDone) await platform.pulls.markReady(pull.number);
      return { ...result, ready: isDone };
    } catch (error) {
      return stopped(explainError(error).message);
    }
  };
}
