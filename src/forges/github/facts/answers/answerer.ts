import type { Fact, Facts } from "../../../../model/facts.ts";
import type { Answer, Question, QuestionKind } from "../../../../model/question.ts";
import type { Connection } from "../../api/connection.ts";
import type { LookUp } from "../../api/look-up.ts";
import type { Compare } from "./diffs.ts";
import type { ForgeCache } from "../forge-cache.ts";
import type { Self } from "../../graphql/check-runs.ts";

export interface Tools {
  connection: Connection;
  lookUp: LookUp;
  compare: Compare;
  /** Of the pull request that is being judged, if one is. */
  facts?: Facts;
  self?: Self;
  cache: ForgeCache["answers"];
  /** Puts another question, at no cost if its answer is at hand or on its way. */
  ask: <K extends QuestionKind>(question: Question<K> & { kind: K }) => Promise<Fact<Answer<K>>>;
}

/** Answers each of some kinds of question. One that rejects has failed to read. */
export type Answerers<Kinds extends QuestionKind> = {
  [K in Kinds]: (tools: Tools, question: Question<K>) => Promise<Fact<Answer<K>>>;
};
