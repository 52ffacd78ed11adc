export { APP_MANIFEST } from "../forges/github/install/app-manifest.ts";
