--TEST--
The check of the layers passes a sound tree, and fails for each rule that is broken
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(__DIR__ . '/../../scripts/check-layers'), 'scripts/check-layers');
?>
--FILE--
<?php

use Support\{Process, Scratch};

require __DIR__ . '/../support/autoload.inc';

/** @param array<string, string> $includes by the file that has it; these are added to a sound tree */
function check(string $title, array $includes): void
{
    $scratch = new Scratch();
    $includes += [
        'src/base/text.h' => '<string.h>',
        'src/model/profile.h' => '"base/text.h"',
        'src/format/read/reader.h' => '"model/profile.h"',
        'src/ext/zend/compat.h' => '"php.h"',
        'src/ext/capture/trace/tracer.h' => '"ext/zend/compat.h"',
        'src/ext/module.h' => '"ext/capture/trace/tracer.h"',
        'src/cli/render/page/page.h' => '"format/read/reader.h"',
        'src/cli/main.c' => '"cli/render/page/page.h"',
    ];
    foreach (range(1, 14) as $number) {
        $includes += array_fill_keys(["src/os/m$number.h", "src/os/m{$number}_posix.c", "src/os/m{$number}_win32.c"], '<errno.h>');
        $scratch->write("ui/m$number.js", '');
    }
    foreach ($includes as $name => $header) {
        $scratch->write($name, "#pragma once\n#include $header\n");
    }
    $outcome = (new Process([__DIR__ . '/../../scripts/check-layers', $scratch->path]))->wait();
    echo "== $title: {$outcome->ending()}\n$outcome->stdout$outcome->stderr";
}

check('Sound', []);
check('Up', ['src/base/a.c' => '"model/profile.h"']);
check('Up, in other spellings', ['src/base/a.c' => '"../model/profile.h"', 'src/base/b.c' => '<model/profile.h>']);
check('Up from a subfolder', ['src/ext/capture/trace/a.c' => '"ext/module.h"']);
check('The tool in the extension', ['src/ext/a.c' => '"cli/render/page/page.h"']);
check('The extension in the tool', ['src/cli/a.c' => '"ext/zend/compat.h"']);
check('A reader in the extension', ['src/ext/output/a.c' => '"format/read/reader.h"']);
check('PHP', ['src/base/a.c' => '"php.h"', 'src/cli/a.c' => '<Zend/zend_API.h>', 'src/model/a.c' => '"ext/standard/info.h"']);
check('Unknown folders', ['src/a.c' => '<errno.h>', 'src/misc/a.c' => '<errno.h>', 'src/ext/misc/a.c' => '<errno.h>']);
check('Crowded folders', ['src/os/m15.h' => '<errno.h>', 'ui/m15.js' => '<errno.h>']);
?>
--EXPECT--
== Sound: status 0
== Up: status 1
src/base/a.c:2: base may not include model/profile.h, which is in the higher layer model
== Up, in other spellings: status 1
src/base/a.c:2: base may not include ../model/profile.h, which is in the higher layer model
src/base/b.c:2: base may not include model/profile.h, which is in the higher layer model
== Up from a subfolder: status 1
src/ext/capture/trace/a.c:2: ext/capture may not include ext/module.h, which is in the higher layer ext
== The tool in the extension: status 1
src/ext/a.c:2: ext may not include cli/render/page/page.h, which is in the higher layer cli/render
== The extension in the tool: status 1
src/cli/a.c:2: cli may not include ext/zend/compat.h, which is in ext
== A reader in the extension: status 1
src/ext/output/a.c:2: ext may not include format/read/reader.h, which is a reader
== PHP: status 1
src/base/a.c:2: only ext may include PHP's php.h
src/cli/a.c:2: only ext may include PHP's Zend/zend_API.h
src/model/a.c:2: only ext may include PHP's ext/standard/info.h
== Unknown folders: status 1
src/a.c: its folder is in no layer
src/ext/misc/a.c: its folder is in no layer
src/misc/a.c: its folder is in no layer
== Crowded folders: status 1
src/os: holds more than 14 modules
ui: holds more than 14 modules
