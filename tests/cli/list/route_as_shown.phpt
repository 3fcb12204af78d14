--TEST--
A route selects its recordings as the list spells it, whatever bytes it has
--FILE--
<?php

require __DIR__ . '/../Tool.inc';

$tool = new Tool();
foreach (["/caf\xe9.php", '/100%0A.php', '/plain.php'] as $number => $script) {
    $tool->scratch->write("runs/cachegrind.out.$number", "version: 1\ncmd: $script\nevents: Time\nfn=f\n1 1\n");
}
foreach ($tool->json('list runs --by-route --sort path')['routes'] as ['route' => $route]) {
    echo "$route: ", $tool->json("list runs --route '$route'")['matches'], "\n";
}
?>
--EXPECT--
/100%250A.php: 1
/caf%E9.php: 1
/plain.php: 1
