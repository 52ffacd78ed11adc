import {
  type DocumentNode,
  executeSync,
  getOperationAST,
  getVariableValues,
  GraphQLError,
  type GraphQLFieldResolver,
  parse,
  validate,
} from "graphql";
import { LRUCache } from "lru-cache";
import { reportGap } from "../http/gap.ts";
import { Reply } from "../http/reply.ts";
import type { LoggedRequest } from "../http/request-log.ts";
import { Rejection } from "../model/rejection.ts";
import type { Token } from "../model/token.ts";
import type { StandIn } from "../stand-in.ts";
import { measure } from "./measure.ts";
import { type Context, QueryError, type Resolvers } from "./resolver.ts";
import { RESOLVERS } from "./resolvers.ts";
import { schema } from "./schema.ts";

const REJECTION_TYPES: Record<number, string> = { 403: "FORBIDDEN", 404: "NOT_FOUND" };

const resolvers: Resolvers = {};
for (const [type, fields] of RESOLVERS.flatMap((set) => Object.entries(set))) {
  resolvers[type] = { ...resolvers[type], ...fields };
}

const documents = new LRUCache<string, { document: DocumentNode; errors: readonly GraphQLError[] }>({
  max: 500,
  memoMethod(text) {
    const document = parse(text);
    return { document, errors: validate(schema(), document) };
  },
});

const fieldResolver: GraphQLFieldResolver<Record<string, unknown> | undefined, Context> = (
  source,
  args,
  context,
  info,
) => {
  const { parentType, fieldName } = info;
  const resolver = resolvers[parentType.name]?.[fieldName];
  const value = resolver ? resolver(source as never, args as never, context) : source?.[fieldName];
  if (value !== undefined && typeof value !== "function") return value;
  throw new QueryError("STAND_IN", reportGap(`${parentType.name}.${fieldName} has no resolver or no data.`));
};

function errorJson(error: GraphQLError | QueryError): { type?: string; message: string } {
  if (error instanceof QueryError) return { type: error.type, message: error.message };
  const cause = error.originalError;
  if (cause instanceof QueryError) return { type: cause.type, ...error.toJSON() };
  if (cause instanceof Rejection) return { type: REJECTION_TYPES[cause.status] ?? "UNPROCESSABLE", ...error.toJSON() };
  if (!error.path) return error.toJSON();
  return { type: "STAND_IN", ...error.toJSON(), message: reportGap(cause ?? error) };
}

/** Each missing file is an error whose stack graphql formats, which at full depth is half of a usual query's time. */
function withShortStacks<T>(run: () => T): T {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 2;
  try {
    return run();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Checks the query and notes its cost on the request. Returns what runs it. */
export function prepareQuery(github: StandIn, token: Token, request: LoggedRequest): () => Reply {
  if (token.kind === "anonymous" || token.kind === "app") throw new Rejection(401, "This endpoint requires a token.");
  const {
    query = "",
    variables,
    operationName,
  } = request.body as {
    query?: string;
    variables?: Record<string, unknown>;
    operationName?: string;
  };
  const reply = (errors?: readonly (GraphQLError | QueryError)[], data?: unknown): Reply => {
    request.errors = errors?.map(errorJson);
    return new Reply(200, { data, errors: request.errors });
  };
  try {
    const { document, errors } = documents.memo(query);
    if (errors.length > 0) return () => reply(errors);
    const operation = getOperationAST(document, operationName);
    if (!operation) throw new GraphQLError("An operation name is required");
    const values = getVariableValues(schema(), operation.variableDefinitions ?? [], variables ?? {});
    if (values.errors) return () => reply(values.errors);
    const contextValue = { github, token, ...measure(schema(), document, operation, values.coerced) };
    request.cost = contextValue.cost;
    request.nodeCount = contextValue.nodeCount;
    if (contextValue.nodeCount > github.quirks.timeoutAboveNodes)
      return () => new Reply(502, { message: "We couldn't respond to your request in time." });
    return () => {
      const options = { document, operationName, variableValues: variables, contextValue, fieldResolver };
      const result = withShortStacks(() => executeSync({ schema: schema(), ...options }));
      return reply(result.errors, result.data);
    };
  } catch (error) {
    if (error instanceof GraphQLError || error instanceof QueryError) return () => reply([error]);
    throw error;
  }
}
