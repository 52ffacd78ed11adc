export type Decoded = {
    text: string;
    fault?: undefined;
} | {
    text?: undefined;
    fault: "too-large" | "not-text";
};
/** UTF-8 text without its byte-order mark. */
export declare function decodeText(input: string | Uint8Array, maxBytes: number): Decoded;
