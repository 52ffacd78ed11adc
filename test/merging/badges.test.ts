import { createHmac } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, describe, expect, test } from "@jest/globals";
import { eventually, openPull, stage } from "../server/support.ts";
import { ordergate, scratch } from "../support/run.ts";
import { POLICY, waivingUnsigned } from "../situations/world.ts";
import { forgeGreen } from "./support.ts";

const start = stage(afterAll);

/** Moves the App's monotonic clock on by 61 s at each SIGUSR2. */
const SKIPPING_CLOCK = `data:text/javascript,
  let skipped = 0; const now = performance.now.bind(performance); performance.now = () => now() + skipped;
  process.on("SIGUSR2", () => { skipped += 61000; setTimeout(() => console.log('{"msg":"skipped"}'), 5); });`;

async function startApp() {
  const staged = await start();
  return { ...staged, app: await staged.serve({}, { nodeOptions: ["--import", SKIPPING_CLOCK] }) };
}

let started;
let accounts = 0;
const heals = [];
afterEach(() => heals.splice(0).forEach((heal) => heal()));

/** The tests share one App, and each has an installation of its own. In a badge's name, "acme" stands for its account. */
async function served(options = {}) {
  const { github, createRepo, app } = await (started ??= startApp());
  const suffix = `-${++accounts}`;
  const own = (name) => name.replace(/^acme/i, `$&${suffix}`);
  const repo = createRepo({ files: { [POLICY]: waivingUnsigned() }, ...options }, own("acme"));
  await app.idle();
  async function get(path) {
    const response = await fetch(`${app.url}/badge/${own(path)}`);
    return {
      status: response.status,
      headers: { ...Object.fromEntries(response.headers), date: "" },
      body: await response.text(),
    };
  }
  async function aMinuteLater() {
    const skips = () => app.lines.filter(({ msg }) => msg === "skipped").length;
    const before = skips();
    process.kill(app.pid, "SIGUSR2");
    await eventually(() => skips() > before);
  }
  async function signature(name) {
    const env = { WEBHOOK_SECRET: github.appEnv().WEBHOOK_SECRET };
    const { stdout } = await ordergate(["badge", own(name), "--server", app.url, "--private", "--json"], { env });
    return new URL(JSON.parse(stdout).image).search;
  }
  async function says(path, query = "") {
    await app.idle();
    const { message, color } = JSON.parse((await get(`${path}.json${query}`)).body);
    return `${message}, ${color}`;
  }
  function outage() {
    heals.push(github.fail("read"));
    return heals.at(-1);
  }
  return { github, createRepo, repo, app, outage, get, says, signature, aMinuteLater };
}

test("a pull request's badge shows the App's own answer, as it changes", async () => {
  const { repo, app, get, says } = await served({
    files: { [POLICY]: "order:\n  exempt: [ann]\nreview:\n  override: [rita]\n" },
  });
  const pull = openPull(repo, "a");
  expect(await says("acme/widgets/pull/1")).toBe("awaiting verdict, yellow");
  pull.approve("rita");
  expect(await says("Acme/Widgets/pull/1")).toBe("passed, brightgreen");
  const { status, headers, body } = await get("acme/widgets/pull/1.svg");
  expect([status, headers["content-type"], headers["cache-control"]]).toEqual([
    200,
    "image/svg+xml; charset=utf-8",
    "no-cache",
  ]);
  expect(body).toMatch(/^<svg .*aria-label="ordergate: passed"/);

  const refused = repo.open("b", { files: { b: "1" } });
  repo.open("c", { files: { c: "1" }, author: "ann" });
  openPull(repo, "d").review("rita", "COMMENTED", { body: "- override: urgent" });
  openPull(repo, "e").close();
  await app.idle();
  await forgeGreen(refused);
  expect(await Promise.all([2, 3, 4, 5, 6].map((n) => says(`acme/widgets/pull/${n}`)))).toEqual([
    "refused, red",
    "exempt, blue",
    "overridden, orange",
    "closed, lightgrey",
    "unknown, lightgrey",
  ]);
  pull.merge();
  refused.merge();
  expect([await says("acme/widgets/pull/1"), await says("acme/widgets/pull/2")]).toEqual([
    "passed, brightgreen",
    "merged unverified, red",
  ]);
});

test("a repository's badge counts its last 20 merges since the App was installed", async () => {
  const { github, createRepo, app, says } = await served();
  const repo = createRepo(
    { installed: false, files: { [POLICY]: waivingUnsigned("review:\n  override: [rita]\n") } },
    "zeta",
  );
  openPull(repo, "old").merge();
  github.install(repo, github.app);
  expect(await says("zeta/widgets")).toBe("no merges yet, lightgrey");
  const [bypassed, overridden] = [openPull(repo, "a"), openPull(repo, "b")];
  overridden.review("rita", "COMMENTED", { body: "- override: urgent" });
  const passed = Array.from({ length: 20 }, (_, n) => openPull(repo, `p${n}`, { review: "none" }));
  await app.idle();
  for (const pull of [bypassed, overridden, ...passed.splice(2)]) pull.merge();
  expect(await says("zeta/widgets")).toBe("18/20 merges passed, red");
  passed[0].merge();
  expect(await says("zeta/widgets")).toBe("19/20 merges passed, orange");
  passed[1].merge();
  expect(await says("zeta/widgets")).toBe("20/20 merges passed, brightgreen");
});

test("a repository's badge counts merges into other branches, as a stack's are", async () => {
  const { repo, says } = await served();
  const lower = openPull(repo, "a");
  openPull(repo, "b", { base: lower.branch }).merge();
  expect(await says("acme/widgets")).toBe("0/1 merges passed, red");
});

describe("a private repository", () => {
  test("answers as one that doesn't exist, unless the URL is signed for it", async () => {
    const { github, createRepo, repo, get, says, signature } = await served({ private: true });
    createRepo({ installed: false }, repo.owner.login, "uninstalled");
    openPull(repo, "a", { review: "none" });
    const [own, other] = [await signature("ACME/widgets"), await signature("acme/gadgets")];
    expect(await says("acme/widgets/pull/1", own)).toBe("passed, brightgreen");
    expect(await says("acme/widgets", own)).toBe("no merges yet, lightgrey");

    const keyedBySecret = createHmac("sha256", github.appEnv().WEBHOOK_SECRET).update(repo.fullName).digest("hex");
    expect(keyedBySecret).not.toContain(own.slice(5));
    github.log.clear();
    for (const tail of [".svg", ".json", "/pull/1.svg", "/pull/1.json"]) {
      const absent = await get(`acme/nothing${tail}`);
      expect(absent.body).toContain("unknown");
      const queries = ["", other, "?sig=", "?sig=%C3%A9%", `${own}0`, own.slice(0, -1)];
      const paths = [
        `nobody/widgets${tail}`,
        `acme/uninstalled${tail}`,
        ...queries.map((query) => `acme/widgets${tail}${query}`),
      ];
      for (const path of paths) expect(await get(path)).toEqual(absent);
    }
    expect(github.log.count()).toBe(0);
  });

  test.each(["at once, given the event", "in a minute, with no event", "in a minute, during an outage"])(
    "that was public is hidden %s",
    async (how) => {
      const { repo, says, outage, aMinuteLater } = await served();
      expect(await says("acme/widgets")).toBe("no merges yet, lightgrey");
      repo.isPrivate = true;
      if (how.includes("outage")) outage();
      if (how.includes("once")) repo.announce("repository", "maintainer", { action: "privatized" });
      else await aMinuteLater();
      expect(await says("acme/widgets")).toBe("unknown, lightgrey");
    },
  );
});

describe("traffic", () => {
  test("costs a fixed number of calls, made-up names and numbers included", async () => {
    const { github, repo, app, get } = await served();
    openPull(repo, "a");
    await app.idle();
    github.log.clear();
    const paths = (n) => [
      "acme/widgets.svg",
      "acme/widgets/pull/1.svg",
      `acme/widgets/pull/${n + 2}.svg`,
      `acme/r${n}.svg`,
      `o${n}/r.svg`,
    ];
    await Promise.all(Array.from({ length: 40 }, (_, n) => paths(n).map(get)).flat());
    expect(github.log.requests).toHaveLength(5);
    expect(github.log.requests.flatMap(({ cost }) => cost ?? [])).toEqual([1, 1, 1]);
  });

  test("stops at its share of the budget, and the gate goes on", async () => {
    const { github, repo, app, says, get } = await served();
    github.webhooks.intercept = () => "drop";
    for (let n = 0; n < 560; n++) repo.open(`b${n}`, { files: { a: "1" } }).close();
    github.webhooks.intercept = undefined;
    await app.idle();
    github.log.clear();
    for (let n = 0; n < 560; n += 20)
      await Promise.all(Array.from({ length: 20 }, (_, i) => get(`acme/widgets/pull/${n + i + 1}.json`)));
    expect(github.log.count("/graphql")).toBeLessThanOrEqual(500);
    expect([await says("acme/widgets/pull/1"), await says("acme/widgets/pull/560")]).toEqual([
      "closed, lightgrey",
      "unknown, lightgrey",
    ]);
    const pull = openPull(repo, "real", { review: "none" });
    await app.idle();
    expect(pull.check().conclusion).toBe("success");
  }, 60_000);

  test("during an outage is never green, and is not passed on", async () => {
    const { github, repo, says, outage, aMinuteLater } = await served();
    openPull(repo, "a", { review: "none" });
    expect(await says("acme/widgets/pull/1")).toBe("passed, brightgreen");
    const heal = outage();
    await aMinuteLater();
    github.log.clear();
    for (let n = 0; n < 3; n++) expect(await says("acme/widgets/pull/1")).toBe("unknown, lightgrey");
    expect(github.log.count()).toBe(1);
    heal();
    await aMinuteLater();
    expect(await says("acme/widgets/pull/1")).toBe("passed, brightgreen");
  });
});

describe("ordergate badge", () => {
  const SERVER = "https://gate.example.com";

  test.each([
    [["acme/widgets", "--server", `${SERVER}/`], `${SERVER}/badge/acme/widgets.svg`],
    [["https://github.com/acme/widgets/pull/12", "--server", SERVER], `${SERVER}/badge/acme/widgets/pull/12.svg`],
    [
      ["acme/widgets"],
      "https://img.shields.io/github/check-runs/acme/widgets/HEAD?nameFilter=ordergate%20merged&label=ordergate%2C%20last%20merge",
    ],
    [
      ["acme/widgets#12"],
      "https://img.shields.io/github/check-runs/acme/widgets/refs%2Fpull%2F12%2Fhead?nameFilter=ordergate%20record&label=ordergate",
    ],
    [["acme/widgets", "--private"], "https://img.shields.io/badge/gated_by-ordergate-blue"],
    [["git.example.com/acme/widgets"], "https://img.shields.io/badge/gated_by-ordergate-blue"],
  ])("%j prints one line of Markdown", async (args, image) => {
    const { code, stdout } = await ordergate(["badge", ...args]);
    expect([
      code,
      /^\[!\[ordergate\]\((\S+)\)\]\(https:\/\/\S+\/acme\/widgets\/pull\S+\)\n$/.exec(stdout)?.[1],
    ]).toEqual([0, image]);
  });

  test("passes over a folder named .env", async () => {
    const cwd = scratch();
    mkdirSync(join(cwd, ".env"));
    expect(await ordergate(["badge", "acme/widgets"], { cwd })).toMatchObject({ code: 0 });
  });

  test("takes the server and the secret from .env, and prints no secret", async () => {
    const cwd = scratch();
    writeFileSync(join(cwd, ".env"), `ORDERGATE_PUBLIC_URL=${SERVER}\nWEBHOOK_SECRET=hush-hush\n`);
    const { stdout } = await ordergate(["badge", "acme/widgets", "--private", "--json"], { cwd });
    expect(JSON.parse(stdout).endpoint).toMatch(
      /^https:\/\/gate.example.com\/badge\/acme\/widgets.json\?sig=[\da-f]{32}$/,
    );
    expect(stdout).not.toContain("hush");
    expect((await ordergate(["badge", "acme/widgets", "--no-server"], { cwd })).stdout).toContain("img.shields.io");
  });

  test.each([
    [["acme/widgets", "--server", SERVER, "--private"], "WEBHOOK_SECRET"],
    [["acme/widgets", "--server", "gate.example.com"], "not a plain http"],
    [["widgets"], "not a repository"],
  ])("%j exits 2", async (args, cause) => {
    const { code, stderr } = await ordergate(["badge", ...args]);
    expect(code).toBe(2);
    expect(stderr).toContain(cause);
  });
});
