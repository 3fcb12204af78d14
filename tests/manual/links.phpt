--TEST--
Every link in the README and the manual leads to a file and a heading, and the README lists every page
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_dir(__DIR__ . '/../../docs'), 'the manual');
?>
--FILE--
<?php

/** The page without its blocks of code, in which neither links nor headings count. */
function prose(string $page): string
{
    return preg_replace('/^```.*?^```|^    [^\n]*/ms', '', file_get_contents($page));
}

/** @return list<string> as GitHub makes them */
function anchors(string $page): array
{
    preg_match_all('/^#+ (.*)/m', prose($page), $headings);
    return array_map(fn (string $text) => strtr(preg_replace('/[^\w -]/', '', strtolower($text)), ' ', '-'), $headings[1]);
}

// scripts/test links docs/ to the checkout.
chdir(dirname(realpath(__DIR__ . '/../../docs')));
$pages = glob('docs/*.md');
$linked = [];
foreach (['README.md', ...$pages] as $page) {
    preg_match_all('/\]\((?!https?:)([^)#]*)#?([^)]*)\)/', preg_replace('/`[^`\n]*`/', '', prose($page)), $links, PREG_SET_ORDER);
    foreach ($links as [, $file, $anchor]) {
        $linked[$page][] = $file;
        $target = $file === '' ? $page : dirname($page) . "/$file";
        if (!file_exists($target)) {
            echo "$page: no file $file\n";
        } elseif ($anchor !== '' && !in_array($anchor, anchors($target), true)) {
            echo "$page: no heading $file#$anchor\n";
        }
    }
}
foreach (array_diff($pages, $linked['README.md']) as $page) {
    echo "README.md: no link to $page\n";
}
echo count($pages), " pages\n";
?>
--EXPECTF--
%d pages
