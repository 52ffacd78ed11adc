import { variable } from "../api/selection.ts";

/** Whose check runs are this host's own. */
export type Self = { appId: number } | { slug: string };

export interface RunNode {
  databaseId: number;
  externalId: string | null;
  conclusion: string | null;
  completedAt: string | null;
  title: string | null;
  /** Only where asked for. */
  summary?: string | null;
  text?: string | null;
}

/** The end of a list. The list, or an item of it, is null when the token may not read checks. */
export type Tail<T> = { pageInfo: { hasPreviousPage: boolean }; nodes: (T | null)[] } | null;

export type SuitesNode = Tail<{ app: { databaseId: number; slug: string } | null; checkRuns: Tail<RunNode> }>;

export const MAX_SUITES = 10;

/** The conclusions that satisfy a required check. */
export const PASSING = ["SUCCESS", "NEUTRAL", "SKIPPED"];

/**
 * Of a commit: its last check suites that have a run of that name, and in each the `runs`, which are by default all of
 * that name. Each slot for a suite costs points, and an App's id leaves few to choose from.
 */
export function runsFields(
  name: string,
  self: Self | undefined,
  {
    runs = `last: 100, filterBy: { checkName: "${name}", checkType: ALL }`,
    ofOneApp = 3,
    ofAnyApp = MAX_SUITES,
    more = "",
  } = {},
): string {
  const suites =
    self && "appId" in self
      ? `last: ${ofOneApp}, filterBy: { checkName: "${name}", appId: ${variable(self.appId, "Int")} }`
      : `last: ${ofAnyApp}, filterBy: { checkName: "${name}" }`;
  return `checkSuites(${suites}) { pageInfo { hasPreviousPage } nodes { app { databaseId slug }
    checkRuns(${runs}) { pageInfo { hasPreviousPage } nodes { databaseId externalId conclusion completedAt title ${more} } } } }`;
}

export function isSelf(app: { databaseId: number; slug: string } | null, self: Self): boolean {
  return "appId" in self ? app?.databaseId === self.appId : app?.slug === self.slug;
}

/** The host's own runs among those that `runsFields` read, newest first. */
export function ownRuns(suites: SuitesNode | undefined, self: Self | undefined): RunNode[] {
  return (suites?.nodes ?? [])
    .flatMap((suite) => (suite && self && isSelf(suite.app, self) ? (suite.checkRuns?.nodes ?? []) : []))
    .filter((run) => run !== null)
    .sort((one, other) => other.databaseId - one.databaseId);
}
