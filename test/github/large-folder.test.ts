import { expect, test } from "@jest/globals";
import { bytesInFolderOf } from "../../bench/sections/large-folder.ts";

test("the replies for a `*` order path don't grow with its folder", async () => {
  expect(await bytesInFolderOf(1000)).toEqual(await bytesInFolderOf(20));
});
