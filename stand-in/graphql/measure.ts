import {
  type DocumentNode,
  type FieldNode,
  getNamedType,
  type GraphQLNamedType,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  type SelectionNode,
  type SelectionSetNode,
  valueFromASTUntyped,
} from "graphql";
import { QueryError } from "./resolver.ts";

const MOST_NODES = 500_000;

type Variables = Record<string, unknown>;

function argument({ arguments: all }: Pick<FieldNode, "arguments">, name: string, variables: Variables): unknown {
  const node = all?.find((candidate) => candidate.name.value === name);
  return node && valueFromASTUntyped(node.value, variables);
}

const isSkipped = ({ directives = [] }: SelectionNode, variables: Variables): boolean =>
  directives.some((directive) => argument(directive, "if", variables) === (directive.name.value === "skip"));

function pageSize(field: FieldNode, variables: Variables): number | undefined {
  const [first, last] = ["first", "last"].map((name) => argument(field, name, variables) ?? undefined);
  const where = `the \`${field.name.value}\` connection`;
  if (first !== undefined && last !== undefined) {
    throw new QueryError(
      "INVALID_PAGINATION",
      `Passing both \`first\` and \`last\` to paginate ${where} is not supported.`,
    );
  }
  const size = (first ?? last) as number | undefined;
  if (size !== undefined && (size > 100 || size < 0)) {
    throw new QueryError(
      "EXCESSIVE_PAGINATION",
      `Requesting ${size} records on ${where} exceeds the limit of 100 records.`,
    );
  }
  return size;
}

/**
 * Checks each connection's page size, and gives the cost by GitHub's formula: with every page taken as full, the
 * requests that all connections need, over 100, rounded, and at least 1.
 */
export function measure(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Variables,
): { cost: number; nodeCount: number } {
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  let requests = 0;
  let nodeCount = 0;

  function visit(
    set: SelectionSetNode,
    type: GraphQLNamedType | null | undefined,
    times: number,
    unbounded?: string,
  ): void {
    for (const node of set.selections) {
      if (isSkipped(node, variables)) continue;
      if (node.kind !== Kind.FIELD) {
        const part =
          node.kind === Kind.INLINE_FRAGMENT ? node : fragments.find(({ name }) => name.value === node.name.value);
        const narrowed = part?.typeCondition ? schema.getType(part.typeCondition.name.value) : type;
        if (part) visit(part.selectionSet, narrowed, times, unbounded);
      } else if (node.selectionSet && type && "getFields" in type) {
        const name = node.name.value;
        if (unbounded && (name === "nodes" || name === "edges")) {
          const message = `You must provide a \`first\` or \`last\` value to properly paginate the \`${unbounded}\` connection.`;
          throw new QueryError("MISSING_PAGINATION_BOUNDARIES", message);
        }
        const inner = getNamedType(type.getFields()[name]?.type);
        const paged = inner?.name.endsWith("Connection");
        const size = paged ? pageSize(node, variables) : undefined;
        if (paged) requests += times;
        nodeCount += times * (size ?? 0);
        visit(node.selectionSet, inner, times * (size ?? 1), paged && size === undefined ? name : undefined);
      }
    }
  }

  visit(operation.selectionSet, schema.getRootType(operation.operation), 1);
  if (nodeCount > MOST_NODES) {
    const message = `This query requests up to ${nodeCount} possible nodes which exceeds the maximum limit of 500,000.`;
    throw new QueryError("MAX_NODE_LIMIT_EXCEEDED", message);
  }
  return { cost: Math.max(1, Math.round(requests / 100)), nodeCount };
}
