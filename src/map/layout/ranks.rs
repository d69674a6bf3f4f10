//! Which layer each node is in.

/// Layers in which every link runs down, apart from those that close a loop. `next` has no
/// self-loops.
pub fn ranks(next: &[Vec<usize>], start: Option<usize>) -> Vec<usize> {
    let order = story_order(next, start);
    let mut place = vec![0; next.len()];
    for (at, &node) in order.iter().enumerate() {
        place[node] = at;
    }
    let place = &place;
    let onward =
        |node: usize| next[node].iter().copied().filter(move |&to| place[to] > place[node]);
    let (mut rank, mut entries) = (vec![0; next.len()], vec![0; next.len()]);
    for &node in &order {
        for to in onward(node) {
            rank[to] = rank[to].max(rank[node] + 1);
            entries[to] += 1;
        }
    }
    // A node that the start doesn't lead to goes just above its targets, not at the top.
    let is_unlinked =
        |node: usize| start.map_or(entries[node] == 0, |start| place[node] < place[start]);
    for &node in order.iter().rev().filter(|&&node| is_unlinked(node)) {
        rank[node] = onward(node).map(|to| rank[to] - 1).min().unwrap_or(rank[node]);
    }
    rank
}

/// Reverse postorder from the start, so that back edges are the links that return to an earlier
/// part of the story.
fn story_order(next: &[Vec<usize>], start: Option<usize>) -> Vec<usize> {
    let mut seen = vec![false; next.len()];
    let mut finished = Vec::with_capacity(next.len());
    for root in start.into_iter().chain(0..next.len()) {
        if seen[root] {
            continue;
        }
        seen[root] = true;
        let mut path = vec![(root, next[root].iter())];
        while let Some((node, rest)) = path.last_mut() {
            if let Some(&to) = rest.find(|&&to| !seen[to]) {
                seen[to] = true;
                path.push((to, next[to].iter()));
            } else {
                finished.push(*node);
                path.pop();
            }
        }
    }
    finished.reverse();
    finished
}
