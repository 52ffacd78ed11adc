export { anchorOf, codeLink, findingMarkdown } from "./decision-markdown.ts";
