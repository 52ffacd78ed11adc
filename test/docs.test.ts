import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { fromMarkdown } from "mdast-util-from-markdown";

const ROOT = new URL("../", import.meta.url);
const PAGES = ["", "docs/", "stand-in/"].flatMap((folder) =>
  readdirSync(new URL(folder, ROOT)).flatMap((name) => (name.endsWith(".md") ? folder + name : [])),
);

const flat = (node) => [node, ...(node.children ?? []).flatMap(flat)];
const nodesOf = (url, type) => flat(fromMarkdown(readFileSync(url))).filter((node) => node.type === type);

/** As GitHub makes them. */
function anchorOf(heading) {
  const text = flat(heading).map(({ value = "" }) => value);
  return `#${text
    .join("")
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-")}`;
}

test.each(PAGES)("the links in %s lead somewhere", (name) => {
  const page = new URL(name, ROOT);
  const broken = nodesOf(page, "link").filter(({ url }) => {
    const target = new URL(url, page);
    if (target.protocol !== "file:") return false;
    return !existsSync(target) || (target.hash && !nodesOf(target, "heading").map(anchorOf).includes(target.hash));
  });
  expect(broken.map(({ url }) => url)).toEqual([]);
});
