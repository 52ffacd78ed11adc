import * as z from "zod/mini";
import type { Login } from "../../../model/facts.ts";
import { kindOf } from "../../../model/forge-error.ts";
import type { Access, AppTools, Environment, ForgeApp } from "../../../platform/app.ts";
import { connectGitea, read, type Gitea } from "../client.ts";
import { listRepositories, readRepository, TimeReply, type RepositoryReply } from "../facts/replies.ts";
import { createAsks } from "../merges/asks.ts";
import { createRecords } from "../merges/records.ts";
import { giteaPlatform } from "../platform.ts";
import { readGiteaServer } from "../site.ts";
import { INSTALLATION, receive } from "./webhooks.ts";

const Account = z.object({ login: z.string(), created: TimeReply, is_admin: z.boolean() });
type Account = z.infer<typeof Account>;

function canPost({ archived, has_pull_requests: hasPulls, permissions }: RepositoryReply): boolean {
  return !archived && hasPulls && permissions.push;
}

function accessAs(gitea: Gitea, gate: Login): Access {
  return {
    open({ owner, name }) {
      const connection = { ...gitea, owner, name };
      const platform = giteaPlatform(connection, { gate });
      return { ...platform, records: createRecords(connection, gate), asks: createAsks(connection, gate) };
    },
    repositories: async () =>
      (await listRepositories(gitea)).filter(canPost).map((reply) => ({
        repository: { id: reply.id, owner: reply.owner.login, name: reply.name },
        isPrivate: reply.private || reply.owner.visibility !== "public",
        mayHaveOpenPulls: reply.open_pr_counter > 0,
        pushedAt: reply.updated_at,
      })),
    isGone: ({ owner, name }) =>
      readRepository({ ...gitea, owner, name }).then(
        (reply) => !canPost(reply),
        (error: unknown) => kindOf(error) === "missing",
      ),
    release: () => undefined,
  };
}

/** The gate as an account on the server that the environment names. It makes no call until it is asked to. */
export function giteaApp(env: Environment, tools: AppTools): ForgeApp {
  const gitea = connectGitea(readGiteaServer(env), (status) => tools.onRequest("gitea", status));
  let known: Account | undefined;
  const readAccount = async (): Promise<Account> => (known = await read(Account, gitea.api.GET("/user")));
  const account = async (): Promise<Account> => known ?? readAccount();
  return {
    name: "gitea",
    webhookPath: "/api/gitea/webhooks",
    receive: (delivery) => Promise.resolve(receive(delivery, tools.webhookSecret, known?.login)),
    async examine() {
      const { login, is_admin: isAdmin } = await readAccount();
      const advice = `GITEA_TOKEN belongs to ${login}, a site admin. Give the gate an ordinary account of its own.`;
      return isAdmin ? [advice] : [];
    },
    installations: async () => [{ id: INSTALLATION, covers: () => true, since: (await account()).created }],
    admit: async () => accessAs(gitea, (await account()).login),
  };
}
