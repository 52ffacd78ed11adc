import { GITEA_ADMIN, GITEA_PASSWORD } from "./process.ts";

/** What the gate's token needs, and so what an ordinary account here gets. */
const SCOPES = ["write:repository", "write:issue", "read:user", "read:organization"];

/** Calls a path under `/api/v1`. It rejects with the reply's `status` unless that is a success. */
export type Api = <T = unknown>(method: string, path: string, body?: unknown) => Promise<T>;

export interface Account {
  login: string;
  email: string;
  token: string;
  /** With the account's password, so under no token's scopes. */
  api: Api;
  /** The remote of `owner/name`, with the account's credentials. */
  remote(repository: string): string;
}

function apiAs(url: string, login: string): Api {
  const headers = { authorization: `Basic ${btoa(`${login}:${GITEA_PASSWORD}`)}`, "content-type": "application/json" };
  return async <T>(method: string, path: string, body?: unknown) => {
    const reply = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    const [{ status }, text] = [reply, await reply.text()];
    if (!reply.ok) throw Object.assign(new Error(`${method} ${path}: ${status} ${text}`), { status });
    return (text === "" ? undefined : JSON.parse(text)) as T;
  };
}

export type Accounts = (login: string) => Promise<Account>;

/** A server's accounts by login. Each is made when it is first asked for. */
export function accountsOn(url: string): Accounts {
  const accounts = new Map<string, Promise<Account>>();
  async function create(login: string): Promise<Account> {
    const email = `${login}@example.com`;
    const user = { username: login, email, password: GITEA_PASSWORD, must_change_password: false };
    if (login !== GITEA_ADMIN) await apiAs(url, GITEA_ADMIN)("POST", "/admin/users", user);
    const api = apiAs(url, login);
    const scopes = login === GITEA_ADMIN ? ["all"] : SCOPES;
    const { sha1: token } = await api<{ sha1: string }>("POST", `/users/${login}/tokens`, { name: "tests", scopes });
    const remote = (repository: string): string => `${url.replace("//", `//${login}:${token}@`)}/${repository}.git`;
    return { login, email, token, api, remote };
  }
  return (login) => {
    const account = accounts.get(login) ?? create(login);
    accounts.set(login, account);
    return account;
  };
}
