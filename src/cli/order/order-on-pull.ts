import { findOpenPull, readFacts } from "../../engine/judge-open-pull.ts";
import { withCheckout } from "../../forges/git/checkout/checkout.ts";
import { sameAccount } from "../../gate/accounts.ts";
import { Failure } from "../../model/failure.ts";
import { locateRepository, openPull } from "../connect.ts";
import { fetchRemote, online, pushCommit } from "../git.ts";
import { commitOrder } from "./commit-order.ts";
import { draftOrder, type Draft, type DraftOptions } from "./draft-order.ts";

/** Pushes an order to an open pull request's branch, unless the draft has refusals. Run again, it finds the order there. */
export async function orderOnPull(
  reference: string,
  options: DraftOptions,
): Promise<{ draft: Draft; pull: number; commit?: string }> {
  const [here, { platform, number, name }] = await Promise.all([locateRepository(), openPull(reference)]);
  const there = `${platform.repository.owner}/${platform.repository.name}`;
  if (!sameAccount(`${here.owner}/${here.name}`, there)) {
    throw new Failure(`${name} is not of this clone's repository.`, `run this in a clone of ${there}.`);
  }
  const { pull, repository, policy } = await readFacts(platform, await findOpenPull(platform, number));
  if (pull.fromFork) {
    throw new Failure(`${name} comes from a fork.`, "check its branch out, run `ordergate new` there, and push.");
  }
  const { branch, oid: head } = pull.head;
  const remote = await fetchRemote([branch, pull.base.branch, repository.defaultBranch]);

  return withCheckout(process.cwd(), async (checkout) => {
    if (checkout.branches.find(branch)?.oid !== head) {
      throw new Failure(`The branch of #${number} moved while it was being read.`, "try again.");
    }
    const draft = await draftOrder(checkout, { ...options, branch, base: pull.base.branch }, { head, policy });
    if (draft.refusals.length > 0) return { draft, pull: number };
    const commit = await commitOrder(draft);
    if (commit !== head) await pushCommit(online(checkout.folder), { remote, branch }, commit);
    return { draft, pull: number, commit };
  });
}
