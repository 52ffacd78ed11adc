export type Publisher = object;
