import { access, readFile } from "node:fs/promises";
import { devNull } from "node:os";
import { join } from "node:path";
import { rootCertificates } from "node:tls";
import { Failure } from "../../model/failure.ts";
import { ForgeError } from "../../model/forge-error.ts";
import { cacheEntry, writeWhole } from "./cache-folder.ts";
import { gitError, tryGit } from "./run-git.ts";

const FETCH_MS = 600_000;
const STALL_SECONDS = "30";

/** All that git gets of the user's environment: how to run, and how to reach and trust a server. */
const PASSED_ON =
  /^(path|systemroot|te?mp|tmpdir|(https?|no)_proxy|ssl_cert_(file|dir)|git_(ssl_ca(info|path)|exec_path))$/i;

const REMOTE_FAULT =
  /unable to access|authentication|could not read username|repository .* not found|rpc failed|early eof|remote( error)?:|hung up|not valid: is this|expected /i;

export const KEPT_REFS = "refs/kept";

/** A repository on a server. */
export interface Remote {
  /** http or https, with no credentials. */
  url: string;
  /** The value of the header, which goes to that address alone. */
  authorization: string;
}

/** A bare repository where no setting, attribute or hook of the user's or the machine's reaches git. */
export function isolated(folder: string, settings = {}): { folder: string; env: NodeJS.ProcessEnv } {
  const all = Object.entries({ "core.hooksPath": devNull, "core.attributesFile": devNull, ...settings });
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name)));
  Object.assign(env, { HOME: folder, GIT_DIR: folder, GIT_CONFIG_NOSYSTEM: "1", GIT_ATTR_NOSYSTEM: "1" });
  for (const [index, [key, value]] of all.entries()) {
    env[`GIT_CONFIG_KEY_${index}`] = key;
    env[`GIT_CONFIG_VALUE_${index}`] = value;
  }
  return { folder, env: { ...env, GIT_CONFIG_COUNT: String(all.length) } };
}

/** Has git trust the authorities that Node was told to, so that one setting serves both. */
async function trust(url: string): Promise<Record<string, string>> {
  const extra = await readFile(process.env.NODE_EXTRA_CA_CERTS ?? "", "utf8").catch(() => "");
  if (extra === "" || !url.startsWith("https:")) return {};
  const bundle = join(cacheEntry(`authorities ${process.version} ${extra}`), "bundle.pem");
  await access(bundle).catch(() => writeWhole(bundle, [...rootCertificates, extra].join("\n")));
  return { "http.sslCAInfo": bundle };
}

/**
 * Fetches commits by their ids, which no branch or tag can stand in for. It gives false when the server lacks one, and
 * rejects with a `ForgeError` when the fault is the server's or the network's.
 */
export async function fetchCommits(folder: string, { url, authorization }: Remote, oids: string[]): Promise<boolean> {
  const { env } = isolated(folder, {
    [`http.${url}.extraHeader`]: `Authorization: ${authorization}`,
    // Git would send the header to wherever a redirect leads.
    "http.followRedirects": "false",
    "http.lowSpeedLimit": "1",
    "http.lowSpeedTime": STALL_SECONDS,
    ...(await trust(url)),
    "protocol.version": "2",
    // A pack appears whole or not at all, so a commit that is here has all that it needs.
    "fetch.unpackLimit": "1",
    "core.filesRefLockTimeout": "5000",
  });
  const options = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--no-recurse-submodules"];
  const unproxied = env.no_proxy ?? env.NO_PROXY ?? "";
  const direct = unproxied === "*" ? unproxied : `localhost,127.0.0.1,::1,${unproxied}`;
  const result = await tryGit(
    { folder, env: { ...env, no_proxy: direct, GIT_ALLOW_PROTOCOL: "http:https" }, timeoutMs: FETCH_MS },
    ["fetch", ...options, "--stdin", url],
    oids.map((oid) => `+${oid}:${KEPT_REFS}/${oid}\n`).join(""),
  );
  // Another process that keeps the same commit may take its ref first.
  if (result.code === 0 || /cannot lock ref.*(exists|but expected)/.test(result.stderr)) return true;
  if (result.stderr.includes("not our ref")) return false;
  const error = gitError(result);
  if (result.stderr !== "" && !REMOTE_FAULT.test(result.stderr)) throw error;
  const message = result.stderr === "" ? "git did not finish fetching" : error.message;
  const next = "check that the server offers git over HTTP, and that the token may read the code.";
  throw new ForgeError(message, { kind: "unanswered", explanation: new Failure(message, next) });
}
