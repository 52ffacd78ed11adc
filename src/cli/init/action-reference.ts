import { quoted } from "../../model/finding.ts";
import { Failure } from "../../model/failure.ts";

export interface ActionReference {
  owner: string;
  name: string;
  /** `owner/name`, and the folder in it if there is one. */
  path: string;
  ref: string;
  /** The branch or tag that `ref` was looked up from. */
  resolvedFrom?: string;
}

export function parseActionReference(text: string): ActionReference {
  const [, path, owner, name, ref] = /^((\w[\w-]*)\/([\w.-]+)(?:\/[\w.-]+)*)@(\w[\w./+-]*)$/.exec(text.trim()) ?? [];
  if (!path || !owner || !name || !ref) {
    throw new Failure(`${quoted(text)} does not name an Action.`, "write owner/repo@ref, such as acme/ordergate@main.");
  }
  return { owner, name, path, ref };
}

export function isPinned({ ref }: ActionReference): boolean {
  return /^[0-9a-f]{40}$/.test(ref);
}
