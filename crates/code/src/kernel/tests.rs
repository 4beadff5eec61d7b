//! The tallies against the plain scorer, on every path that this processor can run.

use super::*;
use crate::{Code, Game, Repeats, Scoring};
use scorebook_base::Budget;

type SplitFigure<'a> = &'a dyn Fn(&[u32]) -> u32;

struct RandomGame {
    game: Game,
    codes: CodeTable,
    secrets: Vec<u32>,
}

impl RandomGame {
    fn new(round: usize, random: &mut fastrand::Rng) -> Self {
        let scoring = [Scoring::Full, Scoring::Exact, Scoring::PerSlot][round % 3];
        let longest = if scoring == Scoring::Exact { 32 } else { 15 };
        let length = [1, 2, 3, 4, 5, 6, 7, 8, longest][round / 3 % 9];
        let symbols = random.u8(2..=[4, 10, 64][round / 27]);
        let alphabet: String = (0..symbols).map(|at| char::from(b'0' + at)).collect();
        let game = Game::new(length, &alphabet, Repeats::Always).unwrap().with_scoring(scoring);
        let mut all: Vec<Vec<u8>> = (0..random.usize(1..600))
            .map(|_| (0..length).map(|_| random.u8(..symbols)).collect())
            .collect();
        all.sort();
        all.dedup();
        let mut codes = CodeTable::new(&game).unwrap();
        all.iter().for_each(|code| codes.push(code));
        let share = [1, 3, 30][random.usize(..3)];
        let secrets = (0..all.len() as u32).filter(|&at| at == 0 || random.u8(..share) == 0);
        Self { game, codes, secrets: secrets.collect() }
    }

    fn plain_sizes(&self, guess: u32) -> Vec<u32> {
        let code = |number| Code(self.codes.get(number).to_vec());
        let mut sizes = vec![0; self.codes.replies().len()];
        for &secret in &self.secrets {
            let reply = self.game.score(&code(guess), &code(secret));
            sizes[self.codes.replies().iter().position(|&known| known == reply).unwrap()] += 1;
        }
        sizes
    }
}

fn reach(sizes: &[u32]) -> u8 {
    sizes.iter().filter(|&&size| size > 0).count() as u8 + sizes[WIN] as u8
}

/// Checks every way of scanning one pool, of which `plain` gives each guess's split.
fn check(scan: PartitionScan, plain: &[Vec<u32>], guesses: &[u32]) {
    let PartitionScan { codes, pool, secrets, .. } = scan;
    let least = reach(&plain[0]);
    let mut seen = Vec::new();
    let mut visit = |at, found, wins| {
        let sizes = &plain[pool.guess(at) as usize];
        assert_eq!((found, wins), (reach(sizes), sizes[WIN] == 1));
        seen.push(pool.guess(at));
        Some(least)
    };
    scan.by_reach(least, &mut visit).unwrap();
    seen.sort();
    let far = guesses.iter().copied().filter(|&guess| reach(&plain[guess as usize]) >= least);
    assert_eq!(seen, far.collect::<Vec<_>>());

    let prefilters: [(Prefilter, SplitFigure); 3] = [
        (Prefilter::Largest, &|sizes| *sizes[1..].iter().max().unwrap()),
        (Prefilter::weights(|size| (size * size) as u16), &|s| s[1..].iter().map(|s| s * s).sum()),
        (Prefilter::Crowding { room: 3, most: 255 }, &|sizes| {
            let excess = |&size: &u32| if size == 0 { 1 } else { size.saturating_sub(3) };
            sizes[1..].iter().map(excess).sum::<u32>() + 2 - 2 * sizes[WIN]
        }),
    ];
    for (prefilter, figure) in prefilters {
        let (limit, mut seen) = (u64::from(figure(&plain[0])) + 1, Vec::new());
        let mut visit = |at, sizes: &[u32]| {
            assert_eq!(sizes, plain[pool.guess(at) as usize]);
            seen.push(pool.guess(at));
            limit
        };
        scan.by_sizes((&prefilter, limit), least, &mut visit).unwrap();
        for &guess in guesses {
            let sizes = &plain[guess as usize];
            let wanted = u64::from(figure(sizes)) < limit && reach(sizes) >= least;
            assert!(!wanted || seen.contains(&guess), "{sizes:?} was missed");
        }
    }

    let (at, mut replies, mut sizes) = (pool.size() / 2, Vec::new(), vec![0; plain[0].len()]);
    pool.score(codes, at, secrets, &mut replies);
    replies.into_iter().for_each(|reply| sizes[usize::from(reply)] += 1);
    assert_eq!(sizes, plain[pool.guess(at) as usize]);
}

#[test]
fn every_path_tallies_as_the_plain_scorer_does() {
    let (mut random, budget) = (fastrand::Rng::with_seed(2), Budget::unlimited());
    for round in 0..81 {
        let mut case = RandomGame::new(round, &mut random);
        let all: Vec<u32> = (0..case.codes.count() as u32).collect();
        let plain: Vec<Vec<u32>> = all.iter().map(|&guess| case.plain_sizes(guess)).collect();
        let splitting =
            Vec::from_iter(all.iter().copied().filter(|&g| reach(&plain[g as usize]) > 1));
        for level in levels() {
            case.codes.level = level;
            let (codes, secrets) = (&case.codes, &case.secrets[..]);
            let fresh = GuessPool::new(codes, &all);
            let (mut swapped, mut straight) = (Vec::new(), Vec::new());
            if fresh.score_as_secrets(codes, 0, &mut swapped) {
                codes.score(0, &all, &mut straight);
            }
            assert_eq!(swapped, straight);
            let mut split = Split::default();
            codes.score(0, secrets, &mut split.replies);
            let replies = split.replies.clone();
            split.sort(codes);
            assert_eq!(split.sizes, plain[0]);
            for reply in 0..split.sizes.len() {
                let mut part = Vec::new();
                split.part(reply, |at| part.push(at));
                assert!((0..replies.len()).filter(|&at| replies[at] == reply as u8).eq(part));
            }
            let held = fresh.holding(codes, &all, usize::MAX);
            let sorted = fresh.sorted(codes, secrets).holding(codes, secrets, usize::MAX);
            for (pool, guesses) in [(&fresh, &all), (&held, &all), (&sorted, &splitting)] {
                check(PartitionScan { codes, pool, secrets, budget: &budget }, &plain, guesses);
            }
        }
    }
}

#[test]
fn every_path_keeps_the_least_guess_of_each_family() {
    let game = Game::new(3, "012345", Repeats::Always).unwrap();
    let mut codes = CodeTable::new(&game).unwrap();
    (0..216).for_each(|code| codes.push(&[code / 36, code / 6 % 6, code % 6]));
    // Any symbols may be swapped, and so may the first two places.
    let mut canonicaliser = Canonicaliser::new(&[0; 6], None);
    let mut places = std::array::from_fn(|place| place as u8);
    places.swap(0, 1);
    canonicaliser.add(places, std::array::from_fn(|symbol| symbol as u8));
    for level in levels() {
        codes.level = level;
        let pool = GuessPool::new(&codes, &Vec::from_iter(0..216)).packed(&codes, &canonicaliser);
        let kept: Vec<&[u8]> = (0..pool.size()).map(|at| codes.get(pool.guess(at))).collect();
        assert_eq!(kept, [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 2]]);
    }
}

#[test]
fn anagrams_give_every_guess_that_is_worth_enough() {
    let (mut random, mut passed_over) = (fastrand::Rng::with_seed(3), 0);
    for round in 0..24 {
        let (length, symbols, repeats) = [
            (5, "1234", Repeats::Always),
            (6, "123", Repeats::Always),
            (5, "1234567", Repeats::Never),
        ][round % 3];
        let game = Game::new(length, symbols, repeats).unwrap();
        let (mut codes, mut all) = (CodeTable::new(&game).unwrap(), Vec::new());
        for number in 0..symbols.len().pow(length as u32) {
            let digit = |place| (number / symbols.len().pow(place) % symbols.len()) as u8;
            let code = Code((0..length as u32).rev().map(digit).collect());
            if repeats == Repeats::Always || !code.repeats_a_symbol() {
                codes.push(&code.0);
                all.push(code);
            }
        }
        // Every other set lacks two symbols, and the largest overflow a byte.
        let most = if round % 2 == 0 { symbols.len() } else { symbols.len() - 2 } as u8;
        let fitting =
            (0..all.len() as u32).filter(|&at| all[at as usize].0.iter().all(|&one| one < most));
        let mut secrets = random.choose_multiple(fitting, [5, 20, 70, 1000][round / 6]);
        secrets.sort_unstable();
        let reply = |guess: &Code, secret: u32| {
            let reply = game.score(guess, &all[secret as usize]);
            codes.replies().iter().position(|&one| one == reply).unwrap()
        };
        let replies = |guess| Vec::from_iter(secrets.iter().map(|&secret| reply(guess, secret)));
        let replies: Vec<Vec<usize>> = all.iter().map(replies).collect();
        let sizes = |replies: &Vec<usize>| {
            let mut sizes = vec![0; codes.replies().len()];
            replies.iter().for_each(|&reply| sizes[reply] += 1);
            sizes
        };
        let plain: Vec<Vec<u32>> = replies.iter().map(sizes).collect();
        let reach_of_part = |guess: usize, reply: usize| {
            let part = Vec::from_iter((0..secrets.len()).filter(|&s| replies[guess][s] == reply));
            let seen = |own: &Vec<usize>| part.iter().fold(0u32, |seen, &s| seen | 1 << own[s]);
            replies.iter().map(seen).map(|seen| seen.count_ones() + (seen & 1)).max().unwrap()
        };
        let anagrams = Anagrams::new(&game, &codes).unwrap();
        for (cap, rank) in [(1, 5), (1, all.len()), (4, all.len()), (19, 200), (25, 200)] {
            let worth = |guess: usize, most: &dyn Fn(usize) -> u32| {
                let parts = plain[guess].iter().enumerate().filter(|part| *part.1 > 0);
                let worth = parts.map(|(reply, size)| (size + 1).min(cap).min(most(reply)));
                plain[guess][WIN] + worth.sum::<u32>()
            };
            let worths = Vec::from_iter((0..all.len()).map(|guess| worth(guess, &|_| cap)));
            let mut ranking = worths.clone();
            ranking.sort_unstable_by(|a, b| b.cmp(a));
            let least = ranking[random.usize(..rank)];
            let mut cache = std::collections::HashMap::new();
            let mut with_own_caps = |guess| {
                let worth = || worth(guess, &|reply| reach_of_part(guess, reply));
                *cache.entry(guess).or_insert_with(worth)
            };
            for level in levels() {
                codes.level = level;
                let (mut seen, cap) = (std::collections::BTreeSet::new(), cap as u8);
                let scan =
                    AnagramScan { codes: &codes, anagrams: &anagrams, secrets: &secrets, cap };
                scan.visit(least, &mut |guess, found, sizes| {
                    let (plain, worth) = (&plain[guess as usize], worths[guess as usize]);
                    assert!(found == worth || (cap > 4 && found >= with_own_caps(guess as usize)));
                    assert!(sizes[WIN] == plain[WIN] && (cap == 1 || sizes == plain), "{round}");
                    seen.insert(plain);
                    least
                });
                for guess in (0..all.len()).filter(|&at| worths[at] >= least) {
                    if !seen.contains(&plain[guess]) {
                        assert!(with_own_caps(guess) < least, "round {round}");
                        passed_over += 1;
                    }
                }
            }
        }
    }
    assert!(passed_over > 0);
}
