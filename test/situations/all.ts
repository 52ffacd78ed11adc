import { bar } from "./bar.ts";
import { coverage } from "./coverage.ts";
import { finding } from "./finding.ts";
import { fit } from "./fit.ts";
import { override } from "./override.ts";
import { policy } from "./policy.ts";
import { siblings } from "./siblings.ts";
import { verdicts } from "./verdicts.ts";

export const SITUATIONS = { finding, fit, verdicts, coverage, bar, override, policy, siblings };
