<?php

// Usage: digest-worker.php ROOT [--flush]. Each line of input is a job: the time of a subscriber's last visit.
// Every job's query is new, so WordPress's object cache keeps one more result unless it is flushed.

require "$argv[1]/wp-load.php";

function unread_posts(int $since): array
{
    return get_posts(['date_query' => ['after' => gmdate('Y-m-d H:i:s', $since)], 'numberposts' => 5]);
}

/** Allocates far more than the leak does, and frees it all. */
function render_digest(array $posts): string
{
    $html = '';
    foreach ($posts as $post) {
        $html .= '<h2>' . esc_html($post->post_title) . '</h2>' . wpautop(wptexturize($post->post_content));
    }
    return chunk_split(base64_encode($html));
}

for ($job = 1; $line = fgets(STDIN); $job++) {
    $bytes = strlen(render_digest(unread_posts((int) $line)));
    if (in_array('--flush', $argv, true)) {
        wp_cache_flush_runtime();
    }
    echo "job $job: $bytes bytes\n";
}
