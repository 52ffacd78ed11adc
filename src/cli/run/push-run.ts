import type { Checkout } from "../../forges/git/checkout/checkout.ts";
import { Failure } from "../../model/failure.ts";
import { openRepository } from "../connect.ts";
import { explainError } from "../explain-error.ts";
import { pullAt, pushCommit, pushTarget } from "../push-branch.ts";
import { signAsCoordinator, signingReview } from "../signing.ts";
import type { Kept } from "./keep-work.ts";
import type { Plan } from "./plan-run.ts";
import type { Worktree } from "./worktree.ts";

export interface Pushed {
  pushed: boolean;
  pull?: { number: number; url: string };
  attested: boolean;
  ready: boolean;
  warnings: string[];
  /** What kept it from doing the rest. */
  error?: { message: string; next: string };
}

/** Reaches the forge before anything is spent. What it gives pushes a run unless that is `held`, and never rejects. */
export async function preparePush(
  checkout: Checkout,
  plan: Plan,
): Promise<(worktree: Worktree, kept: Kept, held: boolean) => Promise<Pushed>> {
  const [platform, target] = await Promise.all([openRepository(), pushTarget(checkout, plan.branch)]);
  const account = await platform.reviews.account();

  return async ({ folder, location }, { commit, figures, returnBlob, orderChanged }, held) => {
    const result: Pushed = { pushed: false, attested: false, ready: false, warnings: [] };
    if (orderChanged) return result;
    const blobs = { order: plan.order.blob, return: returnBlob };
    try {
      if (held) throw new Failure("Nothing was pushed under those settings.");
      await pushCommit(folder, target, commit, location);
      result.pushed = true;
      const pull = await pullAt(platform, target, plan.base, commit);
      if (!pull)
        return { ...result, warnings: ["The branch has no open pull request, so the figures are not attested."] };
      result.pull = { number: pull.number, url: pull.url };
      const { signed, warnings } = await signAsCoordinator(platform, account, pull, blobs);
      Object.assign(result, { attested: signed, warnings });
      if (figures.ended === "done") await platform.pulls.markReady(pull.number);
      return { ...result, ready: figures.ended === "done" };
    } catch (error) {
      const lines = signingReview(commit, blobs.order, blobs.return).body.trim().split("\n");
      const steps = [
        !result.pushed && "push the branch",
        !result.attested && `as a coordinator, submit a review with the lines "${lines.join('" and "')}"`,
        figures.ended === "done" && "mark the pull request as ready",
      ];
      return {
        ...result,
        error: { message: explainError(error).message, next: `${steps.filter(Boolean).join("; ")}.` },
      };
    }
  };
}
