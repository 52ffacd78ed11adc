const TYPE_BITS = 0o170000;

/** What a git mode stands for, unless that is a plain file. */
export function irregularKind(mode: number): string | undefined {
  switch (mode & TYPE_BITS) {
    case 0o100000:
      return undefined;
    case 0o120000:
      return "a symbolic link";
    case 0o160000:
      return "a submodule";
    case 0o040000:
      return "a folder";
    default:
      return "a special file";
  }
}
