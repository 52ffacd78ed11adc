import { test } from "@jest/globals";
import { writeFileSync } from "node:fs";
import * as stories from "../../bench/cost/stories.ts";
test("day", async () => {
  const served = await stories.serveOpenPulls(0);
  const out = [];
  const { log } = served.github;
  let n = 0;
  const idle = async () => {
    await served.app.settle();
    if (n++ % 2)
      out.push(
        "--",
        ...log.requests.map((r) =>
          (
            r.method +
            " " +
            r.path +
            "?" +
            r.query +
            " " +
            (r.cost ?? "") +
            " " +
            (r.body?.query?.includes("LookUp")
              ? JSON.stringify(r.body.variables) + r.body.query
              : (r.body?.query?.slice(0, 14) ?? ""))
          )
            .replace(/([0-9a-f]{6})[0-9a-f]{34}/g, "$1")
            .replace(/\s+/g, " ")
            .slice(0, 700),
        ),
      );
  };
  const calls = await stories.dayOfPull(served.repo, idle).finally(served.close);
  writeFileSync("/tmp/og/check14-day.txt", out.join("\n") + "\n" + calls + "\n");
}, 60000);
