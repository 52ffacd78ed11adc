import { verify } from "node:crypto";
import type { Token } from "../model/token.ts";
import type { StandIn } from "../stand-in.ts";

function fromJwt(github: StandIn, jwt: string): Token | undefined {
  const [header, claims = "", signature = ""] = jwt.split(".");
  const issuer = /"iss":"?(\d+)/.exec(Buffer.from(claims, "base64url").toString())?.[1];
  const app = github.apps.find(({ id }) => id === Number(issuer));
  if (!app) return undefined;
  const signed = Buffer.from(`${header}.${claims}`);
  if (app.privateKey && !verify("sha256", signed, app.privateKey, Buffer.from(signature, "base64url")))
    return undefined;
  return { kind: "app", app, account: github.account(`${app.slug}[bot]`), budget: `app ${app.id}` };
}

/** Undefined for bad credentials. */
export function authenticate(github: StandIn, authorization?: string | null): Token | undefined {
  if (!authorization) return { kind: "anonymous", account: github.account("ghost"), budget: "anonymous" };
  const secret = authorization.replace(/^(token|bearer) +/i, "");
  const token = github.tokens.get(secret) ?? fromJwt(github, secret);
  return token?.installation && !github.installations.has(token.installation.id) ? undefined : token;
}
