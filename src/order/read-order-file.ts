export { parseOrder as readOrderFile } from "./parse-order.ts";
