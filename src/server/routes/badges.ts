import { LRUCache } from "lru-cache";
import { badgeSigner, SIGNATURE_PARAMETER } from "../../engine/badge-signature.ts";
import { UNKNOWN_BADGE, type Badge } from "../../report/badge.ts";
import type { BadgeSource } from "../badges/badge-source.ts";
import { reply, type Route } from "../http-server.ts";

const PATH = /^\/badge\/([\w.-]{1,100})\/([\w.-]{1,100})(?:\/pull\/([1-9]\d{0,8}))?\.(svg|json)$/;

const TYPES = { svg: "image/svg+xml; charset=utf-8", json: "application/json; charset=utf-8" };

/** The answer is always a 200, since image proxies and shields.io show any other as broken. */
export function badgesRoute(sources: BadgeSource[], webhookSecret: string): Route {
  const signer = badgeSigner(webhookSecret);
  const drawings = new LRUCache<string, string, Badge>({
    max: 500,
    // Its font tables take several megabytes, and many Apps never draw a badge.
    async fetchMethod(_key, _old, { context: { label, message, color } }) {
      return (await import("badge-maker")).makeBadge({ label, message, color });
    },
  });

  return {
    method: "GET",
    path: PATH,
    async handle(request, response, [owner = "", name = "", number, extension]) {
      const signature = new URLSearchParams(request.url?.split("?")[1]).get(SIGNATURE_PARAMETER) ?? "";
      const signed = signer.verifies({ owner, name }, signature);
      const question = { owner, name, pull: number ? Number(number) : undefined, signed };
      let badge: Badge | undefined;
      for (const source of sources) badge ??= await source.read(question);
      badge ??= UNKNOWN_BADGE;
      const json = JSON.stringify(badge);
      const format = extension === "svg" ? "svg" : "json";
      reply(response, 200, format === "svg" ? await drawings.forceFetch(json, { context: badge }) : json, {
        "content-type": TYPES[format],
        "cache-control": "no-cache",
      });
    },
  };
}
