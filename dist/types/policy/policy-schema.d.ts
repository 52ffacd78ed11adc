import * as z from "zod/mini";
/** The one definition of the policy file. It checks a file, and `policy.schema.json` is generated from it. */
export declare const POLICY_SCHEMA: z.ZodMiniNullable<z.ZodMiniObject<{
    order: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniObject<{
        paths: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniType<string, string, z.core.$ZodTypeInternals<string, string>>>>;
        require: z.ZodMiniOptional<z.ZodMiniUnion<readonly [z.ZodMiniLiteral<"all">, z.ZodMiniArray<z.ZodMiniType<"worktree" | "branch" | "repo" | "base" | "task" | "reason" | "model" | "backend" | "cap-usd" | "wall" | "review" | "capabilities", string, z.core.$ZodTypeInternals<"worktree" | "branch" | "repo" | "base" | "task" | "reason" | "model" | "backend" | "cap-usd" | "wall" | "review" | "capabilities", string>>>]>>;
        "repo-names": z.ZodMiniOptional<z.ZodMiniType<string[] | null, unknown, z.core.$ZodTypeInternals<string[] | null, unknown>>>;
        exempt: z.ZodMiniOptional<z.ZodMiniType<string[] | null, unknown, z.core.$ZodTypeInternals<string[] | null, unknown>>>;
        coordinators: z.ZodMiniOptional<z.ZodMiniType<string[] | null, unknown, z.core.$ZodTypeInternals<string[] | null, unknown>>>;
    }, z.core.$strict>>>;
    review: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniObject<{
        reviewers: z.ZodMiniOptional<z.ZodMiniType<string[] | null, unknown, z.core.$ZodTypeInternals<string[] | null, unknown>>>;
        minimum: z.ZodMiniOptional<z.ZodMiniInt>;
        classes: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniInt>>>;
        paths: z.ZodMiniOptional<z.ZodMiniType<string[] | null, unknown, z.core.$ZodTypeInternals<string[] | null, unknown>>>;
        override: z.ZodMiniOptional<z.ZodMiniType<string[] | null, unknown, z.core.$ZodTypeInternals<string[] | null, unknown>>>;
    }, z.core.$strict>>>;
    limits: z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniObject<{
        "cap-usd": z.ZodMiniOptional<z.ZodMiniType<number, string, z.core.$ZodTypeInternals<number, string>>>;
        wall: z.ZodMiniOptional<z.ZodMiniType<{
            seconds: number;
        }, string, z.core.$ZodTypeInternals<{
            seconds: number;
        }, string>>>;
        models: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniType<string, string, z.core.$ZodTypeInternals<string, string>>>>;
        backends: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniType<string, string, z.core.$ZodTypeInternals<string, string>>>>;
        capabilities: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniType<string, string, z.core.$ZodTypeInternals<string, string>>>>;
    }, z.core.$strict>>>;
    title: z.ZodMiniOptional<z.ZodMiniEnum<{
        ignore: "ignore";
        sync: "sync";
    }>>;
}, z.core.$strict>>;
export type PolicyFile = z.output<typeof POLICY_SCHEMA>;
/** The keys that may stand in each mapping, by its dotted path. */
export declare const POLICY_KEYS: ReadonlyMap<string, string[]>;
