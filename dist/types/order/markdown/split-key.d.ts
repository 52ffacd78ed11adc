/** Splits `key: value`. The key comes back in lower case, with `-` for `_`, and without emphasis or backticks. */
export declare function splitKey(typed: string): {
    key: string;
    value: string;
} | undefined;
