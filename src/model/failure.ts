const MAX_CAUSE_CHARACTERS = 200;

/** Why a command could not run. It exits 2. Both texts are plain, and may quote users. */
export class Failure extends Error {
  /** The next step. It completes "Next: ", so it starts in lower case and ends with a full stop. */
  readonly next: string | undefined;

  constructor(message: string, next?: string) {
    super(message);
    this.next = next;
  }
}

/** Why a read failed, short enough for a check. A gateway's reply can be a whole page. */
export function causeOf(error: unknown): string {
  const { message, status } = (error ?? {}) as { message?: string; status?: number };
  const text = (message ?? "").replace(/\s+/g, " ").trim();
  const cause = text === "" || text.startsWith("<") ? "no usable reply" : text.slice(0, MAX_CAUSE_CHARACTERS);
  return status === undefined ? cause : `${cause} (HTTP ${status})`;
}
