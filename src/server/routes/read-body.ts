import type { IncomingMessage } from "node:http";
import getRawBody from "raw-body";
import type { Answer } from "../http-server.ts";

/** No forge sends anything larger. */
const BODY_BYTES = 25 * 1024 * 1024;
/** What all bodies that are still arriving may take together. Anyone can send one, since a signature covers the whole. */
const HELD_BYTES = 2 * BODY_BYTES;
/** About what it takes to keep a piece, however short. */
const PIECE_BYTES = 256;

/**
 * Reads bodies within one bound for all. Past it, the connection that has held the most for the longest is closed. A
 * forge's delivery arrives at once, so it outlasts those that are held back.
 */
export function bodyReader(): (request: IncomingMessage) => Promise<Buffer | Answer> {
  const arriving = new Map<IncomingMessage, { bytes: number; since: number }>();
  let held = 0;

  function release(request: IncomingMessage): void {
    held -= arriving.get(request)?.bytes ?? 0;
    arriving.delete(request);
  }

  function closeCostliest(): void {
    const now = performance.now();
    const [request] = [...arriving].reduce((one, other) =>
      other[1].bytes * (now - other[1].since) > one[1].bytes * (now - one[1].since) ? other : one,
    );
    release(request);
    request.destroy();
  }

  return async (request) => {
    const body = { bytes: 0, since: performance.now() };
    arriving.set(request, body);
    const whole = getRawBody(request, { limit: BODY_BYTES, length: request.headers["content-length"] });
    request.on("data", ({ length }: Buffer) => {
      if (!arriving.has(request)) return;
      body.bytes += length + PIECE_BYTES;
      held += length + PIECE_BYTES;
      while (held > HELD_BYTES) closeCostliest();
    });
    try {
      return await whole;
    } catch (error) {
      if (!arriving.has(request)) return [503, "Too many bodies were arriving at once."];
      const { status = 400, message } = error as Partial<getRawBody.RawBodyError> & Error;
      // What is left is discarded, so that a sender that is still writing can read the answer.
      request.resume();
      return [status, status === 413 ? "The body is over 25 MB." : message];
    } finally {
      release(request);
    }
  };
}
