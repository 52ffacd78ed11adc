export { htmlText } from "./escape.ts";
