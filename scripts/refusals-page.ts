import { CATALOGUE, type CatalogueEntry } from "../src/model/catalogue.ts";

const SECTIONS: Record<CatalogueEntry["effect"], string> = {
  refused: "## Refused\n\nThe check fails, and the command exits 1.",
  waiting: "## Waiting\n\nThe merge is held, though nothing is wrong yet. The command exits 3.",
  notice: "## Notices\n\nThese are shown, and hold nothing up.",
};

/** GitHub drops the `<` and `>` from a heading's anchor, so `order-<key>-missing` is at `#order-key-missing`. */
export function refusalsPage(): string {
  const sections = Object.entries(SECTIONS).flatMap(([effect, opening]) => [
    opening,
    ...Object.entries(CATALOGUE)
      .filter(([, entry]) => entry.effect === effect)
      .map(([code, { meaning, remedy }]) => `### \`${code}\`\n\n${meaning}\n\n**Next:** ${remedy}`),
  ]);
  return [
    "<!-- Generated from src/model/catalogue.ts by `npm run generate`. -->",
    "# Refusals and notices",
    "Every code that a check or a command can show. `<key>` stands for a key of [the order](orders.md), as in `order-base-missing`. Dotted names are keys of [the policy](policy.md).",
    ...sections,
  ].join("\n\n");
}
