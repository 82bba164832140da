//! Long random games with every mark, setting and kind of history, saved and loaded on the way,
//! beside a model.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use sudoku_engine::Grid;
use sudoku_engine::game::{
    CellView, Change, Controls, GameError, GameStatus, Hint, Input, KeyLayout, MistakeTiming,
    SheetView,
};

use crate::dice::Dice;
use crate::paper::{Hand, Paper, of};
use crate::*;

/// A paper, and the notes that were removed from it by hand.
type Stage = (Paper, BTreeSet<(Cell, Digit)>);

struct Model {
    puzzle: Puzzle,
    solution: Grid,
    settings: Settings,
    start: Paper,
    now: Stage,
    past: Vec<Stage>,
    future: Vec<Stage>,
    checkpoints: BTreeMap<String, Paper>,
    marked: CellSet,
    mistakes_made: u32,
    /// What the player saw after each turn of the log.
    film: Vec<Paper>,
}

impl Model {
    fn hand(&self) -> Hand<'_> {
        Hand { puzzle: &self.puzzle, settings: self.settings, paper: self.now.0.clone() }
    }

    /// Returns whether it was a move.
    fn write(&mut self, write: impl FnOnce(&mut Hand<'_>)) -> bool {
        let mut hand = self.hand();
        write(&mut hand);
        let (new, (old, by_hand)) = (hand.paper, &self.now);
        if new == *old {
            return false;
        }
        let (was, is) = (&old.notes | &old.hidden_notes, &new.notes | &new.hidden_notes);
        let mut by_hand = by_hand.clone();
        by_hand.extend(was.difference(&is).filter(|_| old.digits == new.digits));
        by_hand.retain(|&(cell, _)| !of(&is, cell).is_empty());
        self.past.push(std::mem::replace(&mut self.now, (new, by_hand)));
        self.future.clear();
        true
    }

    fn play(&mut self, played: Move) -> bool {
        let (from, to) = match played {
            Move::Undo => (&mut self.past, &mut self.future),
            Move::Redo => (&mut self.future, &mut self.past),
            _ => return self.write(|hand| hand.play(played)),
        };
        from.pop().map(|stage| to.push(std::mem::replace(&mut self.now, stage))).is_some()
    }

    fn fill_notes(&mut self) -> bool {
        let Paper { digits, notes, .. } = self.now.0.clone();
        let Settings { remove_notes, keep_notes, auto_candidates, .. } = self.settings;
        let is_plain = remove_notes
            && !keep_notes
            && !auto_candidates
            && self.now.0 == Paper { digits, notes, ..Paper::default() };
        let is_move = self.write(|hand| hand.fill_notes());
        self.now.1.retain(|_| !(is_move && is_plain));
        is_move
    }

    fn apply(&mut self, hint: &Hint) -> bool {
        let is_true = |cell, digit| self.solution.get(cell) == Some(digit);
        match *hint {
            Hint::WrongDigit { cell, .. } => assert_eq!(self.wrong().iter().next(), Some(cell)),
            Hint::Placement { cell, digit, .. } | Hint::MissingNote { cell, digit, .. } => {
                assert!(self.wrong().is_empty() && is_true(cell, digit));
            }
            _ => {
                assert!(hint.steps()[0].eliminations().iter().all(|it| !is_true(it.cell, it.digit)))
            }
        }
        match hint.to_move() {
            Some(played) => self.play(played),
            None => self.write(|hand| hand.strike(&hint.steps()[0], &hint.candidates()[0])),
        }
    }

    fn configure(&mut self, settings: Settings) -> bool {
        let by_hand = self.now.1.clone();
        let is_move = settings.auto_candidates
            && !self.settings.auto_candidates
            && self.write(|Hand { paper, .. }| {
                paper.struck = &(&paper.struck | &by_hand) - &paper.notes
            });
        if settings.mistakes == MistakeTiming::AtOnce {
            self.marked = self.wrong();
        }
        self.film.retain(|_| settings.log);
        self.settings = settings;
        is_move
    }

    fn wrong(&self) -> CellSet {
        let digits = self.now.0.digits.iter();
        digits.filter(|&(&at, &it)| self.solution.get(at) != Some(it)).map(|(&at, _)| at).collect()
    }

    fn undo_mistakes(&mut self) -> bool {
        let before = self.now.0.clone();
        let is_own = |model: &Self, at| model.now.0.digits.get(&at) != model.start.digits.get(&at);
        while self.wrong().iter().any(|at| is_own(self, at)) {
            self.play(Move::Undo);
        }
        before != self.now.0
    }

    /// Marks `found`, and returns whether that loses the game.
    fn show(&mut self, found: CellSet, counts: bool) -> bool {
        let Settings { mistakes, count_mistakes, mistake_limit, .. } = self.settings;
        let is_counted =
            count_mistakes || mistakes == MistakeTiming::AtOnce || mistake_limit.is_some();
        self.marked |= found;
        self.mistakes_made += found.len() as u32 * u32::from(counts && is_counted);
        counts
            && !found.is_empty()
            && mistake_limit.is_some_and(|it| self.mistakes_made >= it.get())
    }
}

fn seen(view: &SheetView) -> Paper {
    let mut paper = Paper::default();
    let places =
        (0..view.size as u8).flat_map(|row| (0..view.size as u8).map(move |it| at(row, it)));
    for (at, cell) in places.zip(&view.cells) {
        paper.digits.extend(cell.digit.filter(|_| !cell.given).map(|digit| (at, digit)));
        paper.notes.extend(cell.notes.iter().map(|note| (at, note)));
        paper.corner.extend(cell.corner.iter().map(|note| (at, note)));
        paper.colours.extend(cell.colours.iter().map(|colour| (at, colour)));
        paper.note_colours.extend(cell.note_colours.iter().map(|(note, it)| ((at, note), it)));
    }
    paper
}

/// The move that an input asks for, where bare controls can tell.
fn asked_for(game: &Game, input: Input) -> Option<Move> {
    let (settings, mut controls) = (game.settings(), *game.controls());
    let is_plain = settings.keys == KeyLayout::Basic && !settings.digit_first;
    is_plain.then(|| controls.input(input, game.puzzle().size()).unwrap()).flatten()
}

struct Run {
    game: Game,
    model: Model,
    dice: Dice,
    now: u64,
}

impl Run {
    fn new(text: &str, seed: u64) -> Self {
        let (puzzle, mut dice) = (puzzle(text), Dice(seed));
        let (settings, size) = (dice.settings(), puzzle.size());
        let (mut digits, mut start) = (puzzle.givens().clone(), Paper::default());
        for _ in 0..dice.below(3) {
            let (cell, digit) = (dice.cell(size), dice.digit(size));
            if digits.get(cell).is_none() {
                digits.set(cell, Some(digit)).unwrap();
                start.digits.insert(cell, digit);
            }
        }
        let game = Game::builder(puzzle.clone()).settings(settings).digits(digits).start().unwrap();
        let mut run = Self { model: Self::model(&game, start), game, dice, now: 0 };
        run.compare();
        run
    }

    fn model(game: &Game, start: Paper) -> Model {
        let mut model = Model {
            puzzle: game.puzzle().clone(),
            solution: game.puzzle().solve().unwrap(),
            settings: Settings::default(),
            now: (start.clone(), BTreeSet::new()),
            start,
            past: Vec::new(),
            future: Vec::new(),
            checkpoints: BTreeMap::new(),
            marked: CellSet::EMPTY,
            mistakes_made: 0,
            film: Vec::new(),
        };
        model.configure(game.settings());
        model
    }

    fn turn(&mut self) {
        self.now += self.dice.below(300) as u64;
        let Self { game, model, dice, now } = self;
        let (size, now, before) = (game.puzzle().size(), *now, game.view(*now));
        let (old_digits, name) = (model.now.0.digits.clone(), dice.pick(&["a", "b"]));
        let (mut is_pen, mut is_lost) = (false, false);
        let (change, is_move) = match dice.below(60) {
            0..4 => return self.reload(),
            4 => return self.pause(),
            5 if dice.one_in(4) => {
                game.restart(now);
                *model = Self::model(game, model.start.clone());
                return assert_eq!(game.elapsed_ms(now), 0);
            }
            6 | 7 => {
                let settings = dice.settings();
                (game.configure(settings, now), model.configure(settings))
            }
            8 | 9 => (game.fill_notes(now).unwrap(), model.fill_notes()),
            10 => {
                game.set_checkpoint(name).unwrap();
                model.checkpoints.insert(name.into(), model.now.0.clone());
                (Change::default(), false)
            }
            11 => {
                match (game.return_to_checkpoint(name, now), model.checkpoints.get(name).cloned()) {
                    (change, Some(paper)) => {
                        (change.unwrap(), model.write(|hand| hand.paper = paper))
                    }
                    (change, None) => return assert_eq!(change, Err(GameError::NoCheckpoint)),
                }
            }
            12 if dice.one_in(3) => {
                let start = model.start.clone();
                (game.clear(now).unwrap(), model.write(|hand| hand.paper = start))
            }
            13 | 14 => (game.undo_mistakes(now).unwrap(), model.undo_mistakes()),
            15 => {
                assert_eq!(game.check().unwrap(), model.wrong());
                is_lost = model.show(model.wrong() - model.marked, true);
                return assert_eq!(game.status() == GameStatus::Lost, is_lost);
            }
            16 | 17 => return assert!(game.hint().is_ok()),
            18 => (game.dismiss_hint(), false),
            19 | 20 => {
                let hint = game.clone().hint().unwrap().clone();
                (game.apply_hint(now).unwrap(), model.apply(&hint))
            }
            21 if dice.one_in(8) => {
                let change = game.finish_singles(now).unwrap();
                let placed = change.digits.iter().map(|cell| (cell, model.solution.get(cell)));
                let placed: Vec<_> = placed.collect();
                (
                    change,
                    model.write(|hand| placed.into_iter().for_each(|it| hand.write(it.0, it.1))),
                )
            }
            22..32 => {
                let input = dice.input(size);
                let played = asked_for(game, input);
                if played.is_none() && game.clone().input(input, now).unwrap().is_move() {
                    return;
                }
                is_pen = matches!(played, Some(Move::Pen(..) | Move::PenAll(..)));
                (game.input(input, now).unwrap(), played.is_some_and(|played| model.play(played)))
            }
            _ => {
                let played = dice.any_move(size);
                is_pen = matches!(played, Move::Pen(..) | Move::PenAll(..));
                (game.play(played, now).unwrap(), model.play(played))
            }
        };
        let is_changed = |cell: &Cell| old_digits.get(cell) != model.now.0.digits.get(cell);
        let changed: CellSet = game.puzzle().rules().cells().filter(is_changed).collect();
        assert_eq!((change.is_move(), change.digits), (is_move, changed));
        model.marked -= changed;
        if model.settings.mistakes == MistakeTiming::AtOnce {
            is_lost = model.show(model.wrong() & changed, is_pen);
        }
        assert_eq!(game.status() == GameStatus::Lost, is_lost);
        assert!(before.difference(&game.view(now)).is_subset(&change.cells()), "{change:?}");
        assert!(model.settings.show_clashes || change.clashes.is_empty());
    }

    fn reload(&mut self) {
        let (view, save) = (self.game.view(self.now), self.game.save(self.now));
        let (sheet, log) = (self.game.sheet().clone(), self.game.log());
        self.now = self.dice.below(1000) as u64;
        self.game = Game::load(&save, self.now).unwrap();
        assert_eq!((self.game.view(self.now), self.game.save(self.now)), (view, save));
        assert_eq!((self.game.sheet(), self.game.log()), (&sheet, log));
    }

    fn pause(&mut self) {
        self.game.pause(self.now);
        let elapsed = self.game.elapsed_ms(self.now);
        self.reload();
        if self.model.settings.strict_pause {
            let played = self.dice.any_move(self.game.puzzle().size());
            assert_eq!(self.game.play(played, self.now), Err(GameError::Paused));
        }
        self.now += 5000;
        self.game.resume(self.now);
        assert_eq!(self.game.elapsed_ms(self.now), elapsed);
    }

    fn compare(&mut self) {
        let Self { game, model, .. } = self;
        let (view, shown, sheet) = (game.view(self.now), model.hand().shown(), game.sheet());
        assert_eq!(seen(&view), shown);
        assert_eq!(seen(&sheet.view(&Controls::new())), shown);
        assert_eq!(
            (sheet.undo_depth(), sheet.redo_depth()),
            (model.past.len(), model.future.len())
        );
        let rules = game.puzzle().rules();
        let with = |is: fn(&CellView) -> bool| {
            CellSet::from_iter(rules.cells().filter(|&at| is(view.cell(at).unwrap())))
        };
        let clashes = if model.settings.show_clashes {
            rules.clashes(sheet.digits())
        } else {
            CellSet::EMPTY
        };
        assert_eq!([with(|cell| cell.clash), with(|cell| cell.mistake)], [clashes, model.marked]);
        assert_eq!(view.mistakes_made, model.mistakes_made);
        let turns = game.log().map_or(0, |log| log.len());
        assert!(turns >= model.film.len() && (turns > 0) == model.settings.log);
        model.film.resize(turns, shown.clone());
        assert!(model.film.last().is_none_or(|last| *last == shown), "a move was not logged");
    }
}

const KILLER: &str = r#"{"givens": "....4......3....", "rules": {"size": 4, "cages": [
    {"cells": [[0,0],[1,0],[1,1]], "sum": 8}, {"cells": [[0,1],[0,2],[0,3]], "sum": 7},
    {"cells": [[1,2],[1,3]], "sum": 5}, {"cells": [[2,0],[2,1]], "sum": 6},
    {"cells": [[2,2],[3,2]], "sum": 3}, {"cells": [[3,0],[3,1]], "sum": 4}]}}"#;

proptest! {
    #![proptest_config(support::seeded(40))]

    #[test]
    fn a_game_with_everything_agrees_with_the_model_through_saves(
        text in prop::sample::select(&[SMALL, SMALL, KILLER, KILLER, HARD][..]),
        seed: u64,
    ) {
        let mut run = Run::new(text, seed);
        for _ in 0..250 {
            run.turn();
            run.compare();
            if run.game.status() != GameStatus::Playing {
                break;
            }
        }
        run.reload();
        for (index, shown) in run.model.film.iter().enumerate() {
            assert_eq!(&seen(&run.game.replay(index).unwrap()), shown);
        }
        assert_eq!(run.game.replay(run.model.film.len()), None);
    }
}
