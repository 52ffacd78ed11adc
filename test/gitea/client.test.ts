import { expect, test } from "@jest/globals";
import * as z from "zod/mini";
import { giteaApp } from "../../src/forges/gitea/app/gitea-app.ts";
import { connectGitea, read } from "../../src/forges/gitea/client.ts";
import { createRecords } from "../../src/forges/gitea/merges/records.ts";
import { createReviews } from "../../src/forges/gitea/pulls.ts";
import { describeOnGitea, useGitea } from "../support/gitea.ts";

describeOnGitea("the client, on a server under a sub-path that shows nothing to strangers", () => {
  const gitea = useGitea({ subPath: "/git", quickHooks: true, settings: "[service]\nREQUIRE_SIGNIN_VIEW = true" });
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

  test("takes a public repository there for private, and writes to one by the name that it has left", async () => {
    const repo = await gitea.createRepo({ private: false });
    const { number, head } = await repo.open("fix/retry");
    const { token } = await gitea.account("rita");
    const connection = { ...connectGitea({ url: gitea.url, token }), owner: "acme", name: repo.name };
    expect(await createRecords(connection, "gate").repository()).toEqual({ isPrivate: true, newestPull: number });

    await repo.api("maintainer", "PATCH", "", { name: "renamed" });
    const review = { commit: head.sha, state: "approved", body: "Looked." };
    expect(await createReviews(connection).submit(number, review)).toMatchObject({ reviewer: "rita" });
  });

  test("finds out that the gate's token has been revoked since it started", async () => {
    const { token, api } = await gitea.account("revoked");
    const app = giteaApp({ GITEA_URL: gitea.url, GITEA_TOKEN: token }, { onRequest() {} });
    expect(await app.examine()).toEqual([]);
    await api("DELETE", "/users/revoked/tokens/tests");
    await expect(app.examine()).rejects.toMatchObject({ kind: "unauthenticated" });
  });
});
