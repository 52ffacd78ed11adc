import type { Reviews } from "../../platform/reviews.ts";
import type { Connection } from "./api/connection.ts";

export function createReviews(connection: Connection): Reviews {
  return connection;
}
