import { Octokit } from "@octokit/rest";
import { withTransport } from "../src/forges/github/api/client.ts";
import { bodyOf, type Send } from "../src/forges/http.ts";
import type { StandIn } from "./stand-in.ts";

const SILENT = { debug(): void {}, info(): void {}, warn(): void {}, error(): void {} };

/** A `Send` that goes through a `fetch`. */
export function sendWith(fetch: StandIn["fetch"]): Send {
  return async (url, init) => {
    const response = await fetch(url, init);
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      body: bodyOf(await response.text()),
    };
  };
}

/** A client like the hosts' own, with no socket between it and the stand-in. */
export function clientWith(fetch: StandIn["fetch"], auth: string): Octokit {
  return withTransport(new Octokit({ auth, log: SILENT }), sendWith(fetch));
}
