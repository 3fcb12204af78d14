--TEST--
A directory's log does not follow a link out of open_basedir
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessCgi();
?>
--FILE--
<?php

use Support\{Cgi, Check, Script, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script('<?php exec("mv site/log site/first && ln -s ../outside site/log");');
$root = $script->scratch->path;
$script->scratch->folder('site');
$script->file('outside', '')->file('.user.ini', "profiler.log=$root/site/log")->mayLog();
$cgi = new Cgi($script->ini(['open_basedir' => "$root/site:$root/main.php"]));
$cgi->send(new WebRequest('/'));
Check::matches('the first line', '/started by/', file_get_contents("$root/site/first"));
Check::same('none outside', '', file_get_contents("$root/outside"));
Check::matches('the reason', '/cannot write to site.log.*change profiler.log/', implode($cgi->run->log()));
?>
--EXPECT--
ok: the first line
ok: none outside
ok: the reason
