import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "@jest/globals";
import { withCommits } from "../../src/forges/git/cache.ts";
import { changedFiles, readPatch } from "../../src/forges/git/patch.ts";
import { repository } from "../support/clone.ts";
import { scratch } from "../support/run.ts";

const SECRET = "Basic c2VjcmV0LXRva2Vu";
const environment = { ...process.env };
const lines = (changed) => Array.from({ length: 20 }, (_, index) => `${index === changed ? "new" : index}\n`).join("");
let repo, head, server, requests, cache;

/** Git's smart protocol over `repo` at any path, but for `/moved`, which redirects, and `/locked`. */
function serve(request, response) {
  requests.push({ url: request.url, authorization: request.headers.authorization });
  if (request.url.startsWith("/moved"))
    return response.writeHead(302, { location: request.url.replace("moved", "there") }).end();
  if (request.url.startsWith("/locked")) return response.writeHead(401).end();
  const isGet = request.method === "GET";
  response.setHeader("content-type", `application/x-git-upload-pack-${isGet ? "advertisement" : "result"}`);
  const args = ["upload-pack", "--stateless-rpc", ...(isGet ? ["--advertise-refs"] : []), repo.root];
  const git = spawn("git", args, { env: { PATH: environment.PATH, GIT_PROTOCOL: "version=2" } });
  request.pipe(git.stdin.on("error", () => {}));
  git.stdout.pipe(response);
}

const remote = (name = "widgets") => ({
  url: `http://127.0.0.1:${server.address().port}/${name}.git`,
  authorization: SECRET,
});
const patch = (name) => withCommits(remote(name), [head, repo.fork], (cached) => readPatch(cached, repo.fork, head));
const folderOf = (name, oid = head) => withCommits(remote(name), [oid], async ({ folder }) => folder);
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

beforeAll(async () => {
  repo = repository({
    "a.ts": lines(),
    "old name.ts": `moved\n${lines()}`,
    "gone.ts": "gone\n",
    large: randomBytes(400_000),
  });
  repo.git("mv", "old name.ts", "né w.ts");
  repo.git("rm", "--quiet", "gone.ts");
  head = repo.commit({ "a.ts": lines(9), ".gitattributes": "*.ts -diff\n", image: "\0", quote: "\rdiff --git a b\n" });
  server = createServer(serve).listen(0, "127.0.0.1");
  await once(server, "listening");
});
afterAll(() => server.close());
beforeEach(() => {
  requests = [];
  process.env.ORDERGATE_CACHE_DIR = cache = scratch();
});
afterEach(() => {
  process.env = { ...environment };
});

test("a patch is the same whatever the user's git settings and the branch's attributes, and is fetched once", async () => {
  const home = scratch();
  writeFileSync(
    join(home, ".gitconfig"),
    `[diff]\nalgorithm = wrong\n[url "${remote("locked").url}"]\ninsteadOf = ${remote().url}\n`,
  );
  Object.assign(process.env, {
    HOME: home,
    GIT_DIFF_OPTS: "-u0",
    GIT_OBJECT_DIRECTORY: home,
    GIT_TRACE: join(home, "trace"),
  });
  const [files] = await Promise.all([patch(), patch(), patch()]);
  expect(files.map(({ path, previousPath, hunks }) => [path, previousPath, hunks])).toEqual([
    [".gitattributes", undefined, "@@ -0,0 +1 @@\n+*.ts -diff"],
    ["a.ts", undefined, "@@ -7,7 +7,7 @@\n 6\n 7\n 8\n-9\n+new\n 10\n 11\n 12"],
    ["gone.ts", undefined, "@@ -1 +0,0 @@\n-gone"],
    ["image", undefined, undefined],
    ["né w.ts", "old name.ts", undefined],
    ["quote", undefined, "@@ -0,0 +1 @@\n+\rdiff --git a b"],
  ]);
  expect(requests.map(({ authorization }) => authorization)).toEqual([SECRET, SECRET]);
  expect(readdirSync(home)).toEqual([".gitconfig"]);
  expect(filesIn(cache).filter((path) => readFileSync(path, "latin1").includes(SECRET.slice(6)))).toEqual([]);
});

test("each changed file has its own lines, past a rename and a binary", async () => {
  const changes = await withCommits(remote(), [head], (cached) => changedFiles(cached, repo.fork, head));
  expect(changes.map(({ path, kind, lines }) => [path, kind, lines.added, lines.deleted])).toEqual([
    [".gitattributes", "changed", 1, 0],
    ["a.ts", "changed", 1, 1],
    ["gone.ts", "deleted", 0, 1],
    ["image", "changed", 0, 0],
    ["né w.ts", "renamed", 0, 0],
    ["quote", "changed", 1, 0],
  ]);
});

test("a damaged cache heals", async () => {
  const expected = await patch();
  const overwrite = (ending) => (folder) => {
    const path = filesIn(folder).find((one) => one.endsWith(ending));
    chmodSync(path, 0o600);
    writeFileSync(path, readFileSync(path).fill(7, ending === ".pack" ? 40 : 0));
  };
  const remove = (name) => (folder) => rmSync(join(folder, name), { recursive: true });
  for (const damage of [...[".pack", ".idx", "config"].map(overwrite), ...["HEAD", "objects", "."].map(remove)]) {
    damage(await folderOf());
    expect(await patch()).toEqual(expected);
  }
});

test("a failure of the server keeps the cache, follows no redirect and shows no token", async () => {
  for (const name of ["moved", "locked"]) {
    const error = await patch(name).catch((error) => error);
    expect(error.kind).toBe("unanswered");
    expect(error.message).not.toContain(SECRET.slice(6));
  }
  expect(requests.map(({ url }) => url.split(".")[0])).toEqual(["/moved", "/locked"]);
  const absent = "1".repeat(40);
  await expect(folderOf("widgets", absent)).rejects.toMatchObject({ kind: "lagging" });
  const obtained = await withCommits(remote(), [head], (cached) =>
    Promise.all([absent, "main", repo.fork].map((oid) => cached.obtain(oid))),
  );
  expect(obtained).toEqual([false, false, true]);
});

test("the repositories that grew longest ago go when the cache is full", async () => {
  process.env.ORDERGATE_CACHE_MB = "1";
  const folders = [await folderOf("one"), await folderOf("two"), await folderOf("three")];
  expect(folders.map(existsSync)).toEqual([false, true, true]);
  process.env.ORDERGATE_CACHE_MB = "0.1";
  expect(await patch("four")).toHaveLength(6);
  expect(filesIn(cache)).toEqual([]);
});

test("many fetches, some side by side, leave few packs and refs", async () => {
  const folder = await folderOf();
  const commits = Array.from({ length: 42 }, (_, index) =>
    repo.git("commit-tree", "-p", head, "-m", `${index}`, `${head}^{tree}`),
  );
  for (let start = 0; start < commits.length; start += 6) {
    const some = commits.slice(start, start + 6);
    await Promise.all([...some, some[0]].map((oid) => folderOf("widgets", oid)));
  }
  expect(filesIn(folder).length).toBeLessThan(60);
  requests = [];
  await withCommits(remote(), commits, async () => {});
  expect(requests).toEqual([]);
});
