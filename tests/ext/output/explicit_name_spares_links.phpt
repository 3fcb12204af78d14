--TEST--
An explicit name that is a symbolic link is neither followed nor replaced
--FILE--
<?php

use Support\{Check, Script, Table};

require __DIR__ . '/../../support/autoload.inc';

$script = (new Script('<?php'))->file('target', 'untouched')->ini(['profiler.output_name' => 'latest'])->mayLog();
$folder = $script->scratch->path;
symlink("$folder/target", "$folder/out/latest");
$run = $script->run();
echo file_get_contents("$folder/target"), "\n";
Check::same('the link stays', true, is_link("$folder/out/latest"));
foreach (array_diff($run->files(), ['latest']) as $name) {
    echo Table::of($run->profile(name: $name))->calls();
}
?>
--EXPECT--
untouched
ok: the link stays
calls  function
    1  {main}
