import { Buffer } from "node:buffer";
import { sign } from "node:crypto";
import { appendFileSync } from "node:fs";
import { env } from "node:process";

const encode = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
const claims = `${encode({ alg: "RS256" })}.${encode({ iss: env["INPUT_APP-ID"] })}`;
const signature = sign("sha256", Buffer.from(claims), env["INPUT_PRIVATE-KEY"].replaceAll("\\n", "\n"));
const headers = { authorization: `bearer ${claims}.${signature.toString("base64url")}` };
const call = async (method, path) => (await globalThis.fetch(env.GITHUB_API_URL + path, { method, headers })).json();

const { id } = await call("GET", `/repos/${env.GITHUB_REPOSITORY}/installation`);
const { token } = await call("POST", `/app/installations/${id}/access_tokens`);
appendFileSync(env.GITHUB_OUTPUT, `token=${token}\n`);
