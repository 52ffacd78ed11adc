import { LRUCache } from "lru-cache";
import { badgeSigner, SIGNATURE_PARAMETER } from "../../engine/badges.ts";
import { UNKNOWN_BADGE, type Badge } from "../../report/badge.ts";
import type { BadgeSource } from "../badge-source.ts";
import type { Route } from "../http-server.ts";

const PATH = /^\/badge\/([\w.-]{1,100})\/([\w.-]{1,100})(?:\/pull\/([1-9]\d{0,8}))?\.(svg|json)$/;

/** The answer is always a 200, since image proxies and shields.io show any other as broken. */
export function badgesRoute(source: BadgeSource, webhookSecret: string): Route {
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
    async handle(request, [owner = "", name = "", number, extension]) {
      const signature = new URLSearchParams(request.url?.split("?")[1]).get(SIGNATURE_PARAMETER) ?? "";
      const signed = signer.verifies({ owner, name }, signature);
      const pull = number ? Number(number) : undefined;
      const badge = (await source.read({ owner, name, pull, signed })) ?? UNKNOWN_BADGE;
      const json = JSON.stringify(badge);
      const [type, body] =
        extension === "svg"
          ? ["image/svg+xml", await drawings.forceFetch(json, { context: badge })]
          : ["application/json", json];
      return [200, body, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-cache" }];
    },
  };
}
