import type { Value } from "../model/record.ts";
import type { Item } from "./markdown/parse-blocks.ts";
import { agreedValue, readKeyList } from "./read-key-list.ts";
import { leadingText, readProse } from "./values/value-text.ts";

export const VERDICTS = ["accept", "accept-with-conditions", "reject"] as const;

export type VerdictWord = (typeof VERDICTS)[number];

/** Why a status file can't be used. It has a finding's form, but no code: the gate never reads such a file. */
interface StatusFinding {
  message: string;
  next: string;
  line?: number;
}

interface StatusFile {
  /** Present exactly when there are no findings. */
  verdict?: VerdictWord;
  abstract?: string;
  findings: StatusFinding[];
}

const CHOICES = "accept, accept-with-conditions or reject";

function readVerdict({ text }: Item): Value<VerdictWord> {
  if (/^\W*accept\W+with\W+conditions/i.test(text)) return { value: "accept-with-conditions" };
  const word = leadingText(text).toLowerCase().replace(/\.$/, "").replace(/[ _]/g, "-");
  const value = VERDICTS.find((verdict) => verdict === word);
  return value ? { value } : { problem: `is not ${CHOICES}` };
}

/** Reads a reviewer agent's status file, which has an order's grammar: a title, then `verdict` and `abstract`. */
export function readStatusFile(input: string | Uint8Array): StatusFile {
  const list = readKeyList(input, { uses: (key) => key === "verdict" || key === "abstract" });
  if ("refusal" in list) return { findings: [list.refusal] };

  const verdicts = list.entries.filter(({ key }) => key === "verdict");
  const { value: verdict, fault, line = verdicts[0]?.line } = agreedValue("verdict", verdicts, readVerdict);
  if (!verdict) {
    const message = fault?.message ?? "The file gives no verdict between its title and the next heading.";
    return { findings: [{ message, next: `give one "- verdict:" bullet there, with ${CHOICES}.`, line }] };
  }
  const abstracts = list.entries.filter(({ key }) => key === "abstract").map(({ value }) => readProse(value));
  const abstract = [...new Set(abstracts)].filter(Boolean).join(" ");
  return abstract ? { verdict, abstract, findings: [] } : { verdict, findings: [] };
}
