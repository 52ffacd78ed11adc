interface RequestFailure {
  status?: number;
  message?: string;
  response?: { headers?: Record<string, string | number | undefined> };
}

function isRateLimit({ message = "", response }: RequestFailure): boolean {
  const headers = response?.headers ?? {};
  return (
    headers["retry-after"] !== undefined || headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(message)
  );
}

/** A request's result, or `undefined` when it is refused with one of these statuses. A rate limit's 403 still rejects. */
export async function unlessHidden<T>(request: Promise<T>, statuses: number[]): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    const failure = error as RequestFailure;
    if (statuses.includes(failure.status ?? 0) && !(failure.status === 403 && isRateLimit(failure))) return undefined;
    throw error;
  }
}
