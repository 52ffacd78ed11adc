import { prose } from "./markdown.ts";

/** The abstract stays on one line and is escaped, so it can add no bullet and mention nobody. */
export function reviewBody(verdict: string, abstract = ""): string {
  const text = prose(abstract.replace(/\s+/g, " ").trim());
  return `- verdict: ${verdict}\n${text && `- abstract: ${text}\n`}`;
}
