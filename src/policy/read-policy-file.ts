export { parsePolicy as readPolicyFile } from "./parse-policy.ts";
