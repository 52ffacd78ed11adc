import { describe, expect, test } from "@jest/globals";
import { readBullets, readNearBullets } from "../../src/order/read-bullets.ts";
import { readStatusFile } from "../../src/order/read-status-file.ts";

describe("a review's body", () => {
  const body = "Fine.\r\n\r\n## Notes\r\n* **Override:** the site\r\n  is down\r\n* plain\r\n* `Verdict`: accept";

  test("gives its top-level bullets under any heading", () => {
    expect(readBullets(body)).toEqual([
      { key: "override", value: "the site is down", line: 4 },
      { key: "verdict", value: "accept", line: 7 },
    ]);
  });

  test("gives only the keys that are asked for", () => {
    expect(readBullets(body, ["verdict"])).toEqual([{ key: "verdict", value: "accept", line: 7 }]);
    expect(readBullets(body, ["abstract"])).toEqual([]);
  });

  test("is read from its head, however long it is", () => {
    expect(readBullets(`- override: why\n\n${"text\n".repeat(9000)}`)).toHaveLength(1);
  });

  test.each([
    "",
    "override: why",
    "> - override: why",
    "```\n- override: why\n```",
    "<!--\n- override: why\n-->",
    "<details>\n\n- override: why\n\n</details>",
    "- `override: why`",
    "- quoting\n  - override: why",
    `${"- ".repeat(9)}x\n\n- override: why`,
    `${"\n".repeat(299)}- override: is\n  not given`,
  ])("gives none in case %#", (text) => {
    expect(readBullets(text)).toEqual([]);
  });
});

describe("a line that is nearly a key's bullet", () => {
  test.each([
    ["override: why", 'does not start with "- "'],
    ["**Override:** why", 'does not start with "- "'],
    ["-override: why", 'does not start with "- "'],
    ["• override: why", 'does not start with "- "'],
    ["- `override: why`", "stands in a code span"],
    ["  - override: why", "is not a top-level bullet"],
    ["- overide: why", 'has "overide" for "override"'],
  ])("%j %s", (text, problem) => {
    expect(readNearBullets(`- notes\n${text}`, ["override"])).toEqual([
      { key: "override", value: "why", line: 2, problem },
    ]);
  });

  test.each([
    "I would override: no",
    "> override: why",
    "```\noverride: why\n```",
    "<!--\noverride: why\n-->",
    "override: why\n\n- override: why",
  ])("%j is not", (text) => expect(readNearBullets(text, ["override"])).toEqual([]));
});

describe("a status file", () => {
  const status = (...lines) => readStatusFile(["# REVIEW — retry-budget", ...lines].join("\n"));

  test("gives its verdict and abstract", () => {
    expect(status("- verdict: accept-with-conditions (two)", "- abstract: sound,", "  but slow")).toEqual({
      verdict: "accept-with-conditions",
      abstract: "sound, but slow",
      findings: [],
    });
  });

  test.each([
    ["- **Verdict:** `ACCEPT`", "accept"],
    ["- verdict: accept (with conditions)", "accept-with-conditions"],
    ["- verdict: Accept with conditions.", "accept-with-conditions"],
    ["- verdict: reject — see below <!-- accept | reject -->\n- abstract: <!-- a line -->", "reject"],
    ["<!--\n- verdict: accept\n-->\n- verdict: reject\n- verdict: reject\n## Earlier\n- verdict: accept", "reject"],
  ])("reads %j", (text, verdict) => {
    expect(status(text)).toEqual({ verdict, findings: [] });
  });

  test.each([
    ["- verdict: <!-- accept | reject -->", /gives no verdict/, 2],
    ["## Result\n- verdict: accept", /gives no verdict/, undefined],
    ["- verdict: accept | reject", /is not accept, /, 2],
    ["- verdict: accept\n- verdict: reject", /two different values, on lines 2 and 3/, 3],
  ])("refuses %j", (text, message, line) => {
    expect(status(text)).toEqual({
      findings: [{ message: expect.stringMatching(message), next: expect.any(String), line }],
    });
  });

  test("needs a title", () => {
    expect(readStatusFile("- verdict: accept")).toMatchObject({ findings: [{ code: "doc-h1-missing" }] });
  });
});
