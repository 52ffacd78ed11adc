import type { Consent } from "../../engine/install/protect.ts";
import { inert } from "../../report/escape.ts";
import type { Output } from "../output.ts";
import { confirm } from "../prompt.ts";

/** Text that comes before a command's result. Under `--json` it goes to standard error. */
export function say(output: Output, lines: string[]): void {
  const text = lines.map(inert).join("\n");
  if (output.json) output.note(text);
  else output.print(undefined, () => text);
}

export function consentOf(
  { yes, dryRun }: { yes?: boolean; dryRun?: boolean },
  repository: string,
  output: Output,
): Consent {
  return {
    dryRun,
    show: ({ heading, details }) =>
      say(output, [`${heading} in ${repository}:`, ...details.map((line) => `  - ${line}`)]),
    agrees: async () => yes ?? confirm("Go ahead?"),
  };
}
