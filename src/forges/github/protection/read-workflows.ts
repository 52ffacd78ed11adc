import type { Connection } from "../api/connection.ts";
import { queryRepository } from "../api/query.ts";

export interface WorkflowFile {
  name: string;
  text: string;
}

interface Answer {
  object: { entries?: { name: string; object: { text?: string | null } | null }[] } | null;
}

const WORKFLOWS = `query ($owner: String!, $name: String!, $folder: String!) {
  repository(owner: $owner, name: $name) {
    object(expression: $folder) { ... on Tree { entries { name object { ... on Blob { text } } } } }
  }
}`;

export async function readWorkflows(connection: Connection, branch: string): Promise<WorkflowFile[]> {
  const { object: folder } = await queryRepository<Answer>(connection, WORKFLOWS, {
    folder: `refs/heads/${branch}:.github/workflows`,
  });
  return (folder?.entries ?? [])
    .filter(({ name }) => /\.ya?ml$/.test(name))
    .map(({ name, object }) => ({ name, text: object?.text ?? "" }));
}
