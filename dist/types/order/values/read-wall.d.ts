import type { Value } from "./value.ts";
export declare function readWall(text: string): Value<{
    seconds: number;
}>;
