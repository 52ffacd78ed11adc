/** Whether a failed request says to wait. GitHub gives 403 for that, as it does for a token that lacks a permission. */
export function isRateLimit(error: unknown): boolean {
  const { message = "", response } = error as { message?: string; response?: { headers?: Record<string, unknown> } };
  const headers = response?.headers ?? {};
  return (
    headers["retry-after"] !== undefined || headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(message)
  );
}
