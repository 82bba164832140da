//! Dealing one puzzle.

use pyo3::prelude::*;
use sudoku_engine::{Deal, Level, Seed, Technique, Variant};

use crate::errors::{InvalidArgument, OrRaise, parse};
use crate::interrupt::interruptible;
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
}

#[pyclass(frozen, module = "sudoku_rs._native")]
pub struct Dealer {
    pub dealer: sudoku_engine::Dealer,
    /// Whether its attempts are all quick: classic, on the ladder, and with no score to reach.
    pub is_quick: bool,
    attempts: Option<u64>,
}

#[pymethods]
impl Dealer {
    #[new]
    fn new(options: Options) -> PyResult<Self> {
        let variant: Variant = parse(&options.variant)?;
        let needs: Option<Technique> = options.needs.as_deref().map(parse).transpose()?;
        let score = options.score.map(|(least, most)| least..=most);
        let level = match (&options.level, needs, score.clone()) {
            (Some(level), ..) => parse(level)?,
            (None, Some(technique), _) => technique.level(),
            (None, None, Some(score)) => sudoku_engine::Dealer::for_score(score).level(),
            _ => return Err(InvalidArgument::new_err("a deal takes a level, `needs` or `score`")),
        };
        let mut dealer = sudoku_engine::Dealer::new(level)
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
        let is_quick = variant == Variant::CLASSIC && level != Level::Beyond && score.is_none();
        Ok(Self { dealer, is_quick, attempts: options.attempts })
    }

    fn level(&self) -> &'static str {
        self.dealer.level().name()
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
    module.add_function(wrap_pyfunction!(seed_text, module)?)?;
    module.add_class::<Dealer>()
}
