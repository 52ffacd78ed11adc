import { describe, expect, test } from "@jest/globals";
import { SITUATIONS } from "../situations/all.ts";
import { codesOf, CONCLUSIONS, gateInProcess } from "../support/gate.ts";

describe.each(Object.entries(SITUATIONS))("%s", (_, situations) => {
  test.each(situations.map((situation) => [situation.name, situation]))("%s", async (_, situation) => {
    const { world, judgePull } = gateInProcess();
    const pull = situation.build(world);
    const { decision, retry } = await judgePull(pull);

    expect([decision.state, ...codesOf(decision.refusals)]).toEqual([situation.state, ...situation.codes]);
    expect(retry).toBeUndefined();
    const { conclusion, title, summary, text } = pull.check();
    const shown = [title, summary, text].join("\n");
    expect(conclusion).toBe(CONCLUSIONS[situation.state]);
    if (situation.notices) expect(codesOf(decision.notices)).toEqual(situation.notices);
    for (const words of situation.says ?? []) expect(shown).toContain(words);
    expect(shown).not.toMatch(/undefined|\[object|NaN/);
    for (const { message, next } of [...decision.refusals, ...decision.notices]) {
      expect(message).toMatch(/^\S.{15,}[.?]$/s);
      expect(next).toMatch(/^[a-z].{5,}\.$/s);
    }
  });
});
