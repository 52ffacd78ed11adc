import { once } from "node:events";
import { createServer, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll } from "@jest/globals";
import { serveOn } from "../../stand-in/gitea/gate.ts";
import { useGitea } from "../support/gitea.ts";
import { CLI, ordergate } from "../support/run.ts";

/** Resolves to the first truthy value. Gitea does much of its work after it has answered. */
export async function until(read) {
  for (const deadline = Date.now() + 25_000; Date.now() < deadline; await sleep(40)) {
    const value = await read();
    if (value) return value;
  }
  throw new Error(`This never came true: ${read}`);
}

/** Passes the gate's requests on to Gitea. `beforeMerge` runs once, between the gate's last look and its next merge. */
async function startRelay(target) {
  const relay = {};
  const server = createServer(async (incoming, reply) => {
    const { method, url, headers } = incoming;
    if (method === "POST" && url.endsWith("/merge")) {
      const { beforeMerge } = relay;
      relay.beforeMerge = undefined;
      await beforeMerge?.();
    }
    const onward = request(target + url, { method, headers }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => reply.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return Object.assign(relay, { url: `http://127.0.0.1:${server.address().port}`, close });
}

/** A new server with `acme`'s repository, set up by `ordergate protect` and `ordergate serve` alone. */
export function useGatedRepo(settings, server) {
  const gitea = useGitea(server);
  const world = { gitea };

  world.serve = async (env) =>
    serveOn(world.relay.url, await gitea.account("gate"), {
      cli: CLI,
      env: { ORDERGATE_SWEEP_SECONDS: "0", ...env },
    });
  /** Runs the command as an account, and gives its exit code with its JSON. */
  world.run = async (login, ...args) => {
    const env = { ...(await gitea.env(login)), WEBHOOK_SECRET: world.gate.webhooks.secret };
    const { code, stdout, stderr } = await ordergate([...args, "--json"], { env });
    return { ...(stdout && JSON.parse(stdout)), code, said: stdout + stderr };
  };
  world.protect = async (...args) => {
    const flags = ["--gate-user", "gate", "--webhook-url", world.gate.hookUrl, "--yes"];
    const { code, said } = await world.run("maintainer", "protect", world.repo.fullName, ...flags, ...args);
    if (code !== 0) throw new Error(said);
  };

  const api = (...args) => world.repo.api(...args);
  world.pull = (number) => api("maintainer", "GET", `/pulls/${number}`);
  world.tip = async (branch) => (await api("maintainer", "GET", `/branches/${branch}`)).commit;
  world.approve = (number, by = "rita", more) =>
    api(by, "POST", `/pulls/${number}/reviews`, { event: "APPROVED", body: "Looked.", ...more });
  world.ask = (number, by = "agent") => api(by, "POST", `/issues/${number}/labels`, { labels: ["ordergate:merge"] });
  world.labels = async (number) => (await api("maintainer", "GET", `/issues/${number}/labels`)).map(({ name }) => name);
  world.comments = (number) => api("maintainer", "GET", `/issues/${number}/comments`);
  world.status = async (commit, context = "ordergate") =>
    (await api("maintainer", "GET", `/statuses/${commit}?sort=highestindex&limit=50`))
      .filter((status) => status.context === context)
      .sort((one, other) => other.id - one.id)[0];
  /** Does something, and gives the first line with these fields that the gate logs from then on. */
  world.after = async (act, fields, gate = world.gate) => {
    const from = gate.lines.length;
    await act();
    const fits = (line) => Object.entries(fields).every(([key, value]) => line[key] === value);
    return until(() => gate.lines.slice(from).find(fits)).catch(() => {
      throw new Error(`No ${JSON.stringify(fields)} in ${JSON.stringify(gate.lines.slice(from), null, 1)}`);
    });
  };

  beforeAll(async () => {
    world.relay = await startRelay(gitea.url);
    [world.repo, world.gate] = await Promise.all([gitea.createRepo(settings), world.serve()]);
    await world.protect();
  }, 120_000);
  afterAll(async () => {
    await world.gate?.stop("SIGKILL");
    world.relay?.close();
  });
  return world;
}
