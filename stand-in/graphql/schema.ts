import { readFileSync } from "node:fs";
import { buildClientSchema, type GraphQLSchema, type IntrospectionQuery } from "graphql";

// The package's entry point would load the schema twice over, and build it with descriptions and checks.
const FILE = new URL("../../node_modules/@octokit/graphql-schema/schema.json", import.meta.url);

let built: GraphQLSchema | undefined;

/** GitHub's published schema, built on first use. */
export function schema(): GraphQLSchema {
  if (built) return built;
  const json = JSON.parse(readFileSync(FILE, "utf8")) as IntrospectionQuery & { data?: IntrospectionQuery };
  return (built = buildClientSchema(json.data ?? json, { assumeValid: true }));
}
