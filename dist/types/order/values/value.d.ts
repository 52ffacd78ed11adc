/** A value, or what is wrong with it. `problem` completes a sentence whose subject is the value: "has no unit". */
export type Value<T> = {
    value: T;
    problem?: undefined;
} | {
    value?: undefined;
    problem: string;
};
