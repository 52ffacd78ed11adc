import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { CATALOGUE, type CatalogueEntry } from "../model/catalogue.ts";
import { anchorOf } from "./decision-markdown.ts";
import { htmlText } from "./escape.ts";

const SECTIONS: Record<CatalogueEntry["effect"], string> = {
  refused: "Refusals, which fail the check",
  waiting: "Waiting, which holds the merge",
  notice: "Notices, which hold nothing up",
};

const STYLE = `
:root { color-scheme: light dark }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem }
section { padding: 0.25rem 1rem; margin: 0 -1rem; border-radius: 6px; scroll-margin-top: 1rem }
section:target { background: #d4a72c30 }
h3, p { margin: 0.4rem 0 }
code { font-family: ui-monospace, monospace; font-size: 0.9em }
p code { background: #8882; padding: 0.1em 0.3em; border-radius: 4px }`;

/** Every code with its meaning and remedy. */
export function renderRefusalsPage(): string {
  const sections = Object.entries(SECTIONS).map(([effect, heading]) => {
    const entries = Object.entries(CATALOGUE).filter(([, entry]) => entry.effect === effect);
    return [`<h2>${heading}</h2>`, ...entries.map(([code, entry]) => renderEntry(code, entry))].join("\n");
  });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>ordergate: refusals</title>
<style>${STYLE}</style>
<h1>What ordergate's codes mean</h1>
${sections.join("\n")}
</html>
`;
}

function renderEntry(code: string, { meaning, remedy }: CatalogueEntry): string {
  return `<section id="${anchorOf(code)}"><h3><code>${htmlText(code)}</code></h3>
<p>${html(fromMarkdown(meaning))}</p>
<p><b>Next:</b> ${html(fromMarkdown(remedy))}</p></section>`;
}

/** Links lead to pages that the App doesn't serve, so only their text is kept. */
function html(node: Nodes): string {
  if (node.type === "inlineCode") return `<code>${htmlText(node.value)}</code>`;
  if ("children" in node) return node.children.map(html).join("");
  return "value" in node ? htmlText(node.value) : "";
}
