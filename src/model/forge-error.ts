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

/** A request that failed, in terms that no forge owns. Its message is the forge's own, and holds no token. */
export class ForgeError extends Error {
  override readonly name = "ForgeError";
  declare readonly kind: ForgeErrorKind;
  /** The HTTP status. It is 500 when there was no reply, and absent for an error inside a successful one. */
  declare readonly status?: number;
  /** How long the forge asks to be left alone. */
  declare readonly waitMs?: number;
  /** The cause and the next step, for someone who ran a command. */
  declare readonly explanation: Failure;

  constructor(message: string, details: Omit<ForgeError, keyof Error>) {
    super(message);
    Object.assign(this, details);
  }
}

/** Absent for an error that is not a forge's. */
export function kindOf(error: unknown): ForgeErrorKind | undefined {
  return error instanceof ForgeError ? error.kind : undefined;
}
