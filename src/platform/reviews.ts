export type Reviews = object;
