import { Failure } from "../../../model/failure.ts";
import type { ForgeError } from "../../../model/forge-error.ts";
import type { RegisteredApp } from "../../../platform/installer.ts";
import type { Connection } from "../api/client.ts";
import { allPages, rest, unlessHidden } from "../api/rest.ts";

/** The environment that holds the App's key. The workflow names it, and its `APP_ID` and `PRIVATE_KEY`. */
export const ENVIRONMENT = "ordergate";

export const REPLACE_KEY = `To replace it, make a new one in the App's settings, run \`gh secret set PRIVATE_KEY --env ${ENVIRONMENT} < FILE\`, and delete the old one.`;

const AT = "/environments/{environment_name}";
const here = { environment_name: ENVIRONMENT };
const variable = { ...here, name: "APP_ID" };
const secret = { ...here, secret_name: "PRIVATE_KEY" };

/** A pattern of the branches or tags that can use an environment. */
interface Pattern {
  id?: number;
  name?: string;
  type?: string;
}

/** With none, every branch can use it. Absent when there is no such environment. */
export async function readPatterns(
  connection: Connection,
  environment_name = ENVIRONMENT,
): Promise<Pattern[] | undefined> {
  const environment = await unlessHidden(rest(connection, `GET ${AT}`, { environment_name }), [404]);
  if (!environment?.deployment_branch_policy?.custom_branch_policies) return environment && [];
  const route = `GET ${AT}/deployment-branch-policies` as const;
  return allPages(async (page) => (await rest(connection, route, { environment_name, ...page })).branch_policies);
}

export function admitOnly(patterns: Pattern[], branch: string): boolean {
  return patterns.length > 0 && patterns.every(({ name, type }) => name === branch && type !== "tag");
}

/** It names the branch, since "protected branches only" lets every branch in while none is protected. */
export async function limitToBranch(connection: Connection, branch: string): Promise<void> {
  const deployment_branch_policy = { protected_branches: false, custom_branch_policies: true };
  await rest(connection, `PUT ${AT}`, { ...here, deployment_branch_policy }).catch((error: ForgeError) => {
    if (error.status !== 404 && error.status !== 422) throw error;
    throw new Failure(
      `GitHub would not make an environment that is limited to one branch: ${error.message}`,
      "a private repository needs a paid plan for that, as it does to require a check. `ordergate init` needs neither.",
    );
  });
  const patterns = (await readPatterns(connection)) ?? [];
  const others = patterns.filter((pattern) => !admitOnly([pattern], branch));
  // The branch comes first, as an environment with no pattern is open to all.
  if (others.length === patterns.length) {
    await rest(connection, `POST ${AT}/deployment-branch-policies`, { ...here, name: branch, type: "branch" });
  }
  for (const { id = 0 } of others) {
    await rest(connection, `DELETE ${AT}/deployment-branch-policies/{branch_policy_id}`, {
      ...here,
      branch_policy_id: id,
    });
  }
}

/** The id of the App whose key the environment holds. */
export async function readStoredApp(connection: Connection): Promise<number | undefined> {
  const [id, key] = await Promise.all([
    unlessHidden(rest(connection, `GET ${AT}/variables/{name}`, variable), [404]),
    unlessHidden(rest(connection, `GET ${AT}/secrets/{secret_name}`, secret), [404]),
  ]);
  return (key && Number(id?.value)) || undefined;
}

/** The id is there only while the key beside it is that App's, so a run that stops halfway leaves no mismatched pair. */
export async function storeApp(connection: Connection, { id, settings }: RegisteredApp): Promise<void> {
  const [{ default: sodium }, { key, key_id }] = await Promise.all([
    import("libsodium-wrappers"),
    rest(connection, `GET ${AT}/secrets/public-key`, here),
  ]);
  await sodium.ready;
  const sealed = sodium.crypto_box_seal(settings.PRIVATE_KEY ?? "", Buffer.from(key, "base64"));
  const encrypted_value = Buffer.from(sealed).toString("base64");
  await unlessHidden(rest(connection, `DELETE ${AT}/variables/{name}`, variable), [404]);
  await rest(connection, `PUT ${AT}/secrets/{secret_name}`, { ...secret, key_id, encrypted_value });
  await rest(connection, `POST ${AT}/variables`, { ...variable, value: String(id) });
}
