//! Dealing one puzzle.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::prelude::*;
use sudoku_engine::deal::{Pattern, Shape, Word};
use sudoku_engine::solve::Batch;
use sudoku_engine::{Deal, Grid, Level, Seed, Technique, Variant};

use crate::errors::{InvalidArgument, OrRaise, parse};
use crate::interrupt::{interruptible, tallied};
use crate::puzzle::Puzzle;

/// Most classic deals need fewer attempts than this, and take less time than starting a thread.
const BRIEF_ATTEMPTS: u64 = 100;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Options {
    level: Option<String>,
    variant: String,
    symmetry: String,
    givens: Option<(usize, usize)>,
    minimal: bool,
    needs: Option<String>,
    score: Option<(f64, f64)>,
    version: u32,
    attempts: Option<u64>,
    // Those that take a search of their own are there only if they were given.
    #[pyo3(default)]
    crafted: bool,
    #[pyo3(default)]
    key_steps: Option<usize>,
    #[pyo3(default)]
    path: Option<String>,
    #[pyo3(default)]
    pattern: Option<String>,
    #[pyo3(default)]
    sparse: bool,
    #[pyo3(default)]
    rating: Option<(f64, f64)>,
    #[pyo3(default)]
    word: Option<String>,
    #[pyo3(default)]
    word_in: Option<String>,
}

impl Options {
    fn word(&self) -> PyResult<Option<Word>> {
        let place = read(&self.word_in)?.unwrap_or_default();
        Ok(read::<Word>(&self.word)?.map(|word| word.placed(place)))
    }

    fn add_wishes(&self, dealer: sudoku_engine::Dealer) -> PyResult<sudoku_engine::Dealer> {
        use sudoku_engine::Dealer;
        let dealer = dealer.crafted(self.crafted).sparse(self.sparse);
        let dealer = self.key_steps.into_iter().fold(dealer, Dealer::key_steps);
        let dealer = read(&self.path)?.into_iter().fold(dealer, Dealer::path);
        let dealer = read::<Pattern>(&self.pattern)?.into_iter().fold(dealer, Dealer::pattern);
        let dealer = self.rating.iter().fold(dealer, |dealer, &(a, b)| dealer.rating(a..=b));
        Ok(self.word()?.into_iter().fold(dealer, Dealer::word))
    }

    /// Whether an attempt may take long.
    fn is_slow(&self) -> bool {
        let is_crafted = self.crafted || self.key_steps.is_some() || self.path.is_some();
        is_crafted || self.sparse || self.pattern.is_some() || self.rating.is_some()
    }
}

fn read<T: FromStr<Err: Display>>(text: &Option<String>) -> PyResult<Option<T>> {
    let value = text.as_deref().map(str::parse::<T>).transpose();
    value.map_err(|error| InvalidArgument::new_err(error.to_string()))
}

#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct Dealer {
    pub dealer: sudoku_engine::Dealer,
    /// Whether its attempts are all quick: classic, on the ladder, and with no score to reach.
    pub is_quick: bool,
    attempts: Option<u64>,
    word: Option<Word>,
}

#[pymethods]
impl Dealer {
    #[new]
    fn new(options: &Bound<'_, PyAny>) -> PyResult<Self> {
        let options: Options = options.extract()?;
        let variant: Variant = parse(&options.variant)?;
        let needs: Option<Technique> = options.needs.as_deref().map(parse).transpose()?;
        let score = options.score.map(|(least, most)| least..=most);
        let level = match (&options.level, needs, score.clone()) {
            (Some(level), ..) => parse(level)?,
            (None, Some(technique), _) => technique.level(),
            (None, None, Some(score)) => sudoku_engine::Dealer::for_score(score).level(),
            _ => match options.rating {
                Some((least, most)) => sudoku_engine::Dealer::for_rating(least..=most).level(),
                None => {
                    return Err(InvalidArgument::new_err(
                        "a deal takes a level, `needs`, `score` or `rating`",
                    ));
                }
            },
        };
        let mut dealer = options
            .add_wishes(sudoku_engine::Dealer::new(level))?
            .variant(variant)
            .symmetry(parse(&options.symmetry)?)
            .minimal(options.minimal)
            .version(options.version);
        if let Some((least, most)) = options.givens {
            dealer = dealer.givens(least..=most);
        }
        if let Some(technique) = needs {
            dealer = dealer.needs(technique);
        }
        if let Some(score) = score.clone() {
            dealer = dealer.score(score);
        }
        if let Some(attempts) = options.attempts {
            dealer = dealer.attempts(attempts);
        }
        dealer.check().or_raise()?;
        let is_quick = variant == Variant::CLASSIC
            && level != Level::Beyond
            && score.is_none()
            && !options.is_slow();
        Ok(Self { dealer, is_quick, attempts: options.attempts, word: options.word()? })
    }

    fn level(&self) -> &'static str {
        self.dealer.level().name()
    }

    fn letters(&self) -> Option<String> {
        self.word.as_ref().map(Word::letters)
    }

    fn word_cells(&self, solution: Vec<u8>) -> PyResult<Option<Vec<(u8, u8)>>> {
        let solution = Grid::from_values(solution).or_raise()?;
        let cells = self.word.as_ref().and_then(|word| word.cells_in(&solution));
        Ok(cells.map(|cells| cells.iter().map(|cell| (cell.row(), cell.column())).collect()))
    }

    fn deal_distinct(
        &self,
        py: Python<'_>,
        seed: &str,
        indices: (u64, u64),
        allow_equivalents: bool,
        threads: usize,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Vec<(u64, Puzzle)>> {
        let (seed, (start, count)) = (parse(seed)?, indices);
        let deals = tallied(py, progress.as_ref(), |cancel, tally| {
            let (batch, dealer) =
                (Batch::new().threads(threads), self.dealer.clone().cancelled_by(cancel));
            let deals = batch.deal_distinct(&dealer, seed, start, count);
            let deals = deals.allow_equivalents(allow_equivalents);
            deals.map(|deal| deal.inspect(|_| tally.add(1))).collect::<Result<Vec<_>, _>>()
        })?;
        Ok(deals
            .or_raise()?
            .into_iter()
            .map(|(at, deal)| (at, Puzzle(deal.into_puzzle())))
            .collect())
    }

    fn deal(&self, py: Python<'_>, seed: &str, index: u64) -> PyResult<Puzzle> {
        let seed = parse(seed)?;
        let deal = match self.deal_briefly(py, seed, index) {
            Some(deal) => Ok(deal),
            None => interruptible(py, |cancel| {
                self.dealer.clone().cancelled_by(cancel).deal(seed, index)
            })?,
        };
        deal.map(|deal| Puzzle(deal.into_puzzle())).or_raise()
    }
}

impl Dealer {
    /// More attempts never change a deal that succeeds with fewer, so a few can be tried here.
    fn deal_briefly(&self, py: Python<'_>, seed: Seed, index: u64) -> Option<Deal> {
        let attempts = self.attempts.map_or(BRIEF_ATTEMPTS, |most| most.min(BRIEF_ATTEMPTS));
        let deal = || self.dealer.clone().attempts(attempts).deal(seed, index);
        self.is_quick.then(|| py.detach(deal)).and_then(Result::ok)
    }
}

/// A seed's own text form, or that of a new one from the system.
#[pyfunction]
fn seed_text(seed: Option<&str>) -> PyResult<String> {
    Ok(seed.map_or_else(Seed::random, str::parse).or_raise()?.to_text())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("DEALER_VERSION", sudoku_engine::Dealer::VERSION)?;
    module.add("SHAPES", Vec::from_iter(Shape::ALL.iter().map(|shape| shape.name())))?;
    module.add_function(wrap_pyfunction!(seed_text, module)?)?;
    module.add_class::<Dealer>()
}
