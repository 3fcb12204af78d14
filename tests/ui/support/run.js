/** Runs the test files that it is given in one process, so that they share the browsers. */
import { after, describe } from "node:test";
import { pathToFileURL } from "node:url";
import { closeBrowsers } from "./page_test.js";

describe("the report", async () => {
	after(closeBrowsers);
	for (const file of process.argv.slice(2)) await import(pathToFileURL(file));
});
