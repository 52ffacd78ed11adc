/** What GitHub refuses. A scripted action throws it, and the API answers with its status. */
export class Rejection extends Error {
  readonly status: number;
  readonly headers: Record<string, string>;

  constructor(status: number, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

export function found<T>(value: T | null | undefined, message = "Not Found"): T {
  if (value === undefined || value === null) throw new Rejection(404, message);
  return value;
}

export function validate(holds: unknown, message: string): asserts holds {
  if (!holds) throw new Rejection(422, message);
}
