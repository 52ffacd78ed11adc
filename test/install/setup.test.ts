import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { confirmManifest } from "../../stand-in/rest/routes/manifests.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { emptyClone, startSetup } from "./support.ts";

const visit = (url) => fetch(url, { redirect: "manual" });

test("it registers app.yml as a private App, and saves the credentials without showing them", async () => {
  const { github } = await gatedRepo();
  const { cwd, url, done, formUrl, manifest } = await startSetup(github, [
    "--org",
    "acme",
    "--webhook-url",
    "https://gate.example.com",
  ]);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(formUrl).toContain(`${github.url}/organizations/acme/settings/apps/new?state=`);
  expect(JSON.parse(manifest)).toMatchObject({
    ...parse(readFileSync(new URL("../../app.yml", import.meta.url), "utf8")),
    name: "ordergate-acme",
    public: false,
    hook_attributes: { url: "https://gate.example.com/api/github/webhooks" },
  });

  const back = await visit(confirmManifest(github, formUrl, manifest));
  expect(back.headers.get("location")).toBe("https://github.com/apps/ordergate-acme/installations/new");
  const { code, printed } = await done;
  const app = github.apps.at(-1);
  expect(code).toBe(0);
  const saved = readFileSync(join(cwd, ".env"), "utf8");
  const pasted = /^PRIVATE_KEY=(.*)$/m.exec(saved)[1];
  expect({ ...parseEnv(saved) }).toEqual({ ...github.appEnv(), APP_ID: String(app.id), PRIVATE_KEY: pasted });
  // This is all that actions/create-github-app-token does to a secret.
  expect(pasted.replaceAll("\\n", "\n")).toBe(app.privateKey.trim());
  expect(statSync(join(cwd, ".env")).mode & 0o777).toBe(0o600);
  for (const secret of [app.privateKey.split("\n")[1], github.webhooks.secret]) expect(printed).not.toContain(secret);
});

test("a request without the state gets nothing, and does not end the flow", async () => {
  const { github } = await gatedRepo();
  const { cwd, url, done, formUrl, manifest } = await startSetup(github, ["--no-webhook", "--name", `a"><b>'`]);
  expect(JSON.parse(manifest).name).toBe(`a"><b>'`);
  expect((await visit(new URL(url).origin)).status).toBe(403);
  expect((await visit(confirmManifest(github, `${formUrl}x`, manifest))).status).toBe(403);
  expect(github.log.requests).toEqual([]);

  await visit(confirmManifest(github, formUrl, manifest));
  expect((await done).code).toBe(0);
  expect(github.apps.at(-1).events).toEqual([]);
  expect(readFileSync(join(cwd, ".env"), "utf8")).not.toContain("WEBHOOK_SECRET");
});

test("a conversion that fails saves nothing, and does not print the code, which is still good", async () => {
  const { github } = await gatedRepo();
  const { cwd, done, formUrl, manifest } = await startSetup(github, ["--no-webhook"]);
  github.fail("/conversions");
  const back = new URL(confirmManifest(github, formUrl, manifest));
  expect((await visit(back)).status).toBe(502);
  const { code, printed } = await done;
  expect([code, existsSync(join(cwd, ".env"))]).toEqual([2, false]);
  expect(printed).not.toContain(back.searchParams.get("code"));
});

test.each([
  [["--no-webhook"], { ".env": "APP_ID=1" }, "already exists"],
  [["--no-webhook", "--out", "keys"], {}, "does not ignore it"],
  [["--no-webhook", "--out", "no/.env"], {}, "does not exist"],
  [[], {}, "pass --webhook-url or --no-webhook"],
  [["--webhook-url", "http://localhost:3000"], {}, "GitHub can't deliver"],
  [["--webhook-url", "gate.example.com"], {}, "not a plain http or https URL"],
])("%j with %j is refused before anything is registered", async (args, files, cause) => {
  const clone = emptyClone();
  clone.write({ ".gitignore": ".env\n", ...files });
  expect(await clone.run("setup", ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});
