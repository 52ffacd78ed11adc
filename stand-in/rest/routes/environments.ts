import sodium from "libsodium-wrappers";
import * as z from "zod";
import { Reply } from "../../http/reply.ts";
import { found, Rejection, validate } from "../../model/rejection.ts";
import type { Repository } from "../../model/repository.ts";
import { type Call, repoOf, type Routes } from "../call.ts";
import { paged } from "../paged.ts";
import { parseBody } from "../parse-body.ts";
import { administered } from "./administration.ts";

const branchPolicy = z.object({ protected_branches: z.boolean(), custom_branch_policies: z.boolean() });

export interface Environment {
  deployment_branch_policy?: z.infer<typeof branchPolicy> | null;
  patterns: { id: number; name: string; type: "branch" | "tag" }[];
  variables: Record<string, string>;
  /** As a job gets them. */
  secrets: Record<string, string>;
}

const environments = new WeakMap<Repository, Map<string, Environment>>();

await sodium.ready;
const KEYS = { id: "568250167242549743", ...sodium.crypto_box_keypair() };

export function environmentsOf(repo: Repository): Map<string, Environment> {
  if (!environments.has(repo)) environments.set(repo, new Map());
  return environments.get(repo) as Map<string, Environment>;
}

function environmentIn(repo: Repository, { param }: Call): Environment {
  return found(environmentsOf(repo).get(param("environment")));
}

function patternsOf(repo: Repository, call: Call): Environment["patterns"] {
  const environment = environmentIn(repo, call);
  return found(environment.deployment_branch_policy?.custom_branch_policies ? environment.patterns : undefined);
}

/** Secrets and variables take their own permission, to read them too. */
const holding = (call: Call, level?: "write"): Environment => environmentIn(repoOf(call, "environments", level), call);

const AT = "/repos/{owner}/{repo}/environments/{environment}";

export const environmentRoutes: Routes = {
  [`GET ${AT}`](call) {
    const { deployment_branch_policy = null } = environmentIn(repoOf(call, "actions"), call);
    return { name: call.param("environment"), deployment_branch_policy };
  },

  [`PUT ${AT}`](call) {
    const [all, name] = [environmentsOf(administered(call)), call.param("environment")];
    const body = parseBody(call, z.object({ deployment_branch_policy: branchPolicy.nullish() }));
    const limit = body.deployment_branch_policy;
    validate(!limit || limit.protected_branches !== limit.custom_branch_policies, "Exactly one policy must be true.");
    all.set(name, { patterns: [], variables: {}, secrets: {}, ...all.get(name), ...body });
    return { name, ...body };
  },

  [`DELETE ${AT}`](call) {
    found(environmentsOf(administered(call)).delete(call.param("environment")) || undefined);
    return new Reply(204, undefined);
  },

  [`GET ${AT}/deployment-branch-policies`](call) {
    const patterns = patternsOf(repoOf(call, "actions"), call);
    return paged(call, patterns, (page) => ({ total_count: patterns.length, branch_policies: page }));
  },

  [`POST ${AT}/deployment-branch-policies`](call) {
    const shape = z.object({ name: z.string(), type: z.enum(["branch", "tag"]).default("branch") });
    const pattern = { id: call.github.nextId(), ...parseBody(call, shape) };
    patternsOf(administered(call), call).push(pattern);
    return pattern;
  },

  [`DELETE ${AT}/deployment-branch-policies/{id}`](call) {
    const patterns = patternsOf(administered(call), call);
    patterns.splice(patterns.indexOf(found(patterns.find(({ id }) => id === Number(call.param("id"))))), 1);
    return new Reply(204, undefined);
  },

  [`GET ${AT}/secrets/{name}`](call) {
    const [{ secrets }, name] = [holding(call), call.param("name")];
    if (name === "public-key") return { key_id: KEYS.id, key: Buffer.from(KEYS.publicKey).toString("base64") };
    found(secrets[name]);
    return { name };
  },

  [`PUT ${AT}/secrets/{name}`](call) {
    const { secrets } = holding(call, "write");
    const body = parseBody(call, z.object({ encrypted_value: z.base64(), key_id: z.literal(KEYS.id) }));
    const sealed = Buffer.from(body.encrypted_value, "base64");
    secrets[call.param("name")] = sodium.crypto_box_seal_open(sealed, KEYS.publicKey, KEYS.privateKey, "text");
    return new Reply(201, {});
  },

  [`GET ${AT}/variables/{name}`](call) {
    return { name: call.param("name"), value: found(holding(call).variables[call.param("name")]) };
  },

  [`POST ${AT}/variables`](call) {
    const { variables } = holding(call, "write");
    const { name, value } = parseBody(call, z.object({ name: z.string(), value: z.string() }));
    if (name in variables) throw new Rejection(409, "Already exists - Variable already exists");
    variables[name] = value;
    return new Reply(201, {});
  },

  [`DELETE ${AT}/variables/{name}`](call) {
    const { variables } = holding(call, "write");
    found(variables[call.param("name")]);
    Reflect.deleteProperty(variables, call.param("name"));
    return new Reply(204, undefined);
  },
};
