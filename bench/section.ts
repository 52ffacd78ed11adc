import type { Figure } from "./figure.ts";

export interface Setting {
  /** The folder of a fresh bundle, and the command in it. */
  bundle: string;
  cli: string;
  /** An empty folder, removed afterwards. */
  scratch: string;
  /** The Node binaries on which start-up is timed. */
  nodes: string[];
}

/** One measurement. It throws if the product gives a wrong answer, so that no figure times a failure. */
export type Section = (setting: Setting) => AsyncIterable<Figure> | Iterable<Figure>;
