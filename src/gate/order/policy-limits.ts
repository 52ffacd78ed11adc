import type { Reading } from "../../model/record.ts";
import type { Policy } from "../../model/policy.ts";
import { dollars, duration } from "../../model/describe-value.ts";
import { quoted, type Finding } from "../../model/finding.ts";

const LISTS = [
  { key: "model", limit: "models", noun: "model" },
  { key: "backend", limit: "backends", noun: "backend" },
  { key: "capabilities", limit: "capabilities", noun: "capability" },
] as const;

/** Where the order declares more than the policy allows. */
export function exceededLimits({ record, lines }: Reading, { limits }: Policy): Finding[] {
  const ceilings = [
    { key: "cap-usd", declared: record["cap-usd"], limit: limits["cap-usd"], show: dollars },
    { key: "wall", declared: record.wall?.seconds, limit: limits.wall?.seconds, show: duration },
  ] as const;
  const findings: Finding[] = [];
  for (const { key, declared, limit, show } of ceilings) {
    if (declared === undefined || limit === undefined || declared <= limit) continue;
    findings.push({
      code: `${key}-exceeded`,
      message: `The order's "${key}" is ${show(declared)}, and the policy allows ${show(limit)}.`,
      next: `have the coordinator lower it, or raise "limits.${key}" in the policy.`,
      line: lines[key],
    });
  }
  for (const { key, limit, noun } of LISTS) {
    const allowed = limits[limit]?.map((name) => name.toLowerCase());
    const others = [record[key] ?? []].flat().filter((name) => allowed && !allowed.includes(name.toLowerCase()));
    if (!allowed || others.length === 0) continue;
    findings.push({
      code: `${noun}-not-allowed`,
      message: `The policy doesn't allow the ${noun} ${others.map(quoted).join(", ")}. It allows ${allowed.map(quoted).join(", ") || "none"}.`,
      next: `have the coordinator reissue the order, or add to "limits.${limit}" in the policy.`,
      line: lines[key],
    });
  }
  return findings;
}
