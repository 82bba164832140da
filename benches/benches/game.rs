//! Moves, views, hints and saves of a classic solo game.
#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use sudoku_benches::game::{game_after, noted_game, random_moves};
use sudoku_engine::game::Game;

fn moves(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("game/moves");
    let start = noted_game();
    let moves = random_moves(start.puzzle(), 100_000);
    group.throughput(Throughput::Elements(moves.len() as u64));
    // Short games have the most notes to remove, and long ones the most history.
    for length in [100, moves.len()] {
        group.bench_function(format!("games of {length}"), |bencher| {
            bencher.iter(|| {
                for moves in moves.chunks(length) {
                    let mut game = start.clone();
                    for (now, &played) in (0..).zip(moves) {
                        black_box(&game.play(played, now));
                    }
                }
            });
        });
    }
}

/// Kept notes send every move through the general path, as any corner mark or colour does.
fn edits(criterion: &mut Criterion) {
    let mut start = noted_game();
    let mut settings = start.settings();
    settings.keep_notes = true;
    start.configure(settings, 0);
    let moves = random_moves(start.puzzle(), 100);
    let mut group = criterion.benchmark_group("game/moves");
    group.throughput(Throughput::Elements(moves.len() as u64));
    group.bench_function("with kept notes", |bencher| {
        bencher.iter(|| {
            let mut game = start.clone();
            for (now, &played) in (0..).zip(&moves) {
                black_box(&game.play(played, now));
            }
        });
    });
}

fn views(criterion: &mut Criterion) {
    let mut game = game_after(40);
    criterion.bench_function("game/view", |bencher| bencher.iter(|| game.view(black_box(0))));
    criterion.bench_function("game/hint", |bencher| {
        bencher.iter_batched_ref(noted_game, |game| game.hint().is_ok(), BatchSize::SmallInput);
    });
}

fn saves(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("game/saves");
    group.sample_size(10);
    for count in [10_000, 100_000, 1_000_000] {
        let mut game = game_after(count);
        let save = game.save(0);
        group.throughput(Throughput::Elements(count as u64));
        group.bench_function(format!("save {count}"), |bencher| bencher.iter(|| game.save(0)));
        group.bench_function(format!("load {count}"), |bencher| {
            bencher.iter(|| Game::load(&save, 0).expect("our own save"));
        });
    }
}

criterion_group!(benches, moves, edits, views, saves);
criterion_main!(benches);
