import type { Fetch } from "../api/pooled-fetch.ts";
import { heldReply, readHolds } from "./read-holds.ts";

/** Honours GitHub's waits for the few calls that the App makes in its own name, which no installation's budget sees. */
export function patientFetch(send: Fetch): Fetch {
  let heldUntil = 0;
  return async (url, init) => {
    if (Date.now() < heldUntil) return heldReply(url);
    const reply = await send(url, init);
    const { all = 0, rest = 0 } = await readHolds("rest", reply);
    heldUntil = Math.max(heldUntil, all, rest);
    return reply;
  };
}
