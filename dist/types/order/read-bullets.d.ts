export interface Bullet {
    key: string;
    value: string;
    line: number;
}
/**
 * The top-level `- key: value` bullets in the head of a review's body, under any heading. With `keys`, only those,
 * and a body that doesn't mention one is never parsed.
 */
export declare function readBullets(input: string, keys?: readonly string[]): Bullet[];
