import type { Token } from "../model/token.ts";
import type { StandIn } from "../stand-in.ts";

export interface Context {
  github: StandIn;
  token: Token;
  cost: number;
  nodeCount: number;
}

/** Declare the type of `args` where you use them. */
export type Resolver<Source> = (source: Source, args: never, context: Context) => unknown;

/** Fields by type name. A field with no resolver is read from the source's property of that name. */
export type Resolvers = Record<string, Record<string, Resolver<never>>>;

export const fields = <Source>(resolvers: Record<string, Resolver<Source>>): Record<string, Resolver<Source>> =>
  resolvers;

/** An error that GitHub reports beside the data, with a `type` such as NOT_FOUND. */
export class QueryError extends Error {
  readonly type: string;

  constructor(type: string, message: string) {
    super(message);
    this.type = type;
  }
}

export function resolved<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new QueryError("NOT_FOUND", `Could not resolve ${what}.`);
  return value;
}
