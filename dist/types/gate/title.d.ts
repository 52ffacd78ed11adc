import type { Policy } from "../policy/policy.ts";
import type { Finding } from "./finding.ts";
/** GitHub's own merge button takes the subject from the title. */
export declare function titleAdvice(policy: Policy, title: string | undefined, subject: string | undefined): {
    retitle?: string;
    notices: Finding[];
};
