import { classicChecks } from "../../model/ruleset.ts";
import { fields, type Resolvers } from "../resolver.ts";
import type { RefView } from "../views.ts";

export const protection: Resolvers = {
  Ref: fields<RefView>({
    refUpdateRule({ repository, name }) {
      const contexts = classicChecks(repository, name).map(({ context }) => context);
      return contexts.length > 0 ? { pattern: name, requiredStatusCheckContexts: contexts } : null;
    },
  }),
};
