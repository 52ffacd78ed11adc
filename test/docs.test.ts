import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { fromMarkdown } from "mdast-util-from-markdown";

const ROOT = new URL("../", import.meta.url);
const PAGES = ["", "docs/", "stand-in/", "stand-in/gitea/"].flatMap((folder) =>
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

test.each(PAGES)("the pictures in %s exist", (name) => {
  const page = new URL(name, ROOT);
  const sources = Array.from(readFileSync(page, "utf8").matchAll(/<img src="(.*?)"/g), ([, source]) => source);
  expect(sources.filter((source) => !existsSync(new URL(source, page)))).toEqual([]);
});

test("the README lists every page", () => {
  const linked = nodesOf(new URL("README.md", ROOT), "link").map(({ url }) => url.split("#")[0]);
  expect(PAGES.filter((name) => name.startsWith("docs/") && !linked.includes(name))).toEqual([]);
});

test.each(["docs/architecture.md", "CONTRIBUTING.md"])("the files and folders that %s names exist", (name) => {
  const spans = nodesOf(new URL(name, ROOT), "inlineCode").map(({ value }) => value);
  const paths = spans.filter((text) => /^[\w./-]+(\/|\.[jt]s|\.json|\.md)$/.test(text));
  expect(paths.length).toBeGreaterThan(3);
  expect(paths.filter((path) => !existsSync(new URL(path, ROOT)))).toEqual([]);
});

test("the architecture page names every folder of the source", () => {
  const page = readFileSync(new URL("docs/architecture.md", ROOT), "utf8");
  const folders = ["src/", "src/forges/"].flatMap((parent) =>
    readdirSync(new URL(parent, ROOT), { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? `${parent}${entry.name}/` : [],
    ),
  );
  expect(folders.filter((folder) => !page.includes(`\`${folder}`))).toEqual([]);
});
