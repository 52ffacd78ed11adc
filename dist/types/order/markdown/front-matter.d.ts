/** How many lines at the top are YAML front matter, which GitHub shows as a table. */
export declare function frontMatterLines(lines: string[]): number;
