/** The HTTP status of a failed request. Octokit gives 500 to one that got no answer. */
export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number } | undefined)?.status;
}
