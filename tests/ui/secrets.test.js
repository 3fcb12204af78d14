import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageTest } from "./support/page_test.js";
import { cellsOf, selectFunction } from "./support/tables.js";
import { record, report, write } from "./support/tool.js";

const config = write(
	"secrets/config.php",
	`<?php $first = 'SECRET on the first line';
return [
    'password' => env('PASSWORD', 'SECRET default'), // SECRET comment
    'pin' => 8675309,
    'token' => env("SECRET {$first["0"]} \\" SECRET", <<<'TEXT'
        SECRET in a nowdoc
        TEXT), /* SECRET */ 'hook' => env(function () { return SECRET_CONSTANT; }),
];
`,
);
const template = write("secrets/template.php", "SECRET's markup <?= env('SECRET') ?> SECRET\nSECRET");
const script = write(
	"secrets/index.php",
	`<?php
use function strlen;
$key = 'SECRET beside a function'; function env($name, $default = null) { profiler_advance_clock(1000); return 'kept'; }
abstract class Shop
{
    const KEY = 'SECRET constant';
    abstract function missing();
    #[Marked]
    static function open(
        $brace = '}',
    ) {
        $unused = function () {
            return SECRET_CLOSURE;
        };
        $arrow = fn ($x) => [$x, SECRET_ARROW];
        $pair = [fn () => 'SECRET sibling', fn () => 2];
        $used = function () {
            return 'kept in a closure'; // }
        };
        return $used() . $pair[1]() . $arrow::class;
      }
    static function fn() { return SECRET_METHOD; }
}
$short = fn () =>
    env('kept in an arrow function');
$next = 'SECRET after an arrow function';
$short();
Shop::open();
require __DIR__ . '/config.php';
require __DIR__ . '/template.php';
`,
);

async function codeOf(page, name) {
	await selectFunction(page, name);
	const rows = await cellsOf(page, "#source tr[data-line]");
	return rows.filter((cells) => cells[3].text).map(([, , line, code]) => `${line.text} ${code.text.trim()}`);
}

for (const format of ["pprof", "cachegrind"]) {
	pageTest(
		`a report from ${format} holds only code that ran, and no text from outside functions`,
		async ({ page, open }) => {
			const path = report([record(`secrets.${format}`, [], [script])]);

			assert.deepEqual(readFileSync(path, "utf8").match(/SECRET.{0,20}|8675309/g), null);
			await open(path);
			assert.deepEqual(await codeOf(page, "Shop::open"), [
				"9 static function open(",
				"10 $brace = '}',",
				"11 ) {",
				"12 $unused = …",
				"14 ;",
				"15 $arrow = …;",
				"16 $pair = [fn () => '…', fn () => 2];",
				"17 $used = function () {",
				"18 return 'kept in a closure'; // }",
				"19 };",
				"20 return $used() . $pair[1]() . $arrow::class;",
				"21 }",
			]);
			assert.deepEqual(await codeOf(page, `{closure:${script}:24-25}`), [
				"24 $short = fn () =>",
				"25 env('kept in an arrow function');",
			]);
			assert.equal((await codeOf(page, `require::${config}`))[0], "3 '…' => env('…', '…'), …");
			assert.deepEqual(await codeOf(page, `require::${template}`), ["1 …<?= env('…') ?>…"]);
		},
	);
}

pageTest("the page says whether it holds source", async ({ page, open }) => {
	const profile = record("secrets.pprof", [], [script]);

	await open(report([profile]));
	assert.ok(await page.getByText("This file holds source code").isVisible());
	await open(report(["--no-source", profile]));
	assert.equal(await page.getByText("This file holds source code").count(), 0);
});
