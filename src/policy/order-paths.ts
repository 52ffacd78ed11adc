import { DEFAULT_POLICY } from "./default-policy.ts";
import type { PolicyFacts } from "../model/facts.ts";
import { isReturnPath, returnPath } from "../model/return.ts";

/** Where an order may be: a file, or, with `matches`, some files of a folder ("" is the root). */
export interface Place {
  path: string;
  matches?: (name: string) => boolean;
}

export function fillPattern(pattern: string, branch: string): string {
  const slug = branch.slice(branch.lastIndexOf("/") + 1);
  return pattern.replace(/\{(branch|slug)\}/g, (_, name) => (name === "branch" ? branch : slug));
}

export function orderPlaces(paths: string[], branch: string): Place[] {
  return [...new Set(paths.map((pattern) => fillPattern(pattern, branch)))].map((path) => {
    if (!path.includes("*")) return { path };
    const slash = path.lastIndexOf("/", path.indexOf("*"));
    const pieces = path.slice(slash + 1).split(/\*+/);
    const name = new RegExp(`^${pieces.map((piece) => piece.replace(/[\\^$.+?()[\]{}|]/g, "\\$&")).join("[^/]*")}$`);
    return {
      path: path.slice(0, Math.max(slash, 0)),
      matches: (candidate) => name.test(candidate) && !isReturnPath(candidate),
    };
  });
}

/** Where those orders' returns may be. */
export function returnPlaces(paths: string[], branch: string): Place[] {
  return orderPlaces(paths, branch).map(({ path, matches }) =>
    matches ? { path, matches: isReturnPath } : { path: returnPath(paths, path) },
  );
}

/** The paths whose object ids a source gives for each commit. */
export function placePaths(policy: PolicyFacts, branch: string): string[] {
  const { paths } = (policy.policy ?? DEFAULT_POLICY).order;
  return [...new Set([...orderPlaces(paths, branch), ...returnPlaces(paths, branch)].map(({ path }) => path))];
}

export function pathIn(place: Place, name: string): string {
  return place.path === "" ? name : `${place.path}/${name}`;
}

export function isAtPlace(place: Place, path: string): boolean {
  if (!place.matches) return path === place.path;
  const folder = pathIn(place, "");
  return path.startsWith(folder) && place.matches(path.slice(folder.length));
}

/** Whether a path starts and ends as one of the patterns does, and so may be some branch's order. */
export function mayBeOrderPath(patterns: string[], path: string): boolean {
  return (
    !isReturnPath(path) &&
    patterns.some((pattern) => {
      const [start = "", ...rest] = pattern.split(/\{branch\}|\{slug\}|\*/);
      return rest.length === 0 ? path === start : path.startsWith(start) && path.endsWith(rest.at(-1) ?? "");
    })
  );
}
