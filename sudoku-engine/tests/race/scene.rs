//! A table on a virtual clock, and the shorthand that the tests are written in.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sudoku_engine::game::Move;
use sudoku_engine::race::{
    Accepted, Command, Ending, Envelope, Outcome, Phase, RefusalKind, Request, SeatView, Table,
    TableBuilder, TableView,
};
use sudoku_engine::{Cell, Digit, Level, Puzzle};

pub const PLAYERS: [&str; 4] = ["ann", "bo", "cy", "di"];
pub const JOIN: Command = Command::Join { name: None };

pub fn options() -> TableBuilder {
    Table::builder(Level::Easy).seed(7.into())
}

#[derive(Clone)]
pub struct Scene {
    pub table: Table,
    pub now: u64,
}

impl Scene {
    /// Ann hosts, and the first `players` of [`PLAYERS`] are seated.
    pub fn lobby(players: usize) -> Self {
        Self::lobby_with(options(), players)
    }

    pub fn lobby_with(options: TableBuilder, players: usize) -> Self {
        let mut scene = Self { table: options.open("ann", 0).unwrap(), now: 0 };
        PLAYERS[1..players].iter().for_each(|who| drop(scene.apply(who, JOIN)));
        scene
    }

    pub fn racing(players: usize) -> Self {
        Self::lobby(players).started()
    }

    /// A race that Ann has won.
    pub fn finished(players: usize) -> Self {
        let mut scene = Self::racing(players);
        scene.solve("ann");
        scene
    }

    pub fn ready(mut self) -> Self {
        for seat in self.public().seats.iter().filter(|seat| !seat.host) {
            self.apply(&seat.id, Command::Ready);
        }
        self
    }

    pub fn started(self) -> Self {
        let mut scene = self.ready();
        let host = scene.host().unwrap();
        scene.apply(&host, Command::Start);
        scene
    }

    pub fn at(&mut self, now: u64) -> &mut Self {
        self.now = now;
        self
    }

    pub fn send(&mut self, who: &str, request: impl Into<Request>) -> Outcome {
        self.table.handle(who, request, self.now)
    }

    /// Sends a command that must take effect, and returns the names of its events.
    #[track_caller]
    pub fn apply(&mut self, who: &str, request: impl Into<Request>) -> Vec<&'static str> {
        let outcome = self.send(who, request);
        assert_eq!(outcome.result(), Ok(Accepted::Applied));
        names(outcome.events())
    }

    /// Sends a command that must be accepted and leave no trace.
    #[track_caller]
    pub fn ignored(&mut self, who: &str, request: impl Into<Request>) -> Accepted {
        self.without_effect(who, request.into()).result().unwrap()
    }

    /// Sends a command that must be refused and leave no trace.
    #[track_caller]
    pub fn refused(&mut self, who: &str, request: impl Into<Request>) -> RefusalKind {
        self.without_effect(who, request.into()).result().unwrap_err().kind()
    }

    #[track_caller]
    fn without_effect(&mut self, who: &str, request: Request) -> Outcome {
        self.tick();
        let before = self.table.save(self.now);
        let outcome = self.send(who, request);
        assert_eq!((outcome.events(), outcome.journal_entry()), (&[][..], None));
        assert_eq!(self.table.save(self.now), before);
        outcome
    }

    pub fn tick(&mut self) -> Vec<&'static str> {
        names(self.table.tick(self.now).events())
    }

    pub fn view(&mut self, who: &str) -> TableView {
        self.table.view(who, self.now)
    }

    pub fn public(&mut self) -> TableView {
        self.view("passer-by")
    }

    pub fn phase(&mut self) -> Phase {
        self.public().phase
    }

    #[track_caller]
    pub fn seat(&mut self, who: &str) -> SeatView {
        self.public().seats.into_iter().find(|seat| seat.id == who).unwrap()
    }

    pub fn seated(&mut self) -> Vec<String> {
        self.public().seats.iter().map(|seat| seat.id.to_string()).collect()
    }

    pub fn watching(&mut self) -> Vec<String> {
        self.public().watchers.iter().map(|watcher| watcher.id.to_string()).collect()
    }

    pub fn host(&mut self) -> Option<String> {
        self.public().seats.iter().find(|seat| seat.host).map(|seat| seat.id.to_string())
    }

    /// Wins, draws and losses.
    #[track_caller]
    pub fn score(&mut self, who: &str) -> (u32, u32, u32) {
        let view = self.public();
        let seated = view.seats.iter().map(|one| (&one.id, one.score));
        let mut all = seated.chain(view.watchers.iter().map(|one| (&one.id, one.score)));
        let (_, score) = all.find(|(id, _)| *id == who).unwrap();
        (score.wins, score.draws, score.losses)
    }

    /// Why the race ended, and each racer's placing in seat order.
    #[track_caller]
    pub fn ending(&mut self) -> (Ending, Vec<&'static str>) {
        let result = self.public().result.unwrap();
        (result.reason, result.standings.iter().map(|one| one.placing.name()).collect())
    }

    pub fn answers(&mut self) -> Vec<(Cell, Digit)> {
        answers(&self.public().puzzle().unwrap())
    }

    /// The right digit for the `nth` empty cell.
    pub fn right(&mut self, nth: usize) -> Move {
        let (cell, digit) = self.answers()[nth];
        Move::Pen(cell, digit)
    }

    pub fn wrong(&mut self, nth: usize) -> Move {
        let (cell, right) = self.answers()[nth];
        Move::Pen(cell, digit(usize::from(right.get() % 4) + 1))
    }

    /// Writes the answers that `who` lacks.
    pub fn solve(&mut self, who: &str) {
        let sheet = self.view(who).you.sheet.unwrap();
        for (cell, digit) in self.answers() {
            if sheet.cell(cell).unwrap().digit != Some(digit) {
                self.apply(who, Move::Pen(cell, digit));
            }
        }
    }
}

/// The empty cells, each with its digit in the solution.
pub fn answers(puzzle: &Puzzle) -> Vec<(Cell, Digit)> {
    let solution = puzzle.solve().unwrap();
    solution.digits().filter(|&(cell, _)| puzzle.givens().get(cell).is_none()).collect()
}

pub fn names(events: &[Envelope]) -> Vec<&'static str> {
    events.iter().map(|envelope| envelope.event().kind().name()).collect()
}

pub fn digit(value: usize) -> Digit {
    Digit::new(value as u8).unwrap()
}

pub fn unseat(who: &str) -> Command {
    Command::Unseat(who.parse().unwrap())
}

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn any_move(&mut self, size: usize) -> Move {
        let cell = Cell::new(self.below(size) as u8, self.below(size) as u8);
        let digit = digit(self.below(size) + 1);
        let (pen, pencil) = (Move::Pen(cell, digit), Move::Pencil(cell, digit));
        if self.one_in(5) {
            let cells = [cell, Cell::new(0, 0)].into_iter().collect();
            let rich = [Move::PenAll, Move::Centre, Move::Corner].map(|kind| kind(cells, digit));
            return self.pick(&rich);
        }
        self.pick(&[pen, pen, pen, pencil, pencil, Move::Erase(cell), Move::Undo, Move::Redo])
    }
}
