import type { Conventions } from "../../src/model/conventions.ts";
import { choosePolicy } from "../../src/policy/choose-policy.ts";

const policyPaths: Conventions["policyPaths"] = [["own/p.yml", "own/p.yaml"], ["other/p.yml"]];

function choose(files: Record<string, string>, ownerRepository?: string) {
  const fileAt = (path: string) => {
    const data = files[path];
    return data === undefined ? null : { oid: `blob of ${path}`, mode: 0o100644, size: data.length, data };
  };
  return choosePolicy({ policyPaths }, fileAt, ownerRepository);
}

test("no file is no policy", () => {
  expect(choose({})).toBeUndefined();
});

test.each(policyPaths.flat())("%s alone is in force", (path) => {
  expect(choose({ [path]: "title: sync" })).toMatchObject({
    source: "repository",
    location: path,
    blob: `blob of ${path}`,
    policy: { title: "sync" },
  });
});

test("the first group that has a file is in force, even when that file is broken", () => {
  const chosen = choose({ "own/p.yaml": "titel: sync", "other/p.yml": "" });
  expect(chosen).toMatchObject({ location: "own/p.yaml", errors: [{ code: "policy-invalid", line: 1 }] });
});

test("both spellings at once are refused, even when they agree", () => {
  const chosen = choose({ "own/p.yml": "", "own/p.yaml": "" });
  expect(chosen?.policy).toBeUndefined();
  expect(chosen?.errors).toMatchObject([
    { code: "policy-invalid", message: 'There are two policies, "own/p.yml" and "own/p.yaml".' },
  ]);
});

test("an owner-wide policy names its repository", () => {
  expect(choose({ "own/p.yaml": "" }, "acme/home")).toMatchObject({
    source: "owner",
    location: "own/p.yaml in acme/home",
  });
});
