--TEST--
Given a folder, a command reads its newest profile, whatever the name
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->folder('runs');
$files = [
    'README' => "Profiles of the shop\n",
    'cachegrind.out.9' => "{main};a 1\n",
    'checkout.prof' => "events: Ir\nfn=f\n1 5\n",
    'compose.yml' => "version: 3\nservices:\n  web: {}\n",
    'cart.gz' => "{main};b 1\n",
    'empty' => '',
];
$time = 1700000000;
foreach ($files as $name => $content) {
    touch($tool->scratch->write("runs/$name", $content), $time++);
    if ($name === 'README') {
        $tool->show('top runs');
    } else {
        echo "after $name: ", $tool->json('top runs')['profile'], "\n";
    }
}
?>
--EXPECT--
$ top runs
php-profiler: runs holds no profile that can be read
[status 2]
after cachegrind.out.9: runs/cachegrind.out.9
after checkout.prof: runs/checkout.prof
after compose.yml: runs/checkout.prof
after cart.gz: runs/cart.gz
after empty: runs/cart.gz
