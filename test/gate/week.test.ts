import { expect, test } from "@jest/globals";
import { blobOf, FORGE, source } from "../situations/world.ts";
import { codesOf, gateInProcess } from "../support/gate.ts";

const BUMP = "dependabot[bot]";
const COPILOT = "copilot-swe-agent[bot]";
const TRAILER = "Co-Authored-By: Claude <noreply@anthropic.com>";
const WAITS = "waiting review-verdict-missing";

const POLICY = `order:
  from: agents
  agents: { accounts: [agent] }
  exempt: ["${BUMP}", lena]
  coordinators: [cora]
`;

test("a week of people and agents has no wrong hold, and no agent's merge without a second party", async () => {
  const { world, judgePull } = gateInProcess();
  const repo = world.asWritten().create(POLICY);
  repo.setPermission("lena", "write");
  async function expectAnswer(pull, answer) {
    const { decision } = await judgePull(pull);
    expect([pull.branch, [decision.state, ...codesOf(decision.refusals)].join(" ")]).toEqual([pull.branch, answer]);
    return decision;
  }
  async function merge(pull, answer = "passed") {
    const decision = await expectAnswer(pull, answer);
    pull.merge({ method: "squash" });
    return decision;
  }
  function open(branch, files, { author, body, ...commit }) {
    repo.commit(branch, files, { author, ...commit });
    return repo.open(branch, { author, body });
  }

  // A person's fix, written with an assistant, takes the one review that it always took.
  const fix = open("fix/typo", { "README.md": "Widgets\n" }, { author: "ravi", message: `Fix a typo\n\n${TRAILER}` });
  await expectAnswer(fix, WAITS);
  fix.approve("rita");
  await merge(fix);

  // A dependency bot merges alone, whatever its release notes quote, and after a person has updated its branch.
  const bump = open("dependabot/npm/a", { "lock.json": "2\n" }, { author: BUMP, signer: FORGE, body: TRAILER });
  world.moveBase();
  bump.updateBranch({ by: "rita" });
  await merge(bump, "exempt");

  // A signed order needs nobody else.
  const ordered = world.open();
  await expectAnswer(ordered, "refused order-unsigned");
  world.sign(ordered);
  expect((await merge(ordered)).order.signature).toMatchObject({ by: "cora", secondParty: true });

  // A hosted agent chose its own branch. The coordinator who asked for the work orders it afterwards, and another reviews.
  const hosted = open("copilot/cache", { "src/cache.ts": "cache\n" }, { author: COPILOT, coAuthors: ["cora"] });
  hosted.approve("rita");
  await expectAnswer(hosted, "refused order-missing");
  const order = world.order({ branch: hosted.branch, task: "Cache" });
  hosted.commit({ ".orders/copilot/cache.md": order }, { author: "cora" });
  hosted.approve("cora", { body: `- order: ${blobOf(order)}` });
  await expectAnswer(hosted, "waiting review-verdict-stale");
  hosted.approve("rita");
  expect((await merge(hosted)).order.late).toBe(true);

  // An agent under an exempt person's login is reviewed, even once it has taken its trailer out.
  const hidden = open("speed-up", { "src/fast.ts": "fast\n" }, { author: "lena", message: `Speed up\n\n${TRAILER}` });
  await expectAnswer(hidden, WAITS);
  hidden.amend({}, { message: "Speed up" });
  await expectAnswer(hidden, WAITS);
  hidden.approve("ravi");
  await merge(hidden, "exempt");

  // A revert of an agent's work takes its order out with it, and needs none of its own.
  const undone = { "src/cache.ts": null, ".orders/copilot/cache.md": null };
  const revert = open(`revert-${hosted.number}-copilot/cache`, undone, { author: "ravi" });
  await expectAnswer(revert, WAITS);
  revert.approve("rita");
  await merge(revert);

  // An exempt person's own hotfix waits for nobody, though the history that it stands on is full of agents' work.
  await merge(open("hotfix", { "src/send.ts": source({ 30: "  retry(1)" }) }, { author: "lena" }), "exempt");
});
