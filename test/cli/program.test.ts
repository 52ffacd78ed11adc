import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@jest/globals";
import { repository } from "../support/clone.ts";
import { order } from "../support/order.ts";
import { CLI, ordergate } from "../support/run.ts";

test("--version is the package's", async () => {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  expect(await ordergate(["--version"])).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
});

test("every command has help with examples, and --json", async () => {
  const { stdout } = await ordergate(["--help"]);
  const names = Array.from(
    stdout
      .slice(stdout.indexOf("Commands for"))
      .split("Examples:")[0]
      .matchAll(/^ {2}(?!help)(\w+)/gm),
    ([, name]) => name,
  );
  expect(names).toEqual(expect.arrayContaining(["check", "new", "verdict"]));
  expect(stdout).toMatch(/for reviewers:\n {2}status .*\n {2}verdict [^]*for admins:\n[^]* {2}doctor /);
  for (const name of names) {
    expect(await ordergate(["help", name])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(new RegExp(`--json[^]*Examples:\\n.*ordergate ${name}`)),
    });
  }
}, 60_000);

test.each([
  [[], "Name a command"],
  [["chekc"], "Did you mean check?"],
  [["check", "--bsae", "main"], "Did you mean --base?"],
  [["check", "1", "2"], "Too many arguments"],
  [["check", "acme/widgets"], "is not a pull request"],
  [["check", ".orders/fix/retry.md"], "takes no file"],
  [["check", "12"], "not a clone"],
  [["verdict", "acme/widgets#1", "--verdict", "accept"], "--sha"],
])("bad usage %j exits 2 with a next step, as JSON too", async (args, cause) => {
  const plain = await ordergate(args);
  expect(plain).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
  expect(plain.stderr).not.toMatch(/^\s+at /m);
  const { code, stdout } = await ordergate(["--json", ...args]);
  expect([code, JSON.parse(stdout)]).toEqual([
    2,
    { schema: 1, error: { message: expect.stringContaining(cause), next: expect.any(String) } },
  ]);
});

test("an agent's own --json is not the command's", async () => {
  expect(await ordergate(["run", "--", "--json"])).toMatchObject({ code: 2, stdout: "" });
});

test("an error can't drive the terminal or a runner", async () => {
  const { stderr } = await ordergate(["check", "\x1b]0;title\x07\n::error::x"], { env: { FORCE_COLOR: "1", CI: "1" } });
  expect(stderr).not.toMatch(/(?!\n)\p{Cc}|^::/mu);
});

test("a closed pipe keeps the exit code, and prints nothing", async () => {
  const repo = repository();
  repo.commit({ "_MASTER_ORDER.md": order({ review: "named" }) });
  const child = spawn(process.execPath, [CLI, "check"], { cwd: repo.root, env: { PATH: process.env.PATH } });
  child.stdout.destroy();
  const [stderr, [code]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  expect([code, stderr.join("")]).toEqual([3, ""]);
});

test("a missing git is named", async () => {
  expect(await ordergate(["check"], { env: { PATH: "" } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Git could not be run"),
  });
});

test.each([
  ["check", "0123", "3  waiting for a verdict"],
  ["audit", "012", "0  nothing went round the gate"],
  ["badge", "02", "0  done"],
])("the help of %s lists its own exit codes", async (name, codes, line) => {
  const [, listed] = (await ordergate([name, "--help"])).stdout.split("Exit codes:");
  expect(
    listed
      .match(/^ {2}\d/gm)
      .join("")
      .replaceAll(" ", ""),
  ).toBe(codes);
  expect(listed).toContain(line);
});

/** The source files and packages that the built command loads, with the parts of that name, before any `import()`. */
function loadedWith(name) {
  const folder = join(dirname(CLI), "parts");
  const parts = readdirSync(folder).filter((part) => new RegExp(`^${name}-[A-Z\\d]+\\.js$`).test(part));
  const files = new Set([CLI, ...parts.map((part) => join(folder, part))]);
  const loaded = [];
  for (const file of files) {
    const text = readFileSync(file, "utf8");
    loaded.push(...(text.match(/(?<=^\/\/ )src\/.*/gm) ?? []));
    for (const [, from] of text.matchAll(/^(?:import|import .* from|\} from) "(.+)";$/gm)) {
      if (from.startsWith(".")) files.add(join(dirname(file), from));
      else loaded.push(from);
    }
  }
  return loaded;
}

test.each([
  ["check", "src/gate/decide.ts", /octokit|probot|openapi-fetch|undici|src\/(server|agents)|\/platform\.ts/],
  [
    "serve",
    "src/server/serve.ts",
    /cli-progress|genai-prices|src\/(agents|cli\/(?!commands\/serve)\w+\/|engine\/(audit|install))/,
  ],
])("%s starts without what only other work needs", (name, needed, unwanted) => {
  const loaded = loadedWith(name);
  expect(loaded).toContain(needed);
  expect(loaded.filter((each) => unwanted.test(each))).toEqual([]);
});
