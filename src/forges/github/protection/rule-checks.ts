import { failed, given, ok, unknown, warning, type Diagnosis } from "../../../model/diagnosis.ts";
import { quoted } from "../../../model/finding.ts";
import type { Examination } from "./protection.ts";
import type { BranchRules, Requirement } from "./read-protection.ts";
import { RECENT_PULLS } from "./read-reports.ts";

const AS_ADMIN = "run this with an admin's token. A fine-grained one needs Administration: write.";

export function ruleName({ ruleset }: Requirement): string {
  return ruleset ? `the ruleset ${quoted(ruleset.name)}` : "classic branch protection";
}

/** With no rule, `required` has failed already, and there is nothing to pin or bypass. */
function givenRule({ rules }: Examination, diagnose: (rules: BranchRules) => Diagnosis[]): Diagnosis[] {
  return given(rules, (known) => (known.requirements.length > 0 ? diagnose(known) : []));
}

export function checkRequired({ rules, branch }: Examination): Diagnosis[] {
  return given(rules, ({ requirements }) => [
    requirements.length > 0
      ? ok(`ordergate is required on ${quoted(branch)} by ${requirements.map(ruleName).join(" and ")}.`)
      : failed(
          `No active rule requires ordergate on ${quoted(branch)}, so it holds no merge.`,
          "run `ordergate protect`.",
        ),
  ]);
}

export function checkReporting({ reports }: Examination): Diagnosis[] {
  return given(reports, ({ pulls: { apps, status, unseen } }) => {
    const forms = [
      ...apps.map(({ slug }) => `as a check of the App ${slug}`),
      ...(status ? ["as a commit status"] : []),
    ];
    const message = `ordergate reports ${forms.join(" and ")}.`;
    if (forms.length > 1) return [warning(message, "keep one host, as either's answer can hold a merge.")];
    if (forms.length === 1) return [ok(message)];
    if (unseen) return [unknown(unseen.message, unseen.next)];
    const silent = `ordergate has not reported on any of the last ${RECENT_PULLS} pull requests.`;
    return [failed(silent, "push the workflows or start the App, and open a pull request.")];
  });
}

export function checkPinned(examination: Examination): Diagnosis[] {
  return givenRule(examination, ({ requirements }) => {
    const pins = new Set(requirements.flatMap(({ pin }) => (typeof pin === "number" ? pin : [])));
    const forgeable = (why: string): Diagnosis =>
      warning(
        `${why} can forge it.`,
        examination.app
          ? "run `ordergate protect` to pin it."
          : "run `ordergate install`, which posts it as an App and pins it to that.",
      );
    if (pins.size === 0) {
      return requirements.some(({ pin }) => pin === "hidden")
        ? [unknown("The token can't see whether classic protection pins the check to an App.", AS_ADMIN)]
        : [forgeable("The rule takes ordergate from any source, so anyone who can push")];
    }
    return given(examination.reports, ({ pulls: { apps, actions, unseen } }) =>
      [...pins].map((pin) => {
        const app = apps.find(({ id }) => id === pin);
        if (app) return ok(`Only the App ${app.slug} can post it.`);
        if (pin === actions?.id) return forgeable("It is pinned to GitHub Actions, so anyone who can push a workflow");
        if (unseen) return unknown(`It is pinned to App ${pin}. ${unseen.message}`, unseen.next);
        const message = `It is pinned to App ${pin}, which has not posted it, so nothing can merge.`;
        return failed(message, "start that App, or change the rule's source.");
      }),
    );
  });
}

export function checkBypass(examination: Examination): Diagnosis[] {
  return givenRule(examination, ({ requirements }) => {
    // Whoever bypasses every pinned rule can forge their way past the rest.
    const pinned = requirements.filter(({ pin }) => pin !== "none");
    const rules = pinned.length > 0 ? pinned : requirements;
    if (rules.some(({ bypass }) => bypass !== "hidden" && bypass.length === 0)) {
      return [ok("Nobody can bypass the rule, though an admin can change it.")];
    }
    return rules.map((rule) =>
      rule.bypass === "hidden"
        ? unknown(`The token can't see who may bypass ${ruleName(rule)}.`, AS_ADMIN)
        : warning(
            `These can bypass ${ruleName(rule)}: ${rule.bypass.join(", ")}.`,
            "see that no agent acts as one of them, or use review.override instead.",
          ),
    );
  });
}

export function checkPushes(examination: Examination): Diagnosis[] {
  return givenRule(examination, ({ pullsOnly }) => {
    if (pullsOnly === "hidden") return [unknown("The token can't see whether pull requests are required.", AS_ADMIN)];
    if (pullsOnly) return [ok("Changes must come by pull request.")];
    const message =
      "No rule requires a pull request, so a commit that passed for another base can be pushed straight to the branch.";
    return [warning(message, 'turn on "Require a pull request before merging" in the rule.')];
  });
}
