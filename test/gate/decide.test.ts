import { describe, expect, test } from "@jest/globals";
import { decide } from "../../src/gate/decide.ts";
import { mergeMessage } from "../../src/report/merge-message.ts";
import { manyFiles, ORDER, POLICY, TASK } from "../situations/world.ts";
import { codesOf, gateInProcess } from "../support/gate.ts";
import { decideWith, hiding, readFacts } from "./read-facts.ts";

const answerOf = ({ state, refusals }) => [state, ...codesOf(refusals)].join(" ");

function factsOf(arrange) {
  const { world } = gateInProcess();
  return readFacts(world, arrange(world));
}

describe("answers that are lacking", () => {
  test("a decision with open questions is a refusal", async () => {
    const { facts } = await factsOf((w) => w.open());
    const { decision, needs } = decide(facts);
    expect(needs).toContainEqual({ kind: "file", commit: facts.pull.head.oid, path: ORDER });
    expect(answerOf(decision)).toBe("refused forge-unreadable");
    expect(decision.refusals[0].message).toContain("have not been put to the forge");
  });

  test("what the forge can't show is refused with its cause", async () => {
    const decision = await decideWith(await factsOf((w) => w.open()), hiding("file"));
    expect(decision).toMatchObject({
      state: "refused",
      unsettled: true,
      refusals: [
        {
          code: "forge-unreadable",
          message: expect.stringMatching(/could not be read: no file\. None\.$/),
          next: expect.stringContaining("try again"),
        },
      ],
    });
  });

  test("a dismissed review of unknown kind withdraws its author's override", async () => {
    const read = await factsOf((w) => {
      const { pull } = w
        .under("review: { override: [cora] }", null)
        .review("cora", "COMMENTED", { body: "- override: now" });
      pull.requestChanges("cora").dismiss({ by: "agent" });
      return pull;
    });
    for (const review of read.facts.pull.reviews) delete review.dismissal;
    expect(answerOf(await decideWith(read))).toBe("refused order-missing review-verdict-rejected");
  });

  test.each([
    ["APPROVED", "refused review-verdict-missing team-unreadable"],
    ["COMMENTED", "waiting review-verdict-missing"],
  ])("a hidden team would tell whether someone who has %s can push", async (state, answer) => {
    const read = await factsOf((w) => w.open({ review: "named" }).review("sam", state, { body: "Fine." }).pull);
    read.facts.pull.reviews[0].hiddenTeams = ["acme/leads"];
    const { verdicts, ...decision } = await decideWith(read);
    expect(answerOf(decision)).toBe(answer);
    expect(verdicts.map(({ why }) => why)).toEqual(
      state === "APPROVED" ? [expect.stringContaining("can't be read")] : [],
    );
  });

  test("a rule that breaks is not taken for one that found nothing", async () => {
    const read = await factsOf((w) => w.open({ base: "main @ 0123abc" }));
    const garbled = ({ kind }) => (kind === "merge-base" ? { known: 7 } : undefined);
    await expect(decideWith(read, garbled)).rejects.toThrow("startsWith");
  });

  test("a force-push whose new head is not shown may have moved the review", async () => {
    const { facts, answer } = await factsOf((w) => {
      w.github.quirks.moveReviews = true;
      const pull = w.approved();
      pull.amend({ "x.txt": "x" });
      return pull;
    });
    const headRewrites = facts.pull.headRewrites.map(({ at, before }) => ({ at, before }));
    const decision = await decideWith({ answer, facts: { ...facts, pull: { ...facts.pull, headRewrites } } });
    expect(answerOf(decision)).toBe("waiting review-verdict-stale");
  });

  test("a repair is held while its reviews can't be weighed", async () => {
    const read = await factsOf((w) => {
      const pull = w.under("title: 3", null, { files: { [POLICY]: "" } });
      pull.approve("rita");
      pull.amend({ [POLICY]: "title: sync" });
      return pull;
    });
    const decision = await decideWith(read, ({ kind }) => (kind === "patch" ? { unreadable: "502" } : undefined));
    expect([answerOf(decision), decision.verdicts]).toEqual(["refused forge-unreadable", []]);
  });
});

test("a bot can't override, even if the forge says that it can push", async () => {
  const { facts, answer } = await factsOf((w) => {
    const pull = w.under('review: { override: ["judge[bot]"] }', null);
    return pull.review("judge[bot]", "COMMENTED", { body: "- override: hotfix" }).pull;
  });
  const reviews = facts.pull.reviews.map((review) => ({ ...review, canPush: true }));
  const decision = await decideWith({ answer, facts: { ...facts, pull: { ...facts.pull, reviews } } });
  expect(answerOf(decision)).toBe("refused order-missing");
});

test("the first round's task is the subject and the title, and later ones go in the body", async () => {
  const { world: w, judgePull } = gateInProcess();
  const pull = w.under("title: sync", { reason: "sends get lost" }, { title: "WIP" });
  w.reissue(pull, { task: "address the review", reason: "@rita found a race" });
  pull.commit({ "x.txt": "x" });
  w.reissue(pull, { task: "fix the tests" });
  const { subject, body } = mergeMessage((await judgePull(pull)).decision);
  expect([subject, pull.title]).toEqual([TASK, TASK]);
  expect(body.split("\n\n").slice(0, -1)).toEqual([
    "sends get lost",
    "Round 2: address the review",
    "@\u200Brita found a race",
    "Round 3: fix the tests",
  ]);
});

test("an order that a review signed takes one read and one write", async () => {
  const { world: w, judgePull } = gateInProcess();
  const { pull } = w.sign(w.asWritten().under("order: { coordinators: [cora] }"));
  const { decision } = await judgePull(pull);
  expect(decision.order.signature).toEqual({ by: "cora", how: "review", secondParty: true });
  expect([decision.state, w.github.log.count()]).toEqual(["passed", 2]);
});

describe("a large diff isn't listed", () => {
  const GUARDED = 'review: { paths: ["*.sql"] }';
  const files = manyFiles(150, "z");
  test.each([
    ["from a fork", (w) => w.open({}, { fork: w.create(GUARDED).fork("sam"), files })],
    ["under a minimum", (w) => w.under('review: { paths: ["*.sql"], minimum: 1 }', {}, { files })],
    ["when its first page has a guarded file", (w) => w.under(GUARDED, {}, { files: { "a.sql": "k", ...files } })],
  ])("%s", async (_, arrange) => {
    const asked = [];
    const decision = await decideWith(await factsOf(arrange), ({ kind }) => void asked.push(kind));
    expect(answerOf(decision)).toBe("waiting review-verdict-missing");
    expect(asked).not.toContain("touched-paths");
  });
});

describe("in a local checkout", () => {
  const CHECKOUT = "/work/retry";
  const locating = ({ kind, path }) => (kind === "is-checkout" ? { known: path === CHECKOUT } : undefined);

  async function offline(arrange, alter = locating) {
    const { facts, answer } = await factsOf(arrange);
    const pull = { ...facts.pull, number: undefined, title: undefined, author: undefined, reviews: [] };
    return decideWith({ answer, facts: { ...facts, pull, checkout: CHECKOUT } }, alter);
  }

  test.each([
    [CHECKOUT, ["worktree", "branch", "repo", "base"]],
    [undefined, ["branch", "repo", "base"]],
  ])("the worktree %s passes", async (worktree, measured) => {
    const decision = await offline((w) => w.open({ worktree }));
    expect(decision).toMatchObject({ state: "passed", notices: [], verdicts: [], order: { measured } });
  });

  test.each(
    [
      [
        "another worktree",
        (w) => w.open({ worktree: "/work/other" }),
        "refused worktree-mismatch",
        /"\/work\/other", but this one is "\/work\/retry"\. work in the folder/,
      ],
      [
        "verdicts",
        (w) => w.open({ review: "twice" }),
        "waiting review-verdict-missing",
        /needs 2 verdicts\..* can't be known offline\. push/,
      ],
      [
        "missing history",
        (w) => w.open({ base: "main @ 0123abc" }),
        "waiting unknown-offline",
        /in this checkout: no merge-base\. None\. fetch the whole history/,
        hiding("merge-base"),
      ],
    ].map(([name, arrange, answer, words, alter]) => [name, { arrange, answer, words, alter }]),
  )("%s can't pass", async (_, { arrange, answer, words, alter }) => {
    const decision = await offline(arrange, alter);
    const [{ message, next }] = decision.refusals;
    expect([answerOf(decision), decision.unsettled]).toEqual([answer, false]);
    expect(`${message} ${next}`).toMatch(words);
  });
});
