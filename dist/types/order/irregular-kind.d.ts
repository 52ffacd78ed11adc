/** What a git mode stands for, unless that is a plain file. */
export declare function irregularKind(mode: number): string | undefined;
