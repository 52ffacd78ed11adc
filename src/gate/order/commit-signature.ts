export { signedInPerson } from "./signature.ts";
