import { afterEach } from "@jest/globals";
import { StandIn } from "../../stand-in/stand-in.ts";

const listening = [];
afterEach(() => Promise.all(listening.splice(0).map((github) => github.close())));

/** `acme/widgets` on a stand-in that listens until the test ends. `open` makes a pull request with a fitting order. */
export async function gatedRepo(options = {}) {
  const github = new StandIn();
  github.limits.lift();
  listening.push(github);
  await github.listen();
  const repo = github.createRepo("acme/widgets", { collaborators: { rita: "write" }, ...options });
  function open(branch = "fix/retry", keys = {}, more = {}) {
    const all = {
      repo: "widgets",
      branch,
      base: "main",
      task: "Cap retries",
      review: "none",
      "cap-usd": 4,
      wall: "1h",
      ...keys,
    };
    const order = `# ORDER — retry\n\n${Object.entries(all)
      .map(([key, value]) => `- ${key}: ${value}\n`)
      .join("")}`;
    return repo.open(branch, { files: { [`.orders/${branch}.md`]: order, [`src/${branch}.ts`]: "work\n" }, ...more });
  }
  return { github, repo, open, last: (kind) => github.webhooks.last(kind) };
}
