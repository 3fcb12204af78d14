<?php

// Usage: count-excerpt.php ROOT, under Callgrind. Dumps one excerpt's counts with the plugin, and then without it.

require "$argv[1]/wp-load.php";

function count_excerpt(WP_Post $post, string $label): void
{
    // The first call fills WordPress's caches.
    get_the_excerpt($post);
    callgrind_toggle();
    get_the_excerpt($post);
    callgrind_toggle();
    callgrind_dump($label);
}

[$post] = get_posts(['numberposts' => 1]);
count_excerpt($post, 'with the plugin');
remove_filter('get_the_excerpt', 'related_posts_append', 20);
count_excerpt($post, 'without it');
