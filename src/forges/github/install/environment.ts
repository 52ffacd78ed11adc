import { Failure } from "../../../model/failure.ts";
import type { ForgeError } from "../../../model/forge-error.ts";
import type { RegisteredApp } from "../../../platform/installer.ts";
import type { Connection } from "../api/connection.ts";
import { allPages, rest, unlessHidden } from "../api/rest.ts";

/** The environment that holds the App's key. The workflow names it, and its `APP_ID` and `PRIVATE_KEY`. */
export const ENVIRONMENT = "ordergate";

const here = { environment_name: ENVIRONMENT };

export interface Limits {
  /** The default branch can use the environment, and no other branch or tag. */
  defaultBranchOnly: boolean;
  /** Its patterns, where it has any. */
  patterns?: { id: number; isDefaultBranch: boolean }[];
}

/** Absent when there is no such environment. */
export async function readLimits(
  connection: Connection,
  branch: string,
  name = ENVIRONMENT,
): Promise<Limits | undefined> {
  const named = { environment_name: name };
  const environment = await unlessHidden(rest(connection, "GET /environments/{environment_name}", named), [404]);
  if (!environment?.deployment_branch_policy?.custom_branch_policies)
    return environment && { defaultBranchOnly: false };
  const route = "GET /environments/{environment_name}/deployment-branch-policies";
  const policies = await allPages(
    async (page) => (await rest(connection, route, { ...named, ...page })).branch_policies,
  );
  const patterns = policies.map(({ id = 0, name, type }) => ({
    id,
    isDefaultBranch: name === branch && type !== "tag",
  }));
  return { patterns, defaultBranchOnly: patterns.length > 0 && patterns.every((one) => one.isDefaultBranch) };
}

/** It names the branch, since "protected branches only" lets every branch in while none is protected. */
export async function limitToBranch(connection: Connection, branch: string): Promise<void> {
  const deployment_branch_policy = { protected_branches: false, custom_branch_policies: true };
  await rest(connection, "PUT /environments/{environment_name}", { ...here, deployment_branch_policy }).catch(
    (error: ForgeError) => {
      if (error.status !== 404 && error.status !== 422) throw error;
      throw new Failure(
        `GitHub would not make an environment that is limited to one branch: ${error.message}`,
        "a private repository needs a paid plan for that, as it does to require a check. `ordergate init` needs neither.",
      );
    },
  );
  const { patterns = [] } = (await readLimits(connection, branch)) ?? {};
  for (const { id } of patterns.filter(({ isDefaultBranch }) => !isDefaultBranch)) {
    const route = "DELETE /environments/{environment_name}/deployment-branch-policies/{branch_policy_id}";
    await rest(connection, route, { ...here, branch_policy_id: id });
  }
  if (patterns.some(({ isDefaultBranch }) => isDefaultBranch)) return;
  const route = "POST /environments/{environment_name}/deployment-branch-policies";
  await rest(connection, route, { ...here, name: branch, type: "branch" });
}

/** The id of the App whose key the environment holds. */
export async function readStoredApp(connection: Connection): Promise<number | undefined> {
  const [variable, secret] = await Promise.all([
    unlessHidden(
      rest(connection, "GET /environments/{environment_name}/variables/{name}", { ...here, name: "APP_ID" }),
      [404],
    ),
    unlessHidden(
      rest(connection, "GET /environments/{environment_name}/secrets/{secret_name}", {
        ...here,
        secret_name: "PRIVATE_KEY",
      }),
      [404],
    ),
  ]);
  return (secret && Number(variable?.value)) || undefined;
}

/** The id is there only while the key beside it is that App's, so a run that stops halfway leaves no mismatched pair. */
export async function storeApp(connection: Connection, { id, settings }: RegisteredApp): Promise<void> {
  const [{ default: sodium }, { key, key_id }] = await Promise.all([
    import("libsodium-wrappers"),
    rest(connection, "GET /environments/{environment_name}/secrets/public-key", here),
  ]);
  await sodium.ready;
  const sealed = sodium.crypto_box_seal(settings.PRIVATE_KEY ?? "", Buffer.from(key, "base64"));
  const variable = { ...here, name: "APP_ID" };
  await unlessHidden(rest(connection, "DELETE /environments/{environment_name}/variables/{name}", variable), [404]);
  await rest(connection, "PUT /environments/{environment_name}/secrets/{secret_name}", {
    ...here,
    secret_name: "PRIVATE_KEY",
    key_id,
    encrypted_value: Buffer.from(sealed).toString("base64"),
  });
  await rest(connection, "POST /environments/{environment_name}/variables", { ...variable, value: String(id) });
}

export async function deleteEnvironment(connection: Connection): Promise<void> {
  await rest(connection, "DELETE /environments/{environment_name}", here);
}
