/**
 * A program whose time is known. In milliseconds, with self time in brackets:
 *
 *     {main} 100 (5)
 *       checkout 60 (10)
 *         Acme\Table->find 30
 *         walk 20 (10)
 *           walk 10
 *       Zeta\render 25 (15)
 *         Acme\Table->find 10
 *       audit 10
 */
import { record, report, write } from "./tool.js";

export const FIND = "Acme\\Table->find";
export const RENDER = "Zeta\\render";

export const INDEX = `<?php
require __DIR__ . '/vendor/acme/orm/Table.php';
require __DIR__ . '/vendor/zeta/view/render.php';
function walk($depth)
{
    profiler_advance_clock(10_000_000);
    $depth && walk($depth - 1);
}
function checkout($table, $queries)
{
    profiler_advance_clock(10_000_000); // a trade secret
    for ($i = 0; $i < $queries; $i++) {
        $table->find();
    }
    walk(1);
}
function audit()
{
    profiler_advance_clock(10_000_000);
    $GLOBALS['log'] = str_repeat('x', 1 << 20);
}
function notify()
{
    profiler_advance_clock(15_000_000);
}
$changed = isset($argv[1]);
checkout(new Acme\\Table(), $changed ? 7 : 3);
Zeta\\render(new Acme\\Table(), $changed ? 0 : 15_000_000);
$changed ? notify() : audit();
profiler_advance_clock(5_000_000);
profiler_label('tenant', 'north');
`;

export const script = write("shop/index.php", INDEX);
write(
	"shop/vendor/acme/orm/Table.php",
	`<?php
namespace Acme;
class Table
{
    function find() { \\profiler_advance_clock(10_000_000); }
}
`,
);
write(
	"shop/vendor/zeta/view/render.php",
	`<?php
namespace Zeta;
function render($table, $time)
{
    \\profiler_advance_clock($time);
    $table->find();
}
`,
);

export const shop = record("shop.pprof", [], [script]);
/** 130 ms: four more queries, a render with no self time, and notify (15) in place of audit. */
export const changedShop = record("changed.pprof", [], [script, "changed"]);
export const shopReport = report([shop]);
