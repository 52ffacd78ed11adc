import type { State } from "./decision.ts";
import type { Login, Time } from "./facts.ts";

/** The check run that carried one of the gate's answers. */
export interface GateRun {
  id: number;
  /** The slug of the App that posted it. */
  app: string;
  name: string;
  title: string;
  at: Time;
  /** The pull requests that it answered for. With several, it shows the worst of their answers. */
  pulls: number[];
}

/** What stood on a pull request's head when it was merged. */
export type ResultAtMerge =
  /** `sibling`: the answer was for other pull requests on that commit. `retargeted`: a pass, but for another target. */
  | { standing: State | "sibling" | "retargeted"; run: GateRun }
  /** `none`: the gate had not reported, or its checks have expired. `unknown`: the checks could not all be seen. */
  | { standing: "none" | "unknown"; run?: undefined };

export type Standing = ResultAtMerge["standing"];

export type Merge = ResultAtMerge & {
  number: number;
  head: string;
  base: string;
  /** The merge commit, once the forge shows it. */
  commit?: string;
  at: Time;
  /** Absent when the account is gone. */
  by?: Login;
};

export function wasLetThrough(standing: Standing): standing is "passed" | "exempt" | "overridden" {
  return standing === "passed" || standing === "exempt" || standing === "overridden";
}
