import * as z from "zod/mini";
import type { Login, Time } from "../../../model/facts.ts";
import type { Access, AppTools, Environment, ForgeApp, ListedRepository } from "../../../platform/app.ts";
import { connectGitea, call, notShown, read, readList, unless, type Gitea } from "../client.ts";
import { readGiteaServer } from "../connect/settings.ts";
import { TimeReply } from "../facts/replies.ts";
import { createAsks } from "../merges/asks.ts";
import { createRecords } from "../merges/records.ts";
import { giteaPlatform } from "../platform.ts";
import { INSTALLATION, receive } from "./webhooks.ts";

const AccountReply = z.object({ login: z.string(), created: TimeReply, is_admin: z.boolean() });

const RepositoryReply = z.object({
  private: z.boolean(),
  id: z.number(),
  name: z.string(),
  owner: z.object({ login: z.string(), visibility: z.string() }),
  archived: z.boolean(),
  has_pull_requests: z.boolean(),
  open_pr_counter: z.number(),
  updated_at: TimeReply,
  permissions: z.object({ push: z.boolean() }),
});

function canPost({ archived, has_pull_requests: hasPulls, permissions }: z.infer<typeof RepositoryReply>): boolean {
  return !archived && hasPulls && permissions.push;
}

/** Those that the gate's account may write to. */
async function listRepositories({ api }: Gitea): Promise<ListedRepository[]> {
  const all = await readList(RepositoryReply, (query) => api.GET("/user/repos", { params: { query } }));
  if (!all) throw notShown("more than 10,000 repositories");
  return all
    .filter(canPost)
    .sort((one, other) => one.id - other.id)
    .map((reply) => ({
      repository: { id: reply.id, owner: reply.owner.login, name: reply.name },
      isPrivate: reply.private || reply.owner.visibility !== "public",
      mayHaveOpenPulls: reply.open_pr_counter > 0,
      pushedAt: reply.updated_at,
    }));
}

function accessAs(gitea: Gitea, gate: Login): Access {
  return {
    open({ owner, name }) {
      const connection = { ...gitea, owner, name };
      const platform = giteaPlatform(connection, { gate });
      return {
        ...platform,
        records: createRecords(connection, gate),
        asks: createAsks(connection, gate),
      };
    },
    repositories: () => listRepositories(gitea),
    async isGone({ owner, name }) {
      const sent = call({ ...gitea, owner, name }, "GET", "");
      return unless(["missing"], read(RepositoryReply, sent)).then(
        (reply) => !reply || !canPost(reply),
        () => false,
      );
    },
    release: () => undefined,
  };
}

/** The gate as an account on the server that the environment names. It makes no call until it is asked to. */
export function giteaApp(env: Environment, tools: AppTools): ForgeApp {
  const gitea = connectGitea(readGiteaServer(env), (status) => tools.onRequest("gitea", status));
  let known: { login: Login; created: Time; is_admin: boolean } | undefined;
  const readAccount = async (): Promise<NonNullable<typeof known>> =>
    (known = await read(AccountReply, gitea.api.GET("/user")));
  const account = async (): ReturnType<typeof readAccount> => known ?? readAccount();

  return {
    name: "gitea",
    webhookPath: "/api/gitea/webhooks",
    receive: (delivery) => Promise.resolve(receive(delivery, tools.webhookSecret, known?.login)),
    async examine() {
      const { login, is_admin: isAdmin } = await readAccount();
      return isAdmin
        ? [`GITEA_TOKEN belongs to ${login}, a site admin. Give the gate an ordinary account of its own.`]
        : [];
    },
    installations: async () => [{ id: INSTALLATION, covers: () => true, since: (await account()).created }],
    admit: async () => accessAs(gitea, (await account()).login),
  };
}
