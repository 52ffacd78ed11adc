import type { Finding } from "../model/finding.ts";
import { COLUMNS_PER_MARKER, HEAD_BYTES, HEAD_LINES, MAX_MARKERS } from "./markdown/head.ts";

export function tooLarge(fault: string): Finding {
  return {
    code: "doc-too-large",
    message: `The file is ${fault}.`,
    next: "move logs and listings to files of their own.",
  };
}

export function unreadable(fault: string): Finding {
  return { code: "doc-unreadable", message: `The file is ${fault}.`, next: "save it as a plain file in UTF-8." };
}

export function h1Missing(): Finding {
  return {
    code: "doc-h1-missing",
    message: "The file has no top-level heading, so its key list has no beginning.",
    next: 'put a title that starts with "# " above the keys, outside any code block, quote or comment.',
    line: 1,
  };
}

export function crowded(line: number): Finding {
  return {
    code: "doc-too-complex",
    message: `This line opens with more than ${MAX_MARKERS} list or quote markers, counting ${COLUMNS_PER_MARKER} columns of indentation as one.`,
    next: "flatten the line.",
    line,
  };
}

export function cutShort(line: number): Finding {
  return {
    code: "doc-too-complex",
    message: `The key list runs past the first ${HEAD_LINES} lines or ${HEAD_BYTES / 1024} KiB, which is all that is read.`,
    next: "move the title and the keys to the top, and long text under a heading below them.",
    line,
  };
}
