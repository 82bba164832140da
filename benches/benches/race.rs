//! Commands, views and storage at a classic table of four.
#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use sudoku_benches::race::{RACERS, apply, pen_moves, racing_table};
use sudoku_engine::race::{Accepted, Request, Table};

const MOVES_EACH: usize = 250;

fn commands(criterion: &mut Criterion) {
    let (start, puzzle) = racing_table(1);
    let requests: Vec<(&str, Request)> = (1..)
        .zip(pen_moves(&puzzle).take(MOVES_EACH))
        .flat_map(|(seq, played)| {
            RACERS.map(|who| (who, Request::new(played).with_seq(seq).with_race(1)))
        })
        .collect();
    let mut group = criterion.benchmark_group("race/pen");
    group.throughput(Throughput::Elements(requests.len() as u64));
    group.bench_function("events built", |bencher| {
        bencher.iter(|| {
            let mut table = start.clone();
            for (now, (who, request)) in (0..).zip(&requests) {
                assert_eq!(apply(&mut table, who, request.clone(), now), 2);
            }
        });
    });

    let lines: Vec<_> = requests.iter().map(|(who, request)| (who, request.to_json())).collect();
    group.bench_function("JSON in and out, with the journal", |bencher| {
        bencher.iter(|| {
            let (mut table, mut bytes) = (start.clone(), 0);
            for (now, (who, line)) in (0..).zip(&lines) {
                let outcome = table.handle_json(who, line, now);
                assert_eq!(outcome.result(), Ok(Accepted::Applied));
                let events = outcome.events().iter().map(|envelope| envelope.event().to_json());
                let entry = outcome.journal_entry().map(|entry| entry.to_json());
                let written = events.chain(entry).chain([outcome.reply().to_json()]);
                bytes += written.map(|json| json.len()).sum::<usize>();
            }
            bytes
        });
    });
}

fn views_and_snapshots(criterion: &mut Criterion) {
    let (mut table, puzzle) = racing_table(1);
    for played in pen_moves(&puzzle).take(50) {
        RACERS.iter().for_each(|who| _ = apply(&mut table, who, played, 0));
    }
    let saved = table.save(0);
    criterion.bench_function("race/view", |bencher| bencher.iter(|| table.view("bo", 0)));
    criterion.bench_function("race/save", |bencher| bencher.iter(|| table.save(0)));
    criterion.bench_function("race/restore", |bencher| {
        bencher.iter(|| Table::restore(&saved, 0).expect("our own snapshot"));
    });
}

criterion_group!(benches, commands, views_and_snapshots);
criterion_main!(benches);
