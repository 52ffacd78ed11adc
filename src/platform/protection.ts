export type Protection = object;
