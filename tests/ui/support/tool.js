/** php-profiler in a scratch folder, which scripts/test removes. */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const folder = realpathSync(mkdtempSync(join(tmpdir(), "page.")));
export const PHP = process.env.TEST_PHP_EXECUTABLE;

const reports = new Map();

/** One of the small profiles that the command line's tests use. */
export function fixture(name) {
	return fileURLToPath(new URL(`../../cli/profiles/${name}`, import.meta.url));
}

export function write(name, contents) {
	const path = join(folder, name);
	mkdirSync(dirname(path), { recursive: true });
	writeFileSync(path, contents);
	return path;
}

export function execute(program, words, env = {}) {
	const environment = { ...process.env, TMPDIR: folder, PHP_INI_SCAN_DIR: folder, ...env };
	return execFileSync(program, words, { cwd: folder, env: environment, encoding: "utf8", stdio: "pipe" });
}

export function tool(words, env = {}) {
	return execute(process.env.PROFILER_TEST_TOOL, words, env);
}

export function json(command, ...words) {
	return JSON.parse(tool([command, "--json", ...(command === "source" ? [] : ["-n", "0"]), ...words]));
}

/** Time passes only in profiler_advance_clock(), unless `env` says otherwise. Returns the profile's path. */
export function record(output, options, command, env = { PROFILER_FAKE_CLOCK: "0" }) {
	tool(
		["run", "--extension", process.env.PROFILER_TEST_EXTENSION, "-o", output, ...options, "--", PHP, ...command],
		env,
	);
	return resolve(folder, output);
}

/** The path of the report that `html` writes for these arguments. */
export function report(words, env = {}) {
	const key = JSON.stringify([words, env]);
	if (!reports.has(key)) {
		reports.set(key, join(folder, `${reports.size}.html`));
		tool(["html", "-o", reports.get(key), ...words], env);
	}
	return reports.get(key);
}
