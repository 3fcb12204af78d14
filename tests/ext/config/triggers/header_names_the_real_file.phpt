--TEST--
The header names the real file, whatever the request puts in its name and wherever it ends up
--FILE--
<?php

use Support\{Check, Script, Server, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    'percent signs' => [['profiler.output_name' => 'p%R'], '/a%20b%2F?c=%25'],
    'a space in the folder' => [['profiler.output_dir' => '"out/my profiles"'], '/'],
    'a missing folder' => [['profiler.output_dir' => 'missing'], '/'],
    'compression' => [['profiler.use_compression' => 1], '/'],
];
foreach ($cases as $case => [$ini, $uri]) {
    $script = new Script('<?php echo profiler_filename();');
    $script->scratch->folder('out/my profiles');
    $server = new Server($script->ini($ini));
    foreach (['first', 'second'] as $turn) {
        $response = $server->send(new WebRequest($uri));
        Check::same("$case, $turn", [$response->body, true], [$response->profilePath, is_file($response->body)]);
    }
    $server->stop();
}
?>
--EXPECT--
ok: percent signs, first
ok: percent signs, second
ok: a space in the folder, first
ok: a space in the folder, second
ok: a missing folder, first
ok: a missing folder, second
ok: compression, first
ok: compression, second
