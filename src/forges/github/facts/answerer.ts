import type { Fact } from "../../../model/facts.ts";
import type { Answer, Question, QuestionKind } from "../../../model/question.ts";
import type { Connection } from "../api/connection.ts";
import type { LookUp } from "../api/look-up.ts";

export interface Tools {
  connection: Connection;
  lookUp: LookUp;
}

/** Answers each of some kinds of question. One that rejects has failed to read. */
export type Answerers<Kinds extends QuestionKind> = {
  [K in Kinds]: (tools: Tools, question: Question<K>) => Promise<Fact<Answer<K>>>;
};
