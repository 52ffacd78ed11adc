import { describe, expect, test } from "@jest/globals";
import { judgeOpenPull } from "../../src/engine/judge-pull.ts";
import { createForge } from "../../src/forges/github/facts/forge.ts";
import { source } from "../situations/world.ts";
import { hostOn } from "../support/connection.ts";
import { gateInProcess } from "../support/gate.ts";

/** The decision on what `arrange` makes. Nothing is posted, so no request is made either. */
function decisionOn(arrange) {
  const { world } = gateInProcess();
  arrange(world);
  const { connection, self } = hostOn(world.repo, "check");
  return judgeOpenPull({ repository: connection, facts: createForge(connection, { self }) }, 1);
}

const RITA = { review: "named @rita" };
const edit = (pull) => pull.commit({ "src/send.ts": source({ 30: "  retry(2)" }) });
const rebase = (pull, w) => (w.moveBase(), pull.rebase());
const ask = (pull) => pull.requestReview("rita");
const remove = (pull) => pull.removeRequest("rita");
const approve = (pull) => pull.approve("rita");
const comment = (pull) => pull.review("rita", "COMMENTED", { body: "Looking." });
const postdate = (pull) => pull.commit({ "late.txt": "x" }, { date: "2099-01-01T00:00:00Z" });

describe("a review is requested once for each patch", () => {
  test.each([
    ["at first", [], true],
    ["after a comment that nobody asked for", [comment], true],
    ["while the request stands", [ask, edit], false],
    ["once it is removed", [ask, remove], false],
    ["once it is removed, after a clean rebase", [ask, remove, rebase], false],
    ["once it is removed, after a push", [ask, remove, edit], true],
    ["once it is removed again", [ask, remove, edit, ask, remove], false],
    ["once it is removed again, with a commit from the future", [postdate, ask, remove, ask, remove], false],
    ["once a comment has answered it", [ask, comment], false],
    ["after a comment and a clean rebase", [ask, comment, rebase], false],
    ["after a comment and a push", [ask, comment, edit], true],
    ["after an approval and a clean rebase", [ask, approve, rebase], false],
    ["for a stale approval", [ask, approve, edit], true],
    ["for a stale approval, once that request is removed", [ask, approve, edit, ask, remove], false],
  ])("%s", async (_, steps, asks) => {
    const { request } = await decisionOn((w) => steps.reduce((pull, step) => (step(pull, w), pull), w.open(RITA)));
    expect(request).toEqual(asks ? ["rita"] : undefined);
  });

  test.each([
    [undefined, ["acme/core"]],
    ["acme/owners", ["acme/core"]],
    ["acme/core", undefined],
  ])("from a team, when %s has been asked", async (asked, expected) => {
    const { request } = await decisionOn((w) => {
      for (const name of ["core", "owners"]) w.team(name, ["rita"]);
      const pull = w.open({ review: "named @acme/core" });
      if (asked) pull.requestReview(asked);
    });
    expect(request).toEqual(expected);
  });
});

test.each([
  ["a draft", (w) => w.open(RITA, { draft: true })],
  ["an observing gate", (w) => w.under("mode: observe", RITA)],
  ["review.request: false", (w) => w.under("review: { request: false }", RITA)],
  ["an order that names nobody", (w) => w.under("review: { reviewers: [rita] }", { review: "named" })],
])("%s waits, and requests nothing", async (_, arrange) => {
  const { state, waitsFor, request } = await decisionOn(arrange);
  expect([state, waitsFor.names, request]).toEqual(["waiting", ["rita"], undefined]);
});

const verdict = (names, except) => ({ act: "verdict", names, except });

test.each([
  ["anyone", (w) => w.open({ review: "named" }), verdict([], ["agent"]), undefined],
  ["anyone else", (w) => w.open({ review: "twice" }).approve("rita"), verdict([], ["agent", "rita"]), undefined],
  [
    "those named who can push and have no commit",
    (w) => w.open({ review: "named @rita @ravi @sam" }).commit({ "x.txt": "x" }, { author: "ravi" }),
    verdict(["rita"], ["agent", "ravi"]),
    ["rita"],
  ],
  [
    "a coordinator who didn't open it",
    (w) => w.under("order: { coordinators: [cora, ravi] }", RITA, { author: "cora" }),
    { act: "signature", names: ["ravi"], except: ["cora"] },
    undefined,
  ],
  [
    "a coordinator, to order a hosted agent's work",
    (w) =>
      w
        .create("order: { coordinators: [cora] }")
        .open("copilot/cache", { author: "copilot-swe-agent[bot]", files: { "cache.ts": "" } }),
    { act: "signature", names: ["cora"], except: ["copilot-swe-agent[bot]"] },
    undefined,
  ],
  ["the author, to mend the order", (w) => w.open({ ...RITA, base: "next" }), undefined, undefined],
  ["the author, to make changes", (w) => w.open(RITA).requestChanges("rita"), undefined, undefined],
  [
    "the reviewer, once they are made",
    (w) => edit(w.open(RITA).requestChanges("rita").pull),
    verdict(["rita"], []),
    undefined,
  ],
  ["nobody", (w) => w.approved(), undefined, undefined],
])("it waits for %s", async (_, arrange, waitsFor, request) => {
  const decision = await decisionOn(arrange);
  expect([decision.waitsFor, decision.request]).toEqual([waitsFor, request]);
});

test.each([
  ["mode: observe\ntitle: sync", "observe", undefined],
  ["title: sync", "enforce", "retry a failed send twice"],
  ["mode: observe\ntitel: sync", "enforce", undefined],
])("%j is taken for %s", async (policy, mode, retitle) => {
  const decision = await decisionOn((w) => w.under(policy, {}, { title: "Other" }));
  expect([decision.mode, decision.retitle]).toEqual([mode, retitle]);
});

test("a stale approval has its time, and links to the two commits", async () => {
  let review;
  const { verdicts } = await decisionOn((w) => edit((review = w.open(RITA).approve("rita")).pull));
  const { pull, commit, submittedAt } = review;
  const changesUrl = `${pull.repo.url}/compare/${commit.oid}..${pull.head.oid}`;
  expect(verdicts).toMatchObject([{ at: Date.parse(submittedAt), changesUrl }]);
});
