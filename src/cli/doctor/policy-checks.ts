import type { Policy } from "../../model/policy.ts";
import { ADMIN_TOKEN, type Diagnosis, diagnosis, given, ok } from "./diagnosis.ts";
import type { Examination } from "./examine.ts";

/** A broken policy has failed already, and says nothing more. */
export function givenPolicy({ policy }: Examination, diagnose: (policy: Policy) => Diagnosis[]): Diagnosis[] {
  return given(policy, (facts) => (facts.policy ? diagnose(facts.policy) : []));
}

export function checkPolicy({ policy }: Examination): Diagnosis[] {
  return given(policy, ({ source, location, errors }) => {
    if (errors) {
      return errors.map(({ message, next, line }) =>
        diagnosis("failed", `${location}${line ? `:${line}` : ""}: ${message}`, next),
      );
    }
    return [ok(source === "defaults" ? "There is no policy file, so the defaults hold." : `${location} is valid.`)];
  });
}

export function checkOrders(examination: Examination): Diagnosis[] {
  return givenPolicy(examination, ({ order, review }) => {
    if (order.coordinators.length > 0) {
      return [
        ok(`Only ${order.coordinators.join(", ")} can write an order, so long as no agent holds their token or key.`),
      ];
    }
    const reviewed =
      review.minimum > 0 ? "though review.minimum still asks for a verdict" : "and ask for no review in it";
    return [
      diagnosis("warning", `An agent can write its own order, ${reviewed}.`, "list who may in order.coordinators."),
    ];
  });
}

export function checkTitles(examination: Examination): Diagnosis[] {
  const { titles } = examination.settings;
  return givenPolicy(examination, ({ title }) => {
    const lost = "so a merge from GitHub's button or queue may not have the task as its subject.";
    if (title !== "sync")
      return [diagnosis("warning", `Titles are not kept equal to tasks, ${lost}`, "set `title: sync` in the policy.")];
    if (!titles) return [diagnosis("unknown", "The token can't see the merge subject settings.", ADMIN_TOKEN)];
    if (titles.wrong.length === 0) return [ok("The task becomes the subject of merge and squash commits.")];
    return [
      diagnosis(
        "warning",
        `The title is not the subject of ${titles.wrong.join(" and ")} commits, ${lost}`,
        "run `ordergate protect`.",
      ),
    ];
  });
}
