import type { PolicyFacts } from "../gate/facts.ts";
import type { Connection } from "./connection.ts";
import { queryWithPolicy } from "./policy-node.ts";
import { Variables } from "./variables.ts";

/** The policy in force, with no pull request in view. */
export async function readPolicy(connection: Connection): Promise<PolicyFacts> {
  const read = await queryWithPolicy(
    connection,
    { operation: "Policy", fields: "", variables: new Variables() },
    undefined,
  );
  return read.policy;
}
