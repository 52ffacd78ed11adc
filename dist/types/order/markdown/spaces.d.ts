export declare function hasNoBreakSpace(text: string): boolean;
export declare function plainSpaces(text: string): string;
export declare function withoutZeroWidth(text: string): string;
/** One line. Neither `\s` nor `trim` will do: they eat control characters that the gate has to see. */
export declare function fold(text: string): string;
