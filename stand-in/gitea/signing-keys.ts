import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Account } from "./accounts.ts";
import { GITEA_PASSWORD } from "./process.ts";

/** Gives an armoured SSH signature of a text. Git's namespace is `git`. */
export type Sign = (text: string, namespace: string) => string;

/** Gets a page, or posts a form to it, in one browser session. */
function browse(url: string): (path: string, form?: Record<string, string>) => Promise<string> {
  const cookies = new Map<string, string>();
  return async (path, form) => {
    const headers = { cookie: [...cookies].map((pair) => pair.join("=")).join("; ") };
    const post = form && { method: "POST", body: new URLSearchParams({ ...form, _csrf: cookies.get("_csrf") ?? "" }) };
    const reply = await fetch(url + path, { ...post, headers, redirect: "manual" });
    for (const cookie of reply.headers.getSetCookie()) {
      const [, name = "", value = ""] = /^(.*?)=([^;]*)/.exec(cookie) ?? [];
      cookies.set(name, value);
    }
    return reply.text();
  };
}

/** Gives an account an SSH key, kept in `folder`. Gitea trusts one only once it is verified, which the API can't do. */
export async function addSigningKey(url: string, account: Account, folder: string): Promise<Sign> {
  const file = join(folder, `${account.login}.key`);
  execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-C", "", "-f", file]);
  const sign: Sign = (input, namespace) =>
    execFileSync("ssh-keygen", ["-q", "-Y", "sign", "-n", namespace, "-f", file], { input, encoding: "utf8" });
  const key = { title: "signing", key: readFileSync(`${file}.pub`, "utf8") };
  const { fingerprint } = await account.api<{ fingerprint: string }>("POST", "/user/keys", key);

  const visit = browse(url);
  await visit("/user/login");
  await visit("/user/login", { user_name: account.login, password: GITEA_PASSWORD });
  const page = await visit(`/user/settings/keys?verify_ssh=${encodeURIComponent(fingerprint)}`);
  const token = /value="([0-9a-f]{64})"/.exec(page)?.[1];
  if (!token) throw new Error(`Gitea offered ${account.login} nothing to sign.`);
  const proof = { type: "verify_ssh", title: "none", content: key.key, fingerprint, signature: sign(token, "gitea") };
  await visit("/user/settings/keys", proof);
  return sign;
}
