export type Merger = object;
