import type { Endpoints } from "@octokit/types";
import { kindOf, type ForgeError } from "../../../model/forge-error.ts";
import type { Connection } from "./client.ts";

/** Octokit's endpoints under `/repos/{owner}/{repo}`, by their method and the rest of their path. */
type Routes = {
  [
    Route in keyof Endpoints as Route extends `${infer Method} /repos/{owner}/{repo}${infer Path}`
      ? `${Method} ${Path extends "" ? "/" : Path}`
      : never
  ]: Endpoints[Route];
};

export type Body<Route extends keyof Routes> = Routes[Route]["response"]["data"];

/** A REST call on the repository, such as `GET /branches/{branch}`. It gives the reply's body. */
export async function rest<Route extends keyof Routes>(
  { octokit, owner, name: repo }: Connection,
  route: Route,
  parameters?: Omit<Routes[Route]["parameters"], "owner" | "repo">,
): Promise<Body<Route>> {
  const whole: string = route.replace(" ", " /repos/{owner}/{repo}").replace(/\/$/, "");
  return (await octokit.request(whole, { owner, repo, ...parameters })).data as never;
}

/** A request's result, or `undefined` when it is refused with one of these statuses. A rate limit's 403 still rejects. */
export async function unlessHidden<T>(request: Promise<T>, statuses: number[]): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (statuses.includes((error as ForgeError).status ?? 0) && kindOf(error) !== "limited") return undefined;
    throw error;
  }
}

const PAGE = 100;

/** Every item of a list whose pages are numbered. */
export async function allPages<T>(read: (page: { page: number; per_page: number }) => Promise<T[]>): Promise<T[]> {
  const all: T[] = [];
  for (let page = 1; ; page++) {
    const items = await read({ page, per_page: PAGE });
    all.push(...items);
    if (items.length < PAGE) return all;
  }
}
