import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const PAGES = [
  ...["README.md", "CONTRIBUTING.md", "CHANGELOG.md", "sandbox/README.md"],
  ...readdirSync("docs").flatMap((file) => (file.endsWith(".md") ? join("docs", file) : [])),
];

const anchorsIn = (page) =>
  Array.from(readFileSync(page, "utf8").matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

/** The links in a page's text that lead to no file of the project, or to no heading in it. */
function brokenLinks(page, text) {
  const links = Array.from(text.matchAll(/\]\((?!https?:)([^)]+)\)/g), ([, link]) => link);
  return links.filter((link) => {
    const [file, anchor] = link.split("#");
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  });
}

test("a link to a missing page or heading is found", () => {
  const text = "[a](rules.md#rounds), [b](rules.md#nowhere) and [c](nowhere.md)";
  expect(brokenLinks("docs/gm.md", text)).toEqual(["rules.md#nowhere", "nowhere.md"]);
});

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  expect(brokenLinks(page, readFileSync(page, "utf8"))).toEqual([]);
});
