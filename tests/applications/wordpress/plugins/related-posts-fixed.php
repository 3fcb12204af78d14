<?php

/**
 * Plugin Name: Related Posts (fixed)
 * Description: Links each excerpt to the three posts that share the most tags with it.
 */

add_filter('get_the_excerpt', 'related_posts_append', 20, 2);

function related_posts_append(string $excerpt, WP_Post $post): string
{
    $scores = related_posts_scores($post->ID);
    arsort($scores);
    $links = [];
    foreach (array_slice(array_keys($scores), 0, 3) as $id) {
        $links[] = sprintf('<a href="%s">%s</a>', esc_url(get_permalink($id)), esc_html(get_the_title($id)));
    }
    return $links ? "$excerpt <small>Related: " . implode(', ', $links) . '</small>' : $excerpt;
}

/** @return array<int, int> the number of shared tags, by post */
function related_posts_scores(int $id): array
{
    global $wpdb;
    static $scores;

    if ($scores === null) {
        $scores = [];
        $pairs = $wpdb->get_results(
            "SELECT a.object_id AS post, b.object_id AS other, COUNT(*) AS shared FROM $wpdb->term_relationships a
            JOIN $wpdb->term_relationships b USING (term_taxonomy_id)
            JOIN $wpdb->term_taxonomy t USING (term_taxonomy_id)
            JOIN $wpdb->posts p ON p.ID = b.object_id
            WHERE t.taxonomy = 'post_tag' AND p.post_status = 'publish' AND a.object_id <> b.object_id
            GROUP BY post, other ORDER BY post, other",
        );
        foreach ($pairs as $pair) {
            $scores[$pair->post][$pair->other] = (int) $pair->shared;
        }
    }
    return $scores[$id] ?? [];
}
