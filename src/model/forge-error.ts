import type { Failure } from "./failure.ts";

export type ForgeErrorKind =
  /** No reply, or a server's error. A write may have landed, or may land yet. */
  | "unanswered"
  /** A rate limit is used up. */
  | "limited"
  /** The token is not valid. */
  | "unauthenticated"
  /** The token may not do this. */
  | "forbidden"
  /** There is no such thing, or the token can't see it. */
  | "missing"
  /** The commit that a write names has not reached the API. */
  | "lagging"
  /** The forge won't take the request as it is. */
  | "rejected";

export interface ForgeErrorDetails {
  kind: ForgeErrorKind;
  /** The HTTP status. It is 500 when there was no reply, and absent for an error inside a successful one. */
  status?: number;
  /** How long the forge asks to be left alone. */
  waitMs?: number;
  /** The cause and the next step, for someone who ran a command. */
  explanation: Failure;
}

/** A request that failed, in terms that no forge owns. Its message is the forge's own, and holds no token. */
export class ForgeError extends Error implements ForgeErrorDetails {
  override readonly name = "ForgeError";
  declare readonly kind: ForgeErrorKind;
  declare readonly status?: number;
  declare readonly waitMs?: number;
  declare readonly explanation: Failure;

  constructor(message: string, details: ForgeErrorDetails) {
    super(message);
    Object.assign(this, details);
  }
}

/** Absent for an error that is not a forge's. */
export function kindOf(error: unknown): ForgeErrorKind | undefined {
  return error instanceof ForgeError ? error.kind : undefined;
}
