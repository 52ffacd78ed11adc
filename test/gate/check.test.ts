import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { code, prose, table } from "../../src/report/markdown.ts";
import { ORDER, POLICY } from "../situations/world.ts";
import { gateInProcess } from "../support/gate.ts";

const html = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const outsideCode = (markdown) => html(markdown).replace(/<code>.*?<\/code>/gs, "");
const tagsIn = (markdown) =>
  [...html(markdown).matchAll(/<(\w+)/g)].map(([, tag]) => tag).filter((tag) => tag !== "code");

const PIECES = [
  ...'`|\\*_~[]()<>!#"&:-+=$ \n\t',
  "``",
  "@rita",
  "#12",
  "GH-1",
  "www.example.com",
  "http://example.com",
  "a@example.com",
  ":tada:",
  "<img src=x>",
  "<!--",
  "&amp;",
  "1.",
  "word",
  "\u202E",
];
const hostile = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 14 }).map((pieces) => pieces.join(""));

test("any text stays text in a sentence, a code span and a table", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      fc.pre(text.trim() !== "");
      const markdown = `${prose(text)}\n\n${table(["a", "b"], [[code(text), prose(`says "${text}".`)]])}`;
      expect(tagsIn(markdown)).toEqual(["p", "table", "thead", "tr", "th", "th", "tbody", "tr", "td", "td"]);
      expect(outsideCode(markdown)).not.toMatch(/@|#\d|GH-1|:tada:|\$|\u202E/);
      expect(html(markdown)).toMatch(/\.(<\/code>)?<\/td>\n<\/tr>/);
    }),
    { seed: 20270102, numRuns: 600 },
  );
});

test("the check shows the answer, the record, the reviews, the subject and what was judged, in that order", async () => {
  const { world, judgePull } = gateInProcess();
  const pull = world.under("", { review: "named", base: "release", model: "big-1", effort: "secret-effort" });
  pull.approve("sam");
  const { decision } = await judgePull(pull, { docsUrl: "https://example.com/refusals" });
  const { title, summary, text, annotations } = pull.check();
  const shown = `${summary}\n${text}`;
  const judged = [pull.head.oid, decision.order.blob, decision.policy.blob].map((oid) => oid.slice(0, 7));
  const landmarks = [
    "refused",
    "https://example.com/refusals#base-mismatch",
    "Next:",
    "| model | `big-1` | declared |",
    "Absent: `worktree`",
    "`sam`",
    "Merge subject",
    ...judged,
  ];
  const places = landmarks.map((landmark) => shown.indexOf(landmark));
  expect(places).not.toContain(-1);
  expect(places).toEqual(places.toSorted((one, other) => one - other));
  expect(shown).not.toContain(pull.head.oid);
  expect(title).toBe("Refused: base-mismatch, review-verdict-missing");
  expect(annotations).toMatchObject([
    { path: ORDER, start_line: 5, annotation_level: "failure", title: "base-mismatch" },
  ]);
  expect(JSON.stringify([shown, decision])).not.toContain("secret-effort");
});

test("a hostile order mentions nobody, links nowhere, and fits GitHub's limits", async () => {
  const { world, judgePull } = gateInProcess();
  const text = `@rita #1 <img src=x> [a](http://example.com) | ${"🙂`".repeat(700)}`;
  const policy = Array.from({ length: 70 }, (_, index) => `"@rita ${"🙂".repeat(99)}${index}": 1`).join("\n");
  const keys = {
    task: text,
    reason: text,
    repo: `/${text}`,
    worktree: `/${text}`,
    model: "@rita",
    capabilities: "@rita, #2",
  };
  const pull = world.open(keys, { files: { [POLICY]: policy } });
  for (let index = 0; index < 90; index++) {
    world.repo.setPermission(`r${index}`, "write");
    pull.requestChanges(`r${index}`);
  }
  await judgePull(pull, { docsUrl: `https://example.com/${"x".repeat(900)}` });
  const { conclusion, summary, text: record, annotations } = pull.check();
  expect(conclusion).toBe("failure");
  expect(summary).toContain("The rest does not fit here");
  expect(annotations).toHaveLength(50);
  expect(record).toContain("Judged:");
  expect(
    outsideCode(`${summary}\n\n${record}`).replace(/<a href="https:\/\/example.com\/x+#[\w-]+">/g, ""),
  ).not.toMatch(/@|#\d|<img|<a /);
});
