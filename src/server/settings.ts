import { createPrivateKey } from "node:crypto";
import { getPrivateKey } from "@probot/get-private-key";
import { Failure } from "../model/failure.ts";

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;

export interface Settings {
  appId: number;
  privateKey: string;
  webhookSecret: string;
  webhookPath: string;
  host: string;
  port: number;
  apiUrl: string;
  logLevel: (typeof LOG_LEVELS)[number];
  /** 0 turns the sweep off. */
  sweepSeconds: number;
  redisUrl?: string;
  publicUrl?: string;
  docsUrl?: string;
  metricsToken?: string;
}

type Environment = Record<string, string | undefined>;

const SETUP = "run `ordergate setup`, or copy it from the App's settings page.";

/** Reads Probot's usual variables and our own. An empty one is unset, as compose files leave them. */
export function readSettings(raw: Environment): Settings {
  const env = Object.fromEntries(Object.entries(raw).map(([name, value]) => [name, value?.trim() || undefined]));
  const webhookSecret = raw.WEBHOOK_SECRET;
  if (!webhookSecret || !env.WEBHOOK_SECRET || env.WEBHOOK_SECRET === "development") {
    throw new Failure(
      `WEBHOOK_SECRET is ${env.WEBHOOK_SECRET ? "Probot's well-known default" : "not set"}, so anyone could send this App events.`,
      env.APP_ID === undefined && env.WEBHOOK_SECRET === undefined
        ? "run `ordergate setup`, or run this beside the .env that it wrote."
        : "set it, here and on the App's settings page, to the output of `openssl rand -hex 32`.",
    );
  }
  if (!/^[1-9]\d{0,14}$/.test(env.APP_ID ?? "")) {
    throw new Failure(`APP_ID is ${env.APP_ID ? "not the App's numeric id" : "not set"}.`, SETUP);
  }
  if (env.WEBHOOK_PATH && !env.WEBHOOK_PATH.startsWith("/")) throw new Failure("WEBHOOK_PATH must start with /.");
  const logLevel = LOG_LEVELS.find((level) => level === (env.LOG_LEVEL?.toLowerCase() ?? "info"));
  if (!logLevel) throw new Failure(`LOG_LEVEL must be one of ${LOG_LEVELS.join(", ")}.`);

  return {
    appId: Number(env.APP_ID),
    privateKey: readKey(env),
    webhookSecret,
    webhookPath: env.WEBHOOK_PATH ?? "/api/github/webhooks",
    host: env.HOST ?? "localhost",
    port: wholeNumber(env, "PORT", 65_535) ?? 3000,
    apiUrl: apiUrlOf(env),
    logLevel,
    sweepSeconds: wholeNumber(env, "ORDERGATE_SWEEP_SECONDS", 3600) ?? 300,
    redisUrl: url(env, "ORDERGATE_REDIS_URL", ["redis", "rediss"]),
    publicUrl: url(env, "ORDERGATE_PUBLIC_URL", ["https", "http"])?.replace(/\/+$/, ""),
    docsUrl: url(env, "ORDERGATE_DOCS_URL", ["https", "http"]),
    metricsToken: env.ORDERGATE_METRICS_TOKEN,
  };
}

function readKey(env: Environment): string {
  if (!env.PRIVATE_KEY && !env.PRIVATE_KEY_PATH)
    throw new Failure("Neither PRIVATE_KEY nor PRIVATE_KEY_PATH is set.", SETUP);
  try {
    const key = createPrivateKey(getPrivateKey({ env }) ?? "");
    if (key.asymmetricKeyType === "rsa") return key.export({ type: "pkcs8", format: "pem" }).toString();
  } catch {
    // The library's message can quote the variable, which may hold the key.
  }
  throw new Failure(
    env.PRIVATE_KEY ? "PRIVATE_KEY is not an RSA private key." : "PRIVATE_KEY_PATH names no readable RSA private key.",
    "give the whole .pem file that the App's settings page generates.",
  );
}

function apiUrlOf({ GHE_HOST, GHE_PROTOCOL = "https" }: Environment): string {
  if (!GHE_HOST) return "https://api.github.com";
  if (!/^https?$/.test(GHE_PROTOCOL)) throw new Failure("GHE_PROTOCOL must be https or http.");
  const server = URL.parse(`${GHE_PROTOCOL}://${GHE_HOST}`);
  if (server?.pathname !== "/" || server.username) {
    throw new Failure("GHE_HOST must be a host name alone, such as github.example.com.");
  }
  const cloud = /^(?:api\.)?(github\.com|[a-z\d-]+\.ghe\.com)$/.exec(server.host)?.[1];
  return cloud ? `https://api.${cloud}` : `${server.origin}/api/v3`;
}

function wholeNumber(env: Environment, name: string, max: number): number | undefined {
  const text = env[name];
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new Failure(`${name} must be a whole number from 0 to ${max}.`);
}

function url(env: Environment, name: string, schemes: string[]): string | undefined {
  const text = env[name];
  if (text === undefined || schemes.some((scheme) => URL.parse(text)?.protocol === `${scheme}:`)) return text;
  throw new Failure(`${name} must be a URL that starts with ${schemes.map((scheme) => `${scheme}://`).join(" or ")}.`);
}
