import { expect, test } from "@jest/globals";
import * as z from "zod/mini";
import { connectGitea, read } from "../../src/forges/gitea/client.ts";
import { describeOnGitea, useGitea } from "../support/gitea.ts";

describeOnGitea("the client, on a server under a sub-path", () => {
  const gitea = useGitea({ subPath: "/git" });
  const Pull = z.object({ title: z.string() });
  const getPull = (token, repo, index) =>
    connectGitea({ url: gitea.url, token }).api.GET("/repos/{owner}/{repo}/pulls/{index}", {
      params: { path: { owner: "acme", repo, index } },
    });

  test("reads a reply that fits, and names each kind of failure without the token", async () => {
    const repo = await gitea.createRepo();
    await repo.open("fix/retry");
    const { token } = await gitea.account("rita");
    expect(await read(Pull, getPull(token, repo.name, 1))).toEqual({ title: "Cap retries" });
    await expect(read(Pull, getPull(token, repo.name, 2))).rejects.toMatchObject({ kind: "missing" });
    await expect(read(z.object({ lacking: z.string() }), getPull(token, repo.name, 1))).rejects.toThrow("lacking");
    const error = await read(Pull, getPull("0123456789", repo.name, 1)).catch((error) => error);
    expect(error.kind).toBe("unauthenticated");
    expect(error.message + error.explanation.message).not.toContain("0123456789");
  });
});
