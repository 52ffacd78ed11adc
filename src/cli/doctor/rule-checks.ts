import { quoted } from "../../model/finding.ts";
import type { Protection, Requirement } from "../../forges/github/protection/read-protection.ts";
import { RECENT_PULLS } from "../../forges/github/protection/read-reports.ts";
import { ADMIN_TOKEN, type Diagnosis, diagnosis, given, ok } from "./diagnosis.ts";
import type { Examination } from "./examine.ts";

function ruleName({ ruleset }: Requirement): string {
  return ruleset ? `the ruleset ${quoted(ruleset.name)}` : "classic branch protection";
}

/** With no rule, `required` has failed already, and there is nothing to pin or bypass. */
function givenRule({ protection }: Examination, diagnose: (protection: Protection) => Diagnosis[]): Diagnosis[] {
  return given(protection, (known) => (known.requirements.length > 0 ? diagnose(known) : []));
}

export function checkRequired({ protection, branch }: Examination): Diagnosis[] {
  return given(protection, ({ requirements }) => [
    requirements.length > 0
      ? ok(`ordergate is required on ${quoted(branch)} by ${requirements.map(ruleName).join(" and ")}.`)
      : diagnosis(
          "failed",
          `No active rule requires ordergate on ${quoted(branch)}, so it holds no merge.`,
          "run `ordergate protect`.",
        ),
  ]);
}

export function checkReporting({ reports }: Examination): Diagnosis[] {
  return given(reports, ({ pulls: { apps, status } }) => {
    const next = "push the workflows or start the App, and open a pull request.";
    const forms = [
      ...apps.map(({ slug }) => `as a check of the App ${slug}`),
      ...(status ? ["as a commit status"] : []),
    ];
    if (forms.length === 0)
      return [
        diagnosis("failed", `ordergate has not reported on any of the last ${RECENT_PULLS} pull requests.`, next),
      ];
    const message = `ordergate reports ${forms.join(" and ")}.`;
    return [
      forms.length === 1
        ? ok(message)
        : diagnosis("warning", message, "keep one host, as either's answer can hold a merge."),
    ];
  });
}

export function checkPinned(examination: Examination): Diagnosis[] {
  return givenRule(examination, ({ requirements }) => {
    const pins = new Set(requirements.flatMap(({ pin }) => (typeof pin === "number" ? pin : [])));
    const next = examination.app
      ? "run `ordergate protect` to pin it."
      : "post it as an App (`ordergate setup`), and pin it to that.";
    if (pins.size === 0 && requirements.some(({ pin }) => pin === "hidden")) {
      return [
        diagnosis("unknown", "The token can't see whether classic protection pins the check to an App.", ADMIN_TOKEN),
      ];
    }
    if (pins.size === 0)
      return [
        diagnosis("warning", "The rule takes ordergate from any source, so anyone who can push can forge it.", next),
      ];
    return given(examination.reports, ({ pulls: { apps, actions } }) =>
      [...pins].map((pin) => {
        const app = apps.find(({ id }) => id === pin);
        if (app) return ok(`Only the App ${app.slug} can post it.`);
        if (pin === actions?.id)
          return diagnosis(
            "warning",
            "It is pinned to GitHub Actions, so anyone who can push a workflow can forge it.",
            next,
          );
        return diagnosis(
          "failed",
          `It is pinned to App ${pin}, which has not posted it, so nothing can merge.`,
          "start that App, or change the rule's source.",
        );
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
        ? diagnosis("unknown", `The token can't see who may bypass ${ruleName(rule)}.`, ADMIN_TOKEN)
        : diagnosis(
            "warning",
            `These can bypass ${ruleName(rule)}: ${rule.bypass.join(", ")}.`,
            "see that no agent acts as one of them, or use review.override instead.",
          ),
    );
  });
}

export function checkPushes(examination: Examination): Diagnosis[] {
  return givenRule(examination, ({ pullsOnly }) => {
    if (pullsOnly === "hidden")
      return [diagnosis("unknown", "The token can't see whether pull requests are required.", ADMIN_TOKEN)];
    if (pullsOnly) return [ok("Changes must come by pull request.")];
    const message =
      "No rule requires a pull request, so a commit that passed for another base can be pushed straight to the branch.";
    return [diagnosis("warning", message, 'turn on "Require a pull request before merging" in the rule.')];
  });
}
