export { makeBadge } from "badge-maker";
