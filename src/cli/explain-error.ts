import { CheckoutError } from "../forges/git/checkout-error.ts";
import { Failure } from "../model/failure.ts";

/** The parts of Octokit's errors that are safe to print. They are matched by name, so that Octokit loads only when used. */
interface ApiError extends Error {
  status: number;
  request: { method: string; url: string };
  response?: { headers: Record<string, string | undefined>; data?: { message?: string } };
}

const FILE_PROBLEMS: Record<string, [cause: string, next: string]> = {
  ENOENT: ["does not exist", "check the path."],
  ENOTDIR: ["has a file where a folder should be", "check the path."],
  EISDIR: ["is a folder", "name a file."],
  EACCES: ["is closed to this user", "check its permissions."],
  EPERM: ["is closed to this user", "check its permissions."],
};

/** Anything thrown, as a cause and a next step. */
export function explainError(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof CheckoutError) return new Failure(error.message, error.next);
  if (!(error instanceof Error)) return new Failure(String(error));
  if (error.name === "HttpError") return explainApiError(error as ApiError);
  if (error.name === "GraphqlResponseError") {
    const messages = (error as Error & { errors: { message: string }[] }).errors.map(({ message }) => message);
    const message = `GitHub refused the query: ${[...new Set(messages)].join(" ")}`;
    return new Failure(message, /rate limit/i.test(message) ? "try again later." : "check the token's permissions.");
  }
  const { code = "", path, status } = error as NodeJS.ErrnoException & { status?: number };
  if (status !== undefined) return new Failure(error.message, nextStep(status, {}));
  const problem = FILE_PROBLEMS[code];
  return problem && path ? new Failure(`${path} ${problem[0]}.`, problem[1]) : new Failure(error.message);
}

function explainApiError({ status, message, request, response }: ApiError): Failure {
  const { host, pathname } = new URL(request.url);
  if (!response) {
    return new Failure(`${host} did not answer: ${message}`, "check the network, HTTPS_PROXY and GITHUB_API_URL.");
  }
  // A proxy or a failing server answers with a whole page.
  const detail = typeof response.data === "object" ? `: ${message}` : ".";
  const answered = `${host} answered ${status} to ${request.method} ${pathname}${detail}`;
  return new Failure(answered, nextStep(status, response.headers));
}

function nextStep(status: number, headers: Record<string, string | undefined>): string | undefined {
  if (status === 401) return "set GH_TOKEN to a valid token, or run `gh auth login`.";
  if (status === 404) return "check the name, and that the token can see the repository.";
  if (status >= 500) return "try again in a moment.";
  if (status !== 403 && status !== 429) return undefined;
  if (headers["retry-after"]) return `try again in ${headers["retry-after"]} seconds.`;
  if (headers["x-ratelimit-remaining"] === "0" || status === 429) {
    const reset = new Date(Number(headers["x-ratelimit-reset"]) * 1000).toJSON() as string | null;
    return reset ? `try again after ${reset}, when the rate limit resets.` : "try again later.";
  }
  if (headers["x-github-sso"]) return "authorise the token for this organisation's single sign-on.";
  const needed = headers["x-accepted-github-permissions"];
  return needed ? `use a token with ${needed}.` : "check the token's permissions.";
}
