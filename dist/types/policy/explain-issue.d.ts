import type * as z from "zod/mini";
import { type Finding } from "../gate/finding.ts";
import type { Path, Yaml } from "./read-yaml.ts";
/** One of the schema's complaints, as errors that name the line and the next step. */
export declare function explainIssue(issue: z.core.$ZodIssue, lineOf: Yaml["lineOf"], above?: Path): Finding[];
