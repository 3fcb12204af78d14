--TEST--
--source-map takes the paths of a profile from Windows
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
$tool->scratch->folder('site');
$tool->scratch->folder('site/app');
$tool->scratch->write('site/app/a.php', "<?php\nfunction work() { return 'found'; }\n");
$tool->scratch->write('windows', "events: Ir\nfl=C:\\www\\app\\a.php\nfn=work\n2 5\n");
foreach (['C:\www=site', 'C:\www\=site/', 'c:/WWW=site', 'C:\www\app\a.php=site/app/a.php', 'C:\ww=site'] as $map) {
    $shown = $tool->run("source work windows --source-map '$map'")->stdout;
    echo $map, str_contains($shown, "return 'found'") ? ' finds it' : ' does not', "\n";
}
?>
--EXPECT--
C:\www=site finds it
C:\www\=site/ finds it
c:/WWW=site finds it
C:\www\app\a.php=site/app/a.php finds it
C:\ww=site does not
