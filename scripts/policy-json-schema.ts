import { globalRegistry, toJSONSchema } from "zod/mini";
import { POLICY_SCHEMA } from "../src/policy/policy-schema.ts";

/** Draft 7 is the newest that every editor's YAML support reads. */
export function policyJsonSchema(): string {
  const { $schema, ...schema } = toJSONSchema(POLICY_SCHEMA, {
    io: "input",
    target: "draft-7",
    // zod leaves out a default where entries are normalised, since it can't know that ours are in the file's form.
    override: ({ zodSchema, jsonSchema }) => {
      jsonSchema.default = globalRegistry.get(zodSchema)?.default;
    },
  });
  const description = "The rules in ordergate.yml. Every key is optional.";
  return JSON.stringify({ $schema, title: "ordergate policy", description, ...schema }, null, 2);
}
