import { catalogueCode } from "../gate/catalogue.ts";
import type { Finding } from "../gate/finding.ts";
import { placeOf } from "./describe-decision.ts";
import { code, prose } from "./markdown.ts";

/** A refusal or a notice as a list item, its code linked to the page that explains it. */
export function findingMarkdown(finding: Finding, docsUrl: string | undefined): string {
  const anchor = catalogueCode(finding.code).replace(/[<>]/g, "");
  const name = docsUrl ? `[${code(finding.code)}](<${docsUrl}#${anchor}>)` : code(finding.code);
  const place = placeOf(finding);
  return `- **${name}**${place && ` at ${code(place)}`}\\\n  ${prose(finding.message)}\\\n  **Next:** ${prose(finding.next)}`;
}
