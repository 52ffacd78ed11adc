import { createPrivateKey } from "node:crypto";
import { getPrivateKey } from "@probot/get-private-key";
import { Failure } from "../../../model/failure.ts";
import type { Environment } from "../../../platform/app.ts";

interface AppSettings {
  appId: number;
  privateKey: string;
  webhookPath: string;
  apiUrl: string;
}

const SETUP = "run `ordergate setup`, or copy it from the App's settings page.";

/** Reads Probot's usual variables. */
export function readAppSettings(env: Environment): AppSettings {
  const { APP_ID, WEBHOOK_PATH: webhookPath = "/api/github/webhooks" } = env;
  if (!/^[1-9]\d{0,14}$/.test(APP_ID ?? "")) {
    throw new Failure(`APP_ID is ${APP_ID ? "not the App's numeric id" : "not set"}.`, SETUP);
  }
  if (!webhookPath.startsWith("/")) throw new Failure("WEBHOOK_PATH must start with /.");
  return { appId: Number(APP_ID), privateKey: readKey(env), webhookPath, apiUrl: apiUrlOf(env) };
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
