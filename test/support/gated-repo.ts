import { afterEach } from "@jest/globals";
import { StandIn } from "../../stand-in/stand-in.ts";
import { POLICY, waivingUnsigned } from "../situations/world.ts";
import { order } from "./order.ts";

const listening = [];
afterEach(() => Promise.all(listening.splice(0).map((github) => github.close())));

/**
 * `acme/widgets` on a stand-in that listens until the test ends. `open` makes a pull request with a fitting order.
 * Its policy lets unsigned work through, unless `asWritten` keeps the files as they are given.
 */
export async function gatedRepo({ asWritten = false, files = { "README.md": "# Widgets\n" }, ...options } = {}) {
  const github = new StandIn();
  github.limits.lift();
  listening.push(github);
  await github.listen();
  if (files && !asWritten) files = { ...files, [POLICY]: waivingUnsigned(files[POLICY]) };
  const repo = github.createRepo("acme/widgets", { collaborators: { rita: "write" }, files, ...options });
  function open(branch = "fix/retry", keys = {}, more = {}) {
    const files = { [`.orders/${branch}.md`]: order({ branch, ...keys }), [`src/${branch}.ts`]: "work\n" };
    return repo.open(branch, { files, ...more });
  }
  /** The environment in which the command reaches this stand-in. */
  const env = (token = github.userToken()) => ({ GITHUB_API_URL: github.url, GH_TOKEN: token });
  return { github, repo, open, env, last: (kind) => github.webhooks.last(kind) };
}
