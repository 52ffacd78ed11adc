export type { OrderKey, OrderRecord, Reading } from "./order/record.ts";
