import { catalogueCode, type Code } from "../model/catalogue.ts";
import type { Finding } from "../model/finding.ts";
import { placeOf } from "./describe-decision.ts";
import { code, prose } from "./markdown.ts";

/** Where an entry of the catalogue stands on the page of refusals. */
export function anchorOf(entry: string): string {
  return entry.replace(/[<>]/g, "");
}

/** A code, linked to the page that explains it. */
export function codeLink(name: Code, docsUrl: string | undefined): string {
  return docsUrl ? `[${code(name)}](<${docsUrl}#${anchorOf(catalogueCode(name))}>)` : code(name);
}

/** A refusal or a notice as a list item. */
export function findingMarkdown(finding: Finding, docsUrl: string | undefined): string {
  const place = placeOf(finding);
  return `- **${codeLink(finding.code, docsUrl)}**${place && ` at ${code(place)}`}\\\n  ${prose(finding.message)}\\\n  **Next:** ${prose(finding.next)}`;
}
