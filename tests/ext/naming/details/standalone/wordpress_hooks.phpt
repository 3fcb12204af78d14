--TEST--
WordPress's listeners appear beneath the names of their hooks
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unless((bool) getenv('PROFILER_TEST_WORDPRESS'), 'the WordPress that scripts/test provides');
?>
--FILE--
<?php

use Support\{Check, Frames, Script};

require __DIR__ . '/../../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
require __DIR__ . '/unseen.inc';
require getenv('PROFILER_TEST_WORDPRESS') . '/wp-includes/plugin.php';
function on_title($title) { while (unseen()) usleep(10_000); return "[$title]"; }
function on_content($text) { while (unseen()) usleep(10_000); return apply_filters('the_title', 'title') . $text; }
function on_init() { echo apply_filters('the_content', 'text'); }
function on_query(&$query) { while (unseen()) usleep(10_000); $query = 'changed'; }
function on_failure() { while (unseen()) usleep(10_000); throw new Exception('failed'); }
add_filter('the_title', 'on_title');
add_filter('the_content', 'on_content');
add_filter('posts_where', 'on_title');
add_action('init', 'on_init');
add_action('pre_get_posts', 'on_query');
add_action('save_post', 'on_failure');
add_action('shutdown', 'on_title');

do_action('init');
echo apply_filters(value: 'named', hook_name: 'the_title');
echo apply_filters_ref_array('posts_where', ['where']);
$query = 'query';
do_action_ref_array('pre_get_posts', [&$query]);
echo $query;
try { do_action('save_post'); } catch (Exception $e) { echo $e->getMessage(); }
do_action('shutdown', 'more', 'arguments', 'than', 'declared');
PHP))->withUnseen()->ini(['profiler.details' => 'hooks']);
echo implode("\n", $traced = Frames::aboveListeners($script, 'profile')), "\n";
Check::same('sampled', $traced, Frames::aboveListeners($script, 'sample'));
?>
--EXPECT--
apply_filters the_title > WP_Hook->apply_filters the_title > on_title
apply_filters_ref_array posts_where > WP_Hook->apply_filters posts_where > on_title
do_action init > WP_Hook->do_action init > WP_Hook->apply_filters init > on_init > apply_filters the_content > WP_Hook->apply_filters the_content > on_content
do_action init > WP_Hook->do_action init > WP_Hook->apply_filters init > on_init > apply_filters the_content > WP_Hook->apply_filters the_content > on_content > apply_filters the_title > WP_Hook->apply_filters the_title > on_title
do_action save_post > WP_Hook->do_action save_post > WP_Hook->apply_filters save_post > on_failure
do_action shutdown > WP_Hook->do_action shutdown > WP_Hook->apply_filters shutdown > on_title
do_action_ref_array pre_get_posts > WP_Hook->do_action pre_get_posts > WP_Hook->apply_filters pre_get_posts > on_query
ok: sampled
