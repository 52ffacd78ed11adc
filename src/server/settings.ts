import { Failure } from "../model/failure.ts";
import type { Environment } from "../platform/app.ts";

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;

export interface Settings {
  /** Each forge reads its own variables from these. */
  env: Environment;
  webhookSecret: string;
  host: string;
  port: number;
  logLevel: (typeof LOG_LEVELS)[number];
  /** 0 turns the sweep off. */
  sweepSeconds: number;
  redisUrl?: string;
  publicUrl?: string;
  docsUrl?: string;
  metricsToken?: string;
}

/** An empty variable is unset, as compose files leave them. */
export function readSettings(raw: Environment): Settings {
  const env = Object.fromEntries(Object.entries(raw).map(([name, value]) => [name, value?.trim() || undefined]));
  const webhookSecret = raw.WEBHOOK_SECRET;
  if (!webhookSecret || !env.WEBHOOK_SECRET || env.WEBHOOK_SECRET === "development") {
    throw new Failure(
      `WEBHOOK_SECRET is ${env.WEBHOOK_SECRET ? "Probot's well-known default" : "not set"}, so anyone could send this server events.`,
      [env.APP_ID, env.GITEA_URL, env.WEBHOOK_SECRET].every((value) => value === undefined)
        ? "run `ordergate setup`, or run this beside the .env that it wrote."
        : "set it, here and in the forge's webhook, to the output of `openssl rand -hex 32`.",
    );
  }
  const logLevel = LOG_LEVELS.find((level) => level === (env.LOG_LEVEL?.toLowerCase() ?? "info"));
  if (!logLevel) throw new Failure(`LOG_LEVEL must be one of ${LOG_LEVELS.join(", ")}.`);

  return {
    env,
    webhookSecret,
    host: env.HOST ?? "localhost",
    port: wholeNumber(env, "PORT", 65_535) ?? 3000,
    logLevel,
    sweepSeconds: wholeNumber(env, "ORDERGATE_SWEEP_SECONDS", 3600) ?? 280,
    redisUrl: url(env, "ORDERGATE_REDIS_URL", ["redis", "rediss"]),
    publicUrl: url(env, "ORDERGATE_PUBLIC_URL", ["https", "http"])?.replace(/\/+$/, ""),
    docsUrl: url(env, "ORDERGATE_DOCS_URL", ["https", "http"]),
    metricsToken: env.ORDERGATE_METRICS_TOKEN,
  };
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
