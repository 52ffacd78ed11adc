import { type OrderKey } from "../order/record.ts";
import type { Value } from "../order/values/value.ts";
/** An entry's value, or its problem with the step that mends it. */
export type Checked<T> = Value<T> & {
    next?: string;
};
export declare function readAccount(text: string): Checked<string>;
export declare function readRequiredKey(text: string): Checked<OrderKey>;
export declare function readListedName(text: string): Checked<string>;
export declare function readRepoName(text: string): Checked<string>;
export declare function readOrderPath(text: string): Checked<string>;
/** `/src/` as in CODEOWNERS would match nothing as a glob, so it becomes `src/**`. */
export declare function readReviewPath(text: string): Checked<string>;
