use std::collections::{HashMap, HashSet, VecDeque};
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let text = text.replace('D', "1").replace('L', "3");
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<i32>().unwrap();
    let n = next();
    let mut apples: HashSet<_> = (0..next()).map(|_| (next(), next())).collect();
    let turns: HashMap<_, _> = (0..next()).map(|_| (next(), next())).collect();
    let mut body = VecDeque::from([(1, 1)]);
    let mut heading = 0;
    for now in 1.. {
        let (down, right) = [(0, 1), (1, 0), (0, -1), (-1, 0)][heading as usize];
        let head = (body[0].0 + down, body[0].1 + right);
        if head.0.min(head.1) < 1 || head.0.max(head.1) > n || body.contains(&head) {
            return println!("{}", now);
        }
        body.push_front(head);
        if !apples.remove(&head) {
            body.pop_back();
        }
        heading = (heading + turns.get(&now).unwrap_or(&0)) % 4;
    }
}
