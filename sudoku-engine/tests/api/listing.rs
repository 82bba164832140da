const _: fn(Cell) -> board::Cell = |same| same;
const _: fn(CellSet) -> board::CellSet = |same| same;
const _: fn(Deal) -> deal::Deal = |same| same;
const _: fn(DealError) -> deal::DealError = |same| same;
const _: fn(Dealer) -> deal::Dealer = |same| same;
const _: fn(Digit) -> board::Digit = |same| same;
const _: fn(DigitSet) -> board::DigitSet = |same| same;
const _: fn(Grid) -> board::Grid = |same| same;
const _: fn(Level) -> logic::Level = |same| same;
const _: fn(Puzzle) -> board::Puzzle = |same| same;
const _: fn(RuleKind) -> board::RuleKind = |same| same;
const _: fn(Rules) -> board::Rules = |same| same;
item! { const fn call(bytes: [u8; 32]) -> Seed { Seed::from_bytes(bytes) } }
item! { fn call() -> Result<Seed, SeedError> { Seed::random() } }
item! { const fn call(this: Seed) -> [u8; 32] { Seed::to_bytes(this) } }
item! { fn call(this: Seed) -> String { Seed::to_text(this) } }
has! { [] Seed: Clone + Copy + Debug + Eq + From<u64> + FromStr<Err = SeedError> + Hash + PartialEq + Send + Sync }
item! { fn shape(it: &SeedError) { match it { SeedError::Syntax(f0) => { is::<String>(f0); } _ => {} } } }
item! { fn shape(it: &SeedError) { match it { SeedError::NoEntropy(f0) => { is::<String>(f0); } _ => {} } } }
has! { [] SeedError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
const _: fn(Symmetry) -> board::Symmetry = |same| same;
const _: fn(Technique) -> logic::Technique = |same| same;
has! { [] UnknownName: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
const _: fn(Variant) -> board::Variant = |same| same;
item! { const fn call(this: board::BoxShape) -> usize { board::BoxShape::columns(this) } }
item! { fn call(size: usize) -> Result<board::BoxShape, board::VariantError> { board::BoxShape::for_size(size) } }
item! { fn call(rows: usize, columns: usize) -> Result<board::BoxShape, board::VariantError> { board::BoxShape::new(rows, columns) } }
item! { const fn call(this: board::BoxShape) -> usize { board::BoxShape::rows(this) } }
item! { const fn call(this: board::BoxShape) -> usize { board::BoxShape::size(this) } }
has! { [] board::BoxShape: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync }
const _: u64 = board::Cage::MAX_PRODUCT;
item! { fn call(this: &board::Cage) -> &[board::Cell] { board::Cage::cells(this) } }
item! { fn call(cells: impl IntoIterator<Item = board::Cell>, target: board::CageTarget) -> board::Cage { board::Cage::new(cells, target) } }
item! { fn call(this: &board::Cage) -> board::CageTarget { board::Cage::target(this) } }
has! { [] board::Cage: Clone + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &board::CageTarget) { match it { board::CageTarget::Sum(f0) => { is::<u32>(f0); } _ => {} } } }
item! { fn shape(it: &board::CageTarget) { match it { board::CageTarget::Product(f0) => { is::<u64>(f0); } _ => {} } } }
item! { fn call(this: board::CageTarget) -> u64 { board::CageTarget::value(this) } }
has! { [] board::CageTarget: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync }
item! { const fn call(this: board::Cell) -> u8 { board::Cell::column(this) } }
item! { const fn call(this: board::Cell, size: usize) -> Option<usize> { board::Cell::index_in(this, size) } }
item! { const fn call(row: u8, column: u8) -> board::Cell { board::Cell::new(row, column) } }
item! { const fn call(this: board::Cell) -> u8 { board::Cell::row(this) } }
has! { [] board::Cell: Clone + Copy + Debug + Display + Eq + From<(u8, u8)> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
const _: board::CellSet = board::CellSet::EMPTY;
item! { fn call(this: &board::CellSet, cell: board::Cell) -> bool { board::CellSet::contains(this, cell) } }
item! { fn call(this: board::CellSet, other: board::CellSet) -> board::CellSet { board::CellSet::difference(this, other) } }
item! { fn call(this: &mut board::CellSet, cell: board::Cell) { board::CellSet::insert(this, cell) } }
item! { fn call(this: board::CellSet, other: board::CellSet) -> board::CellSet { board::CellSet::intersection(this, other) } }
item! { fn call<'s>(this: &'s board::CellSet, other: &board::CellSet) -> bool { board::CellSet::is_disjoint(this, other) } }
item! { fn call(this: &board::CellSet) -> bool { board::CellSet::is_empty(this) } }
item! { fn call<'s>(this: &'s board::CellSet, other: &board::CellSet) -> bool { board::CellSet::is_subset(this, other) } }
item! { fn call(this: &board::CellSet) -> board::Cells { board::CellSet::iter(this) } }
item! { fn call(this: &board::CellSet) -> usize { board::CellSet::len(this) } }
item! { fn call(this: &mut board::CellSet, cell: board::Cell) { board::CellSet::remove(this, cell) } }
item! { fn call(this: board::CellSet, other: board::CellSet) -> board::CellSet { board::CellSet::union(this, other) } }
has! { [] &board::CellSet: IntoIterator<Item = board::Cell, IntoIter = board::Cells> }
has! { [] board::CellSet: Clone + Copy + Debug + Default + Eq + Extend<board::Cell> + From<board::Cell> + FromIterator<board::Cell> + Hash + IntoIterator<Item = board::Cell, IntoIter = board::Cells> + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> + std::ops::BitAnd<Output = board::CellSet> + std::ops::BitAndAssign + std::ops::BitOr<Output = board::CellSet> + std::ops::BitOrAssign + std::ops::Sub<Output = board::CellSet> + std::ops::SubAssign }
has! { [] board::Cells: Clone + Debug + ExactSizeIterator + Iterator<Item = board::Cell> + Send + Sync }
item! { fn shape(it: &board::Clash) { match it { board::Clash { first, second, digit, .. } => { is::<board::Cell>(first); is::<board::Cell>(second); is::<board::Digit>(digit); } _ => {} } } }
has! { [] board::Clash: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + Send + Sync + std::error::Error }
item! { fn call(symbol: char) -> Option<board::Digit> { board::Digit::from_char(symbol) } }
item! { const fn call(this: board::Digit) -> u8 { board::Digit::get(this) } }
item! { const fn call(value: u8) -> Option<board::Digit> { board::Digit::new(value) } }
item! { const fn call(this: board::Digit) -> char { board::Digit::to_char(this) } }
has! { [] board::Digit: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] u8: From<board::Digit> }
const _: board::DigitSet = board::DigitSet::EMPTY;
item! { const fn call(this: board::DigitSet) -> u32 { board::DigitSet::bits(this) } }
item! { const fn call(this: board::DigitSet, digit: board::Digit) -> bool { board::DigitSet::contains(this, digit) } }
item! { const fn call(this: board::DigitSet, other: board::DigitSet) -> board::DigitSet { board::DigitSet::difference(this, other) } }
item! { const fn call(bits: u32) -> board::DigitSet { board::DigitSet::from_bits(bits) } }
item! { const fn call(size: usize) -> board::DigitSet { board::DigitSet::full(size) } }
item! { const fn call(this: &mut board::DigitSet, digit: board::Digit) { board::DigitSet::insert(this, digit) } }
item! { const fn call(this: board::DigitSet, other: board::DigitSet) -> board::DigitSet { board::DigitSet::intersection(this, other) } }
item! { const fn call(this: board::DigitSet) -> bool { board::DigitSet::is_empty(this) } }
item! { const fn call(this: board::DigitSet, other: board::DigitSet) -> bool { board::DigitSet::is_subset(this, other) } }
item! { const fn call(this: board::DigitSet) -> board::Digits { board::DigitSet::iter(this) } }
item! { const fn call(this: board::DigitSet) -> usize { board::DigitSet::len(this) } }
item! { const fn call(this: &mut board::DigitSet, digit: board::Digit) { board::DigitSet::remove(this, digit) } }
item! { const fn call(this: board::DigitSet) -> Option<board::Digit> { board::DigitSet::single(this) } }
item! { const fn call(this: board::DigitSet, other: board::DigitSet) -> board::DigitSet { board::DigitSet::union(this, other) } }
has! { [] &board::DigitSet: IntoIterator<Item = board::Digit, IntoIter = board::Digits> }
has! { [] board::DigitSet: Clone + Copy + Debug + Default + Display + Eq + Extend<board::Digit> + From<board::Digit> + FromIterator<board::Digit> + Hash + IntoIterator<Item = board::Digit, IntoIter = board::Digits> + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> + std::ops::BitAnd<Output = board::DigitSet> + std::ops::BitAndAssign + std::ops::BitOr<Output = board::DigitSet> + std::ops::BitOrAssign + std::ops::Sub<Output = board::DigitSet> + std::ops::SubAssign }
has! { [] board::Digits: Clone + Debug + ExactSizeIterator + Iterator<Item = board::Digit> + Send + Sync }
item! { fn call(this: &board::Grid) -> impl Iterator<Item = (board::Cell, board::Digit)> + '_ { board::Grid::digits(this) } }
item! { fn call(this: &board::Grid) -> usize { board::Grid::filled(this) } }
item! { fn call(values: impl Into<Vec<u8>>) -> Result<board::Grid, board::GridError> { board::Grid::from_values(values) } }
item! { fn call(this: &board::Grid, cell: board::Cell) -> Option<board::Digit> { board::Grid::get(this, cell) } }
item! { fn call(this: &board::Grid) -> bool { board::Grid::is_full(this) } }
item! { fn call(this: &mut board::Grid, cell: board::Cell, digit: Option<board::Digit>) -> Result<(), board::GridError> { board::Grid::set(this, cell, digit) } }
item! { fn call(this: &board::Grid) -> usize { board::Grid::size(this) } }
item! { fn call(this: &board::Grid) -> &[u8] { board::Grid::values(this) } }
has! { [] board::Grid: Clone + Debug + Display + Eq + FromStr<Err = board::GridError> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &board::GridError) { match it { board::GridError::Length(f0) => { is::<usize>(f0); } _ => {} } } }
item! { fn shape(it: &board::GridError) { match it { board::GridError::Symbol { position, symbol, .. } => { is::<usize>(position); is::<char>(symbol); } _ => {} } } }
item! { fn shape(it: &board::GridError) { match it { board::GridError::Digit { cell, value, size, .. } => { is::<board::Cell>(cell); is::<u8>(value); is::<usize>(size); } _ => {} } } }
item! { fn shape(it: &board::GridError) { match it { board::GridError::OffGrid { cell, size, .. } => { is::<board::Cell>(cell); is::<usize>(size); } _ => {} } } }
has! { [] board::GridError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
item! { fn call(this: &board::House) -> &board::CellSet { board::House::cells(this) } }
item! { fn call(this: &board::House, cell: board::Cell) -> bool { board::House::contains(this, cell) } }
item! { fn call(this: &board::House) -> board::HouseKind { board::House::kind(this) } }
item! { fn call(this: &board::House) -> usize { board::House::number(this) } }
has! { [] board::House: Clone + Debug + Display + Eq + Hash + PartialEq + Send + Sync }
item! { fn shape(it: &board::HouseKind) { match it { board::HouseKind::Row => { } _ => {} } } }
item! { fn shape(it: &board::HouseKind) { match it { board::HouseKind::Column => { } _ => {} } } }
item! { fn shape(it: &board::HouseKind) { match it { board::HouseKind::Box => { } _ => {} } } }
item! { fn shape(it: &board::HouseKind) { match it { board::HouseKind::Region => { } _ => {} } } }
item! { fn shape(it: &board::HouseKind) { match it { board::HouseKind::Diagonal => { } _ => {} } } }
item! { fn shape(it: &board::HouseKind) { match it { board::HouseKind::Window => { } _ => {} } } }
item! { fn shape(it: &board::HouseKind) { match it { board::HouseKind::ColourGroup => { } _ => {} } } }
item! { fn shape(it: &board::HouseKind) { match it { board::HouseKind::Extra => { } _ => {} } } }
item! { fn shape(it: &board::HouseKind) { match it { board::HouseKind::Implied => { } _ => {} } } }
const _: &'static [board::HouseKind] = board::HouseKind::ALL;
item! { const fn call(this: board::HouseKind) -> &'static str { board::HouseKind::name(this) } }
has! { [] board::HouseKind: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &board::Limit) { match it { board::Limit::Odd => { } _ => {} } } }
item! { fn shape(it: &board::Limit) { match it { board::Limit::Even => { } _ => {} } } }
item! { fn shape(it: &board::Limit) { match it { board::Limit::Digits(f0) => { is::<board::DigitSet>(f0); } _ => {} } } }
item! { fn shape(it: &board::Limit) { match it { board::Limit::Segments(f0) => { is::<board::Segments>(f0); } _ => {} } } }
item! { fn call(this: board::Limit, size: usize) -> board::DigitSet { board::Limit::allowed(this, size) } }
has! { [] board::Limit: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync }
const _: usize = board::MAX_SIZE;
const _: usize = board::MIN_SIZE;
const _: usize = board::Puzzle::MAX_JSON_BYTES;
item! { fn call(this: &board::Puzzle) -> Option<&[u8; 81]> { board::Puzzle::as_classic_row(this) } }
item! { fn call(this: &board::Puzzle) -> Option<board::Clash> { board::Puzzle::clash(this) } }
item! { fn call(json: &str) -> Result<board::Puzzle, board::PuzzleError> { board::Puzzle::from_json(json) } }
item! { fn call(this: &board::Puzzle) -> &board::Grid { board::Puzzle::givens(this) } }
item! { fn call(rules: board::Rules, givens: board::Grid) -> Result<board::Puzzle, board::PuzzleError> { board::Puzzle::new(rules, givens) } }
item! { fn call(givens: board::Grid) -> Result<board::Puzzle, board::PuzzleError> { board::Puzzle::plain(givens) } }
item! { fn call(this: &board::Puzzle) -> &board::Rules { board::Puzzle::rules(this) } }
item! { fn call(this: &board::Puzzle) -> usize { board::Puzzle::size(this) } }
item! { fn call(this: &board::Puzzle) -> String { board::Puzzle::to_json(this) } }
item! { fn call(this: &board::Puzzle) -> String { board::Puzzle::to_text(this) } }
item! { fn call(this: &board::Puzzle) -> board::Variant { board::Puzzle::variant(this) } }
item! { fn call(this: &board::Puzzle) -> Result<logic::Explanation, solve::SolveError> { board::Puzzle::explain(this) } }
item! { fn call(this: &board::Puzzle, techniques: logic::TechniqueSet) -> Result<logic::Explanation, solve::SolveError> { board::Puzzle::explain_with(this, techniques) } }
item! { fn call(this: &board::Puzzle) -> Result<logic::Level, solve::SolveError> { board::Puzzle::grade(this) } }
item! { fn call(this: &board::Puzzle, technique: logic::Technique) -> Result<bool, solve::SolveError> { board::Puzzle::needs(this, technique) } }
item! { fn call(this: &board::Puzzle) -> Result<logic::Score, logic::ScoreError> { board::Puzzle::score(this) } }
item! { fn call(this: &board::Puzzle, version: logic::ScoreVersion) -> Result<logic::Score, logic::ScoreError> { board::Puzzle::score_with(this, version) } }
item! { fn call(this: &board::Puzzle, limit: u64) -> Result<solve::Count, solve::Stopped> { board::Puzzle::count_solutions(this, limit) } }
item! { fn call(this: &board::Puzzle) -> solve::Solutions { board::Puzzle::solutions(this) } }
item! { fn call(this: &board::Puzzle) -> Result<board::Grid, solve::SolveError> { board::Puzzle::solve(this) } }
item! { fn call(this: &board::Puzzle) -> Result<solve::Verdict, solve::Stopped> { board::Puzzle::verdict(this) } }
item! { fn call(this: &board::Puzzle) -> Result<board::Puzzle, transform::NotClassic> { board::Puzzle::canonical(this) } }
item! { fn call(this: &board::Puzzle, seed: Seed, index: u64) -> board::Puzzle { board::Puzzle::random_equivalent(this, seed, index) } }
item! { fn call(this: &board::Puzzle) -> Result<bool, solve::SolveError> { board::Puzzle::is_minimal(this) } }
item! { fn call(this: &board::Puzzle) -> Result<board::Puzzle, transform::MinimiseError> { board::Puzzle::minimise(this) } }
item! { fn call(this: &board::Puzzle) -> board::Symmetry { board::Puzzle::symmetry(this) } }
has! { [] board::Puzzle: Clone + Debug + Display + Eq + From<board::Rules> + FromStr<Err = board::PuzzleError> + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &board::PuzzleError) { match it { board::PuzzleError::Grid(f0) => { is::<board::GridError>(f0); } _ => {} } } }
item! { fn shape(it: &board::PuzzleError) { match it { board::PuzzleError::Variant(f0) => { is::<board::VariantError>(f0); } _ => {} } } }
item! { fn shape(it: &board::PuzzleError) { match it { board::PuzzleError::Size { givens, rules, .. } => { is::<usize>(givens); is::<usize>(rules); } _ => {} } } }
item! { fn shape(it: &board::PuzzleError) { match it { board::PuzzleError::Json(f0) => { is::<String>(f0); } _ => {} } } }
has! { [] board::PuzzleError: Clone + Debug + Display + Eq + From<board::GridError> + From<board::VariantError> + PartialEq + Send + Sync + std::error::Error }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Jigsaw => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Diagonal => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Windows => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::ColourGroups => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::ExtraHouses => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Killer => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Product => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Consecutive => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::OddEven => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::PencilMarks => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Segments => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::MagicSquare => { } _ => {} } } }
const _: &'static [board::RuleKind] = board::RuleKind::ALL;
item! { const fn call(this: board::RuleKind) -> &'static str { board::RuleKind::name(this) } }
has! { [] board::RuleKind: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn call<'s>(this: &'s board::Rules, grid: &board::Grid) -> board::CellSet { board::Rules::clashes(this, grid) } }
item! { fn call<'s>(this: &'s board::Rules, grid: &board::Grid) -> bool { board::Rules::is_solved_by(this, grid) } }
item! { fn call(this: &board::Rules, cell: board::Cell) -> board::DigitSet { board::Rules::allowed(this, cell) } }
item! { fn call(variant: board::Variant) -> board::RulesBuilder { board::Rules::builder(variant) } }
item! { fn call(this: &board::Rules) -> &[board::Cage] { board::Rules::cages(this) } }
item! { fn call(this: &board::Rules) -> impl Iterator<Item = board::Cell> + Clone + use<> { board::Rules::cells(this) } }
item! { fn call() -> board::Rules { board::Rules::classic() } }
item! { fn call(this: &board::Rules) -> &[(board::Cell, board::Cell)] { board::Rules::consecutive_marks(this) } }
item! { fn call(this: &board::Rules) -> &[board::House] { board::Rules::houses(this) } }
item! { fn call(this: &board::Rules) -> &[board::House] { board::Rules::implied_houses(this) } }
item! { fn call(this: &board::Rules) -> bool { board::Rules::is_classic(this) } }
item! { fn call(this: &board::Rules) -> &[(board::Cell, board::Limit)] { board::Rules::limits(this) } }
item! { fn call(this: &board::Rules) -> Option<board::Cell> { board::Rules::magic_square(this) } }
item! { fn call(this: &board::Rules, cell: board::Cell) -> board::CellSet { board::Rules::peers(this, cell) } }
item! { fn call(shape: board::BoxShape) -> board::Rules { board::Rules::plain(shape) } }
item! { fn call(this: &board::Rules) -> &[u8] { board::Rules::regions(this) } }
item! { fn call(this: &board::Rules) -> usize { board::Rules::size(this) } }
item! { fn call(this: &board::Rules) -> board::RulesBuilder { board::Rules::to_builder(this) } }
item! { fn call(this: &board::Rules) -> board::Variant { board::Rules::variant(this) } }
has! { [] board::Rules: Clone + Debug + Eq + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
const _: usize = board::RulesBuilder::MAX_CAGES;
const _: usize = board::RulesBuilder::MAX_HOUSES;
const _: usize = board::RulesBuilder::MAX_LIMITS;
item! { fn call(this: board::RulesBuilder) -> Result<board::Rules, board::RulesError> { board::RulesBuilder::build(this) } }
item! { fn call(this: board::RulesBuilder, cage: board::Cage) -> board::RulesBuilder { board::RulesBuilder::cage(this, cage) } }
item! { fn call(this: board::RulesBuilder, a: board::Cell, b: board::Cell) -> board::RulesBuilder { board::RulesBuilder::consecutive(this, a, b) } }
item! { fn call(this: board::RulesBuilder, cells: impl IntoIterator<Item = board::Cell>) -> board::RulesBuilder { board::RulesBuilder::house(this, cells) } }
item! { fn call(this: board::RulesBuilder, cell: board::Cell, limit: board::Limit) -> board::RulesBuilder { board::RulesBuilder::limit(this, cell, limit) } }
item! { fn call(this: board::RulesBuilder, top_left: board::Cell) -> board::RulesBuilder { board::RulesBuilder::magic_square(this, top_left) } }
item! { fn call(this: board::RulesBuilder, region_of_cell: impl Into<Vec<u8>>) -> board::RulesBuilder { board::RulesBuilder::regions(this, region_of_cell) } }
has! { [] board::RulesBuilder: Clone + Debug + Eq + Hash + PartialEq + Send + Sync }
item! { fn shape(it: &board::RulesError) { match it { board::RulesError::Variant(f0) => { is::<board::VariantError>(f0); } _ => {} } } }
item! { fn shape(it: &board::RulesError) { match it { board::RulesError::MissingLayout(f0) => { is::<board::RuleKind>(f0); } _ => {} } } }
item! { fn shape(it: &board::RulesError) { match it { board::RulesError::OffGrid { cell, part, size, .. } => { is::<board::Cell>(cell); is::<String>(part); is::<usize>(size); } _ => {} } } }
item! { fn shape(it: &board::RulesError) { match it { board::RulesError::RepeatedCell { cell, part, .. } => { is::<board::Cell>(cell); is::<String>(part); } _ => {} } } }
item! { fn shape(it: &board::RulesError) { match it { board::RulesError::RegionMap { cells, expected, .. } => { is::<usize>(cells); is::<usize>(expected); } _ => {} } } }
item! { fn shape(it: &board::RulesError) { match it { board::RulesError::PartSize { part, cells, size, .. } => { is::<String>(part); is::<usize>(cells); is::<usize>(size); } _ => {} } } }
item! { fn shape(it: &board::RulesError) { match it { board::RulesError::CageTarget { cage, target, least, most, .. } => { is::<usize>(cage); is::<u64>(target); is::<u64>(least); is::<u64>(most); } _ => {} } } }
item! { fn shape(it: &board::RulesError) { match it { board::RulesError::NotNeighbours(f0, f1) => { is::<board::Cell>(f0); is::<board::Cell>(f1); } _ => {} } } }
item! { fn shape(it: &board::RulesError) { match it { board::RulesError::LimitDigit { cell, digit, size, .. } => { is::<board::Cell>(cell); is::<board::Digit>(digit); is::<usize>(size); } _ => {} } } }
item! { fn shape(it: &board::RulesError) { match it { board::RulesError::SegmentLetters(f0) => { is::<String>(f0); } _ => {} } } }
item! { fn shape(it: &board::RulesError) { match it { board::RulesError::TooMany { what, limit, .. } => { is::<&'static str>(what); is::<usize>(limit); } _ => {} } } }
has! { [] board::RulesError: Clone + Debug + Display + Eq + From<board::VariantError> + PartialEq + Send + Sync + std::error::Error }
item! { const fn call(this: board::Segments) -> u8 { board::Segments::bits(this) } }
item! { const fn call(bits: u8) -> board::Segments { board::Segments::from_bits(bits) } }
item! { fn call(digit: board::Digit) -> Option<board::Segments> { board::Segments::of(digit) } }
has! { [] board::Segments: Clone + Copy + Debug + Display + Eq + FromStr<Err = board::RulesError> + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &board::Symmetry) { match it { board::Symmetry::None => { } _ => {} } } }
item! { fn shape(it: &board::Symmetry) { match it { board::Symmetry::Rotate180 => { } _ => {} } } }
item! { fn shape(it: &board::Symmetry) { match it { board::Symmetry::Rotate90 => { } _ => {} } } }
item! { fn shape(it: &board::Symmetry) { match it { board::Symmetry::Horizontal => { } _ => {} } } }
item! { fn shape(it: &board::Symmetry) { match it { board::Symmetry::Vertical => { } _ => {} } } }
item! { fn shape(it: &board::Symmetry) { match it { board::Symmetry::Diagonal => { } _ => {} } } }
item! { fn shape(it: &board::Symmetry) { match it { board::Symmetry::AntiDiagonal => { } _ => {} } } }
item! { fn shape(it: &board::Symmetry) { match it { board::Symmetry::BothAxes => { } _ => {} } } }
item! { fn shape(it: &board::Symmetry) { match it { board::Symmetry::BothDiagonals => { } _ => {} } } }
item! { fn shape(it: &board::Symmetry) { match it { board::Symmetry::Full => { } _ => {} } } }
const _: &'static [board::Symmetry] = board::Symmetry::ALL;
item! { const fn call(this: board::Symmetry) -> &'static str { board::Symmetry::name(this) } }
item! { fn call(this: board::Symmetry, grid: &board::Grid) -> bool { board::Symmetry::holds_for(this, grid) } }
has! { [] board::Symmetry: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
const _: board::Variant = board::Variant::CLASSIC;
item! { const fn call(this: board::Variant) -> Option<board::BoxShape> { board::Variant::box_shape(this) } }
item! { const fn call(shape: board::BoxShape) -> board::Variant { board::Variant::boxed(shape) } }
item! { const fn call(this: board::Variant, rule: board::RuleKind) -> bool { board::Variant::has(this, rule) } }
item! { const fn call(this: board::Variant) -> bool { board::Variant::is_plain(this) } }
item! { fn call(size: usize) -> Result<board::Variant, board::VariantError> { board::Variant::jigsaw(size) } }
item! { fn call(size: usize) -> Result<board::Variant, board::VariantError> { board::Variant::new(size) } }
item! { fn call(this: board::Variant) -> impl Iterator<Item = board::RuleKind> + Clone { board::Variant::rules(this) } }
item! { const fn call(this: board::Variant) -> usize { board::Variant::size(this) } }
item! { fn call(this: board::Variant, rule: board::RuleKind) -> Result<board::Variant, board::VariantError> { board::Variant::with(this, rule) } }
has! { [] board::Variant: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = board::VariantError> + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &board::VariantError) { match it { board::VariantError::Size(f0) => { is::<usize>(f0); } _ => {} } } }
item! { fn shape(it: &board::VariantError) { match it { board::VariantError::Box { rows, columns, .. } => { is::<usize>(rows); is::<usize>(columns); } _ => {} } } }
item! { fn shape(it: &board::VariantError) { match it { board::VariantError::NoBoxes(f0) => { is::<usize>(f0); } _ => {} } } }
item! { fn shape(it: &board::VariantError) { match it { board::VariantError::RuleAtSize { rule, size, .. } => { is::<board::RuleKind>(rule); is::<usize>(size); } _ => {} } } }
item! { fn shape(it: &board::VariantError) { match it { board::VariantError::Syntax(f0) => { is::<String>(f0); } _ => {} } } }
item! { fn shape(it: &board::VariantError) { match it { board::VariantError::UnknownRule(f0) => { is::<UnknownName>(f0); } _ => {} } } }
has! { [] board::VariantError: Clone + Debug + Display + Eq + From<UnknownName> + PartialEq + Send + Sync + std::error::Error }
item! { fn call(this: deal::Deal) -> board::Puzzle { deal::Deal::into_puzzle(this) } }
item! { fn call(this: &deal::Deal) -> &board::Puzzle { deal::Deal::puzzle(this) } }
item! { fn call(this: &deal::Deal) -> &board::Grid { deal::Deal::solution(this) } }
has! { [] deal::Deal: Clone + Debug + Eq + PartialEq + Send + Sync }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::UnknownVersion(f0) => { is::<u32>(f0); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::RulesConflict(f0) => { is::<board::Variant>(f0); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::LevelOutOfReach { variant, level, hardest, .. } => { is::<board::Variant>(variant); is::<logic::Level>(level); is::<logic::Level>(hardest); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::TechniqueAboveLevel { technique, level, .. } => { is::<logic::Technique>(technique); is::<logic::Level>(level); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::TechniqueNotInVariant { technique, variant, .. } => { is::<logic::Technique>(technique); is::<board::Variant>(variant); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::TechniqueBelowBeyond(f0) => { is::<logic::Technique>(f0); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::ScoreNotInVariant(f0) => { is::<board::Variant>(f0); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::ScoreOutOfReach { level, asked, dealt, .. } => { is::<logic::Level>(level); is::<String>(asked); is::<String>(dealt); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::GivensOutOfReach { variant, least, most, smallest, largest, .. } => { is::<board::Variant>(variant); is::<usize>(least); is::<usize>(most); is::<usize>(smallest); is::<usize>(largest); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::GivensAgainstSymmetry { symmetry, least, most, .. } => { is::<board::Symmetry>(symmetry); is::<usize>(least); is::<usize>(most); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::NoGrid { variant, attempts, .. } => { is::<board::Variant>(variant); is::<u64>(attempts); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::AttemptsSpent { variant, level, attempts, .. } => { is::<board::Variant>(variant); is::<logic::Level>(level); is::<u64>(attempts); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::Stopped(f0) => { is::<solve::Stopped>(f0); } _ => {} } } }
has! { [] deal::DealError: Clone + Debug + Display + Eq + From<solve::Stopped> + PartialEq + Send + Sync + std::error::Error }
const _: u32 = deal::Dealer::VERSION;
item! { fn call(this: deal::Dealer, attempts: u64) -> deal::Dealer { deal::Dealer::attempts(this, attempts) } }
item! { fn call(this: deal::Dealer, cancel: &solve::Cancel) -> deal::Dealer { deal::Dealer::cancelled_by(this, cancel) } }
item! { fn call(this: &deal::Dealer) -> Result<(), deal::DealError> { deal::Dealer::check(this) } }
item! { fn call(this: &deal::Dealer, seed: Seed, index: u64) -> Result<deal::Deal, deal::DealError> { deal::Dealer::deal(this, seed, index) } }
item! { fn call(range: impl std::ops::RangeBounds<f64>) -> deal::Dealer { deal::Dealer::for_score(range) } }
item! { fn call(this: deal::Dealer, range: impl std::ops::RangeBounds<usize>) -> deal::Dealer { deal::Dealer::givens(this, range) } }
item! { fn call(this: &deal::Dealer) -> logic::Level { deal::Dealer::level(this) } }
item! { fn call(this: deal::Dealer, minimal: bool) -> deal::Dealer { deal::Dealer::minimal(this, minimal) } }
item! { fn call(this: deal::Dealer, technique: logic::Technique) -> deal::Dealer { deal::Dealer::needs(this, technique) } }
item! { fn call(level: logic::Level) -> deal::Dealer { deal::Dealer::new(level) } }
item! { fn call(this: deal::Dealer, range: impl std::ops::RangeBounds<f64>) -> deal::Dealer { deal::Dealer::score(this, range) } }
item! { fn call(this: deal::Dealer, symmetry: board::Symmetry) -> deal::Dealer { deal::Dealer::symmetry(this, symmetry) } }
item! { fn call(this: deal::Dealer, variant: board::Variant) -> deal::Dealer { deal::Dealer::variant(this, variant) } }
item! { fn call(this: deal::Dealer, version: u32) -> deal::Dealer { deal::Dealer::version(this, version) } }
has! { [] deal::Dealer: Clone + Debug + Send + Sync }
item! { fn shape(it: &format::Field) { match it { format::Field::Title => { } _ => {} } } }
item! { fn shape(it: &format::Field) { match it { format::Field::Author => { } _ => {} } } }
item! { fn shape(it: &format::Field) { match it { format::Field::Description => { } _ => {} } } }
item! { fn shape(it: &format::Field) { match it { format::Field::Comment => { } _ => {} } } }
item! { fn shape(it: &format::Field) { match it { format::Field::Date => { } _ => {} } } }
item! { fn shape(it: &format::Field) { match it { format::Field::Source => { } _ => {} } } }
item! { fn shape(it: &format::Field) { match it { format::Field::Url => { } _ => {} } } }
item! { fn shape(it: &format::Field) { match it { format::Field::Level => { } _ => {} } } }
item! { fn shape(it: &format::Field) { match it { format::Field::Rating => { } _ => {} } } }
item! { fn shape(it: &format::Field) { match it { format::Field::Id => { } _ => {} } } }
const _: &'static [format::Field] = format::Field::ALL;
item! { const fn call(this: format::Field) -> &'static str { format::Field::name(this) } }
has! { [] format::Field: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &format::Format) { match it { format::Format::Lines => { } _ => {} } } }
item! { fn shape(it: &format::Format) { match it { format::Format::Grid => { } _ => {} } } }
item! { fn shape(it: &format::Format) { match it { format::Format::PencilMarks => { } _ => {} } } }
item! { fn shape(it: &format::Format) { match it { format::Format::Sukaku => { } _ => {} } } }
item! { fn shape(it: &format::Format) { match it { format::Format::Sdk => { } _ => {} } } }
item! { fn shape(it: &format::Format) { match it { format::Format::Sdm => { } _ => {} } } }
item! { fn shape(it: &format::Format) { match it { format::Format::Sdx => { } _ => {} } } }
item! { fn shape(it: &format::Format) { match it { format::Format::Ss => { } _ => {} } } }
item! { fn shape(it: &format::Format) { match it { format::Format::OpenSudoku => { } _ => {} } } }
item! { fn shape(it: &format::Format) { match it { format::Format::Csv => { } _ => {} } } }
item! { fn shape(it: &format::Format) { match it { format::Format::Json => { } _ => {} } } }
item! { fn shape(it: &format::Format) { match it { format::Format::JsonLines => { } _ => {} } } }
item! { fn shape(it: &format::Format) { match it { format::Format::Solo => { } _ => {} } } }
const _: &'static [format::Format] = format::Format::ALL;
item! { const fn call(this: format::Format) -> &'static str { format::Format::name(this) } }
has! { [] format::Format: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
const _: usize = format::MAX_NESTING;
const _: usize = format::MAX_RECORD_BYTES;
item! { fn shape(it: &format::ProgressError) { match it { format::ProgressError::Solve(f0) => { is::<solve::SolveError>(f0); } _ => {} } } }
item! { fn shape(it: &format::ProgressError) { match it { format::ProgressError::WrongDigit(f0) => { is::<board::Cell>(f0); } _ => {} } } }
item! { fn shape(it: &format::ProgressError) { match it { format::ProgressError::MissingCandidate(f0) => { is::<board::Cell>(f0); } _ => {} } } }
has! { [] format::ProgressError: Clone + Copy + Debug + Display + Eq + From<solve::SolveError> + PartialEq + Send + Sync + std::error::Error }
item! { fn call(this: &format::ReadError) -> &str { format::ReadError::cause(this) } }
item! { fn call(this: &format::ReadError) -> format::ReadErrorKind { format::ReadError::kind(this) } }
item! { fn call(this: &format::ReadError) -> u64 { format::ReadError::line(this) } }
has! { [] format::ReadError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
item! { fn shape(it: &format::ReadErrorKind) { match it { format::ReadErrorKind::Damaged => { } _ => {} } } }
item! { fn shape(it: &format::ReadErrorKind) { match it { format::ReadErrorKind::Ambiguous => { } _ => {} } } }
item! { fn shape(it: &format::ReadErrorKind) { match it { format::ReadErrorKind::Unsupported => { } _ => {} } } }
item! { fn shape(it: &format::ReadErrorKind) { match it { format::ReadErrorKind::TooLarge => { } _ => {} } } }
item! { fn shape(it: &format::ReadErrorKind) { match it { format::ReadErrorKind::Io => { } _ => {} } } }
const _: &'static [format::ReadErrorKind] = format::ReadErrorKind::ALL;
item! { const fn call(this: format::ReadErrorKind) -> &'static str { format::ReadErrorKind::name(this) } }
has! { [] format::ReadErrorKind: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn call<R: std::io::Read>(this: &format::Reader<R>) -> u64 { format::Reader::bytes_passed(this) } }
item! { fn call<R: std::io::Read>(this: format::Reader<R>, name: &str) -> format::Reader<R> { format::Reader::column(this, name) } }
item! { fn call<R: std::io::Read>(this: format::Reader<R>, format: format::Format) -> format::Reader<R> { format::Reader::format(this, format) } }
item! { fn call<R: std::io::Read>(this: format::Reader<R>, live: bool) -> format::Reader<R> { format::Reader::live(this, live) } }
item! { fn call<R: std::io::Read>(input: R) -> format::Reader<R> { format::Reader::new(input) } }
item! { fn call<R: std::io::Read>(this: &mut format::Reader<R>) -> Option<Result<format::Record, format::ReadError>> { format::Reader::next_ready(this) } }
item! { fn call<'s, R: std::io::Read>(this: &'s mut format::Reader<R>, rows: &mut Vec<[u8; 81]>, most: usize) -> usize { format::Reader::read_rows(this, rows, most) } }
item! { fn call<R: std::io::Read>(this: format::Reader<R>, rules: board::Rules) -> format::Reader<R> { format::Reader::rules(this, rules) } }
item! { fn call<R: std::io::Read>(this: format::Reader<R>, variant: board::Variant) -> Result<format::Reader<R>, board::RulesError> { format::Reader::variant(this, variant) } }
has! { [<R: Debug>] format::Reader<R>: Debug }
has! { [<R: Send>] format::Reader<R>: Send }
has! { [<R: Sync>] format::Reader<R>: Sync }
has! { [<R: std::io::Read>] format::Reader<R>: Iterator<Item = Result<format::Record, format::ReadError>> }
item! { fn call(this: &format::Record) -> Option<&[board::DigitSet]> { format::Record::candidates(this) } }
item! { fn call(this: &format::Record) -> board::Grid { format::Record::digits(this) } }
item! { fn call(this: &format::Record, field: format::Field) -> Option<&str> { format::Record::field(this, field) } }
item! { fn call(this: &format::Record) -> impl Iterator<Item = (format::Field, &str)> { format::Record::fields(this) } }
item! { fn call(this: format::Record) -> board::Puzzle { format::Record::into_puzzle(this) } }
item! { fn call(this: &format::Record) -> Option<u64> { format::Record::line(this) } }
item! { fn call(puzzle: board::Puzzle) -> format::Record { format::Record::new(puzzle) } }
item! { fn call<'s>(this: &'s format::Record, solver: &solve::Solver) -> Result<logic::Position, format::ProgressError> { format::Record::position(this, solver) } }
item! { fn call(this: &format::Record) -> Option<&board::Grid> { format::Record::progress(this) } }
item! { fn call(this: &format::Record) -> &board::Puzzle { format::Record::puzzle(this) } }
item! { fn call(this: format::Record, candidates: Vec<board::DigitSet>) -> Result<format::Record, format::RecordError> { format::Record::with_candidates(this, candidates) } }
item! { fn call(this: format::Record, field: format::Field, text: &str) -> format::Record { format::Record::with_field(this, field, text) } }
item! { fn call(this: format::Record, digits: &board::Grid) -> Result<format::Record, format::RecordError> { format::Record::with_progress(this, digits) } }
has! { [] format::Record: Clone + Debug + Eq + From<board::Puzzle> + PartialEq + Send + Serialize + Sync }
item! { fn shape(it: &format::RecordError) { match it { format::RecordError::Size { cells, size, .. } => { is::<usize>(cells); is::<usize>(size); } _ => {} } } }
item! { fn shape(it: &format::RecordError) { match it { format::RecordError::OverGiven(f0) => { is::<board::Cell>(f0); } _ => {} } } }
item! { fn shape(it: &format::RecordError) { match it { format::RecordError::Candidate { cell, digit, size, .. } => { is::<board::Cell>(cell); is::<board::Digit>(digit); is::<usize>(size); } _ => {} } } }
has! { [] format::RecordError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
item! { fn shape(it: &format::WriteError) { match it { format::WriteError::Unsupported { format, variant, .. } => { is::<format::Format>(format); is::<board::Variant>(variant); } _ => {} } } }
item! { fn shape(it: &format::WriteError) { match it { format::WriteError::Io(f0) => { is::<std::io::Error>(f0); } _ => {} } } }
has! { [] format::WriteError: Debug + Display + From<std::io::Error> + Send + Sync + std::error::Error }
item! { fn call<W: std::io::Write>(this: format::Writer<W>) -> Result<W, format::WriteError> { format::Writer::finish(this) } }
item! { fn call<W: std::io::Write>(this: &mut format::Writer<W>) -> &mut W { format::Writer::get_mut(this) } }
item! { fn call<W: std::io::Write>(output: W, format: format::Format) -> format::Writer<W> { format::Writer::new(output, format) } }
item! { fn call<'s, W: std::io::Write>(this: &'s mut format::Writer<W>, record: &format::Record) -> Result<(), format::WriteError> { format::Writer::write(this, record) } }
has! { [<W: Debug>] format::Writer<W>: Debug }
has! { [<W: Send>] format::Writer<W>: Send }
has! { [<W: Sync>] format::Writer<W>: Sync }
item! { fn call(row: &[u8; 81]) -> [u8; 81] { format::row_to_line(row) } }
item! { fn call<'a>(records: impl IntoIterator<Item = &'a format::Record>, format: format::Format) -> Result<String, format::WriteError> { format::to_string(records, format) } }
item! { fn shape(it: &game::CellView) { match it { game::CellView { digit, notes, given, clash, shade, mistake, hinted, revealed, corrected, wrong_digit, .. } => { is::<Option<board::Digit>>(digit); is::<board::DigitSet>(notes); is::<bool>(given); is::<bool>(clash); is::<game::Shade>(shade); is::<bool>(mistake); is::<bool>(hinted); is::<bool>(revealed); is::<bool>(corrected); is::<Option<board::Digit>>(wrong_digit); } _ => {} } } }
has! { [] game::CellView: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &game::Change) { match it { game::Change { digit, notes, clashes, marks, .. } => { is::<Option<game::DigitChange>>(digit); is::<board::CellSet>(notes); is::<board::CellSet>(clashes); is::<board::CellSet>(marks); } _ => {} } } }
item! { fn call(this: &game::Change) -> board::CellSet { game::Change::cells(this) } }
item! { fn call(this: &game::Change) -> bool { game::Change::is_empty(this) } }
item! { fn call(this: &game::Change) -> bool { game::Change::is_move(this) } }
has! { [] game::Change: Clone + Debug + Default + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn call(this: &mut game::Controls, input: game::Input, size: usize) -> Result<Option<game::Move>, game::MoveError> { game::Controls::input(this, input, size) } }
item! { fn call(this: &game::Controls) -> game::Mode { game::Controls::mode(this) } }
item! { fn call() -> game::Controls { game::Controls::new() } }
item! { fn call(this: &game::Controls) -> Option<board::Cell> { game::Controls::pick(this) } }
has! { [] game::Controls: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Sync }
item! { fn shape(it: &game::DigitChange) { match it { game::DigitChange { cell, before, after, .. } => { is::<board::Cell>(cell); is::<Option<board::Digit>>(before); is::<Option<board::Digit>>(after); } _ => {} } } }
has! { [] game::DigitChange: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
const _: u64 = game::Game::SAVE_VERSION;
item! { fn call(json: &str, now: u64) -> Result<game::Game, game::LoadError> { game::Game::load(json, now) } }
item! { fn call(json: &str, now: u64, budget: &solve::Budget) -> Result<game::Game, game::LoadError> { game::Game::load_within(json, now, budget) } }
item! { fn call(this: &mut game::Game, now: u64) -> String { game::Game::save(this, now) } }
item! { fn call(this: &mut game::Game, now: u64) -> Result<game::Change, game::GameError> { game::Game::apply_hint(this, now) } }
item! { fn call<'s>(this: &'s mut game::Game, now: u64, budget: &solve::Budget) -> Result<game::Change, game::GameError> { game::Game::apply_hint_within(this, now, budget) } }
item! { fn call(this: &mut game::Game) -> Result<board::CellSet, game::GameError> { game::Game::check(this) } }
item! { fn call(this: &game::Game) -> &game::Controls { game::Game::controls(this) } }
item! { fn call(this: &mut game::Game, now: u64) -> u64 { game::Game::elapsed_ms(this, now) } }
item! { fn call(this: &mut game::Game, now: u64) -> Result<game::Change, game::GameError> { game::Game::fill_notes(this, now) } }
item! { fn call(this: &game::Game) -> game::HelpUsed { game::Game::help_used(this) } }
item! { fn call(this: &mut game::Game) -> Result<&game::Hint, game::GameError> { game::Game::hint(this) } }
item! { fn call<'s>(this: &'s mut game::Game, budget: &solve::Budget) -> Result<&'s game::Hint, game::GameError> { game::Game::hint_within(this, budget) } }
item! { fn call(this: &mut game::Game, input: game::Input, now: u64) -> Result<game::Change, game::GameError> { game::Game::input(this, input, now) } }
item! { fn call(this: &game::Game) -> bool { game::Game::is_paused(this) } }
item! { fn call(this: &mut game::Game, key: game::Key, held: game::Modifiers, now: u64) -> Result<game::Change, game::GameError> { game::Game::key(this, key, held, now) } }
item! { fn call(puzzle: board::Puzzle) -> Result<game::Game, solve::SolveError> { game::Game::new(puzzle) } }
item! { fn call(puzzle: board::Puzzle, budget: &solve::Budget) -> Result<game::Game, solve::SolveError> { game::Game::new_within(puzzle, budget) } }
item! { fn call(this: &mut game::Game, now: u64) { game::Game::pause(this, now) } }
item! { fn call(this: &mut game::Game, played: game::Move, now: u64) -> Result<game::Change, game::GameError> { game::Game::play(this, played, now) } }
item! { fn call(this: &game::Game) -> &board::Puzzle { game::Game::puzzle(this) } }
item! { fn call(this: &mut game::Game, now: u64) { game::Game::resume(this, now) } }
item! { fn call(this: &game::Game) -> &game::Sheet { game::Game::sheet(this) } }
item! { fn call(this: &mut game::Game, now: u64) -> Result<game::Change, game::GameError> { game::Game::show_answer(this, now) } }
item! { fn call(this: &game::Game) -> Option<&board::Grid> { game::Game::solution(this) } }
item! { fn call(this: &game::Game) -> game::GameStatus { game::Game::status(this) } }
item! { fn call(this: &mut game::Game, cell: board::Cell) -> Result<game::Change, game::GameError> { game::Game::tap(this, cell) } }
item! { fn call(this: &mut game::Game, now: u64) -> game::GameView { game::Game::view(this, now) } }
has! { [] game::Game: Clone + Debug + Send + Sync }
item! { fn shape(it: &game::GameError) { match it { game::GameError::Move(f0) => { is::<game::MoveError>(f0); } _ => {} } } }
item! { fn shape(it: &game::GameError) { match it { game::GameError::Ended => { } _ => {} } } }
item! { fn shape(it: &game::GameError) { match it { game::GameError::Stopped(f0) => { is::<solve::Stopped>(f0); } _ => {} } } }
has! { [] game::GameError: Clone + Copy + Debug + Display + Eq + From<game::MoveError> + From<solve::Stopped> + PartialEq + Send + Sync + std::error::Error }
item! { fn shape(it: &game::GameStatus) { match it { game::GameStatus::Playing => { } _ => {} } } }
item! { fn shape(it: &game::GameStatus) { match it { game::GameStatus::Solved => { } _ => {} } } }
item! { fn shape(it: &game::GameStatus) { match it { game::GameStatus::GivenUp => { } _ => {} } } }
const _: &'static [game::GameStatus] = game::GameStatus::ALL;
item! { const fn call(this: game::GameStatus) -> &'static str { game::GameStatus::name(this) } }
has! { [] game::GameStatus: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &game::GameView) { match it { game::GameView { status, elapsed_ms, clock_running, paused, help_used, hint, sheet, .. } => { is::<game::GameStatus>(status); is::<u64>(elapsed_ms); is::<bool>(clock_running); is::<bool>(paused); is::<game::HelpUsed>(help_used); is::<Option<game::HintView>>(hint); is::<game::SheetView>(sheet); } _ => {} } } }
has! { [] game::GameView: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync + std::ops::Deref<Target = game::SheetView> }
item! { fn shape(it: &game::HelpUsed) { match it { game::HelpUsed { hints, checks, note_fills, .. } => { is::<u32>(hints); is::<u32>(checks); is::<u32>(note_fills); } _ => {} } } }
has! { [] game::HelpUsed: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &game::Hint) { match it { game::Hint::WrongDigit { cell, digit, .. } => { is::<board::Cell>(cell); is::<board::Digit>(digit); } _ => {} } } }
item! { fn shape(it: &game::Hint) { match it { game::Hint::Placement { cell, digit, steps, .. } => { is::<board::Cell>(cell); is::<board::Digit>(digit); is::<Vec<logic::Step>>(steps); } _ => {} } } }
item! { fn shape(it: &game::Hint) { match it { game::Hint::Stuck => { } _ => {} } } }
item! { fn call(this: &game::Hint) -> &[logic::Step] { game::Hint::steps(this) } }
item! { fn call(this: &game::Hint) -> Option<logic::Technique> { game::Hint::technique(this) } }
item! { fn call(this: &game::Hint) -> Option<game::Move> { game::Hint::to_move(this) } }
item! { fn call<'s>(this: &'s game::Hint, stage: game::HintStage, rules: &board::Rules) -> game::HintView { game::Hint::view(this, stage, rules) } }
has! { [] game::Hint: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync }
item! { fn shape(it: &game::HintStage) { match it { game::HintStage::Where => { } _ => {} } } }
item! { fn shape(it: &game::HintStage) { match it { game::HintStage::Technique => { } _ => {} } } }
item! { fn shape(it: &game::HintStage) { match it { game::HintStage::Step => { } _ => {} } } }
const _: &'static [game::HintStage] = game::HintStage::ALL;
item! { const fn call(this: game::HintStage) -> &'static str { game::HintStage::name(this) } }
has! { [] game::HintStage: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &game::HintView) { match it { game::HintView { stage, text, cells, technique, steps, .. } => { is::<game::HintStage>(stage); is::<String>(text); is::<board::CellSet>(cells); is::<Option<logic::Technique>>(technique); is::<Vec<logic::Step>>(steps); } _ => {} } } }
has! { [] game::HintView: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync }
item! { fn shape(it: &game::Input) { match it { game::Input::Tap(f0) => { is::<board::Cell>(f0); } _ => {} } } }
item! { fn shape(it: &game::Input) { match it { game::Input::Key(f0, f1) => { is::<game::Key>(f0); is::<game::Modifiers>(f1); } _ => {} } } }
item! { fn shape(it: &game::Input) { match it { game::Input::Digit(f0) => { is::<board::Digit>(f0); } _ => {} } } }
item! { fn shape(it: &game::Input) { match it { game::Input::Erase => { } _ => {} } } }
item! { fn shape(it: &game::Input) { match it { game::Input::Undo => { } _ => {} } } }
item! { fn shape(it: &game::Input) { match it { game::Input::Redo => { } _ => {} } } }
item! { fn shape(it: &game::Input) { match it { game::Input::SetMode(f0) => { is::<game::Mode>(f0); } _ => {} } } }
item! { fn shape(it: &game::Input) { match it { game::Input::Unpick => { } _ => {} } } }
has! { [] game::Input: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &game::Key) { match it { game::Key::Char(f0) => { is::<char>(f0); } _ => {} } } }
item! { fn shape(it: &game::Key) { match it { game::Key::Left => { } _ => {} } } }
item! { fn shape(it: &game::Key) { match it { game::Key::Right => { } _ => {} } } }
item! { fn shape(it: &game::Key) { match it { game::Key::Up => { } _ => {} } } }
item! { fn shape(it: &game::Key) { match it { game::Key::Down => { } _ => {} } } }
item! { fn shape(it: &game::Key) { match it { game::Key::Delete => { } _ => {} } } }
item! { fn shape(it: &game::Key) { match it { game::Key::Backspace => { } _ => {} } } }
item! { fn shape(it: &game::Key) { match it { game::Key::Escape => { } _ => {} } } }
item! { fn shape(it: &game::Key) { match it { game::Key::Other => { } _ => {} } } }
item! { fn call(name: &str) -> game::Key { game::Key::from_name(name) } }
has! { [] String: From<game::Key> }
has! { [] game::Key: Clone + Copy + Debug + Eq + From<String> + From<char> + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &game::LoadError) { match it { game::LoadError::CutOff(f0) => { is::<usize>(f0); } _ => {} } } }
item! { fn shape(it: &game::LoadError) { match it { game::LoadError::Malformed(f0) => { is::<String>(f0); } _ => {} } } }
item! { fn shape(it: &game::LoadError) { match it { game::LoadError::NewerVersion(f0) => { is::<u64>(f0); } _ => {} } } }
item! { fn shape(it: &game::LoadError) { match it { game::LoadError::Puzzle(f0) => { is::<solve::SolveError>(f0); } _ => {} } } }
item! { fn shape(it: &game::LoadError) { match it { game::LoadError::Impossible(f0) => { is::<String>(f0); } _ => {} } } }
item! { fn shape(it: &game::LoadError) { match it { game::LoadError::Stopped(f0) => { is::<solve::Stopped>(f0); } _ => {} } } }
has! { [] game::LoadError: Clone + Debug + Display + Eq + From<solve::Stopped> + PartialEq + Send + Sync + std::error::Error }
item! { fn shape(it: &game::Mode) { match it { game::Mode::Pen => { } _ => {} } } }
item! { fn shape(it: &game::Mode) { match it { game::Mode::Pencil => { } _ => {} } } }
const _: &'static [game::Mode] = game::Mode::ALL;
item! { const fn call(this: game::Mode) -> &'static str { game::Mode::name(this) } }
has! { [] game::Mode: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
const _: game::Modifiers = game::Modifiers::ALT;
const _: game::Modifiers = game::Modifiers::CTRL;
const _: game::Modifiers = game::Modifiers::META;
const _: game::Modifiers = game::Modifiers::NONE;
const _: game::Modifiers = game::Modifiers::SHIFT;
item! { const fn call(this: game::Modifiers, others: game::Modifiers) -> bool { game::Modifiers::has(this, others) } }
item! { const fn call(this: game::Modifiers, others: game::Modifiers, held: bool) -> game::Modifiers { game::Modifiers::with(this, others, held) } }
has! { [] game::Modifiers: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Sync + std::ops::BitOr<Output = game::Modifiers> }
item! { fn shape(it: &game::Move) { match it { game::Move::Pen(f0, f1) => { is::<board::Cell>(f0); is::<board::Digit>(f1); } _ => {} } } }
item! { fn shape(it: &game::Move) { match it { game::Move::Pencil(f0, f1) => { is::<board::Cell>(f0); is::<board::Digit>(f1); } _ => {} } } }
item! { fn shape(it: &game::Move) { match it { game::Move::Erase(f0) => { is::<board::Cell>(f0); } _ => {} } } }
item! { fn shape(it: &game::Move) { match it { game::Move::Undo => { } _ => {} } } }
item! { fn shape(it: &game::Move) { match it { game::Move::Redo => { } _ => {} } } }
has! { [] game::Move: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &game::MoveError) { match it { game::MoveError::OffGrid { cell, size } => { is::<board::Cell>(cell); is::<usize>(size); } _ => {} } } }
item! { fn shape(it: &game::MoveError) { match it { game::MoveError::Digit { digit, size } => { is::<board::Digit>(digit); is::<usize>(size); } _ => {} } } }
has! { [] game::MoveError: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + Send + Sync + std::error::Error }
item! { fn shape(it: &game::NoteLayout) { match it { game::NoteLayout { rows, columns, .. } => { is::<u8>(rows); is::<u8>(columns); } _ => {} } } }
item! { fn call(size: usize) -> game::NoteLayout { game::NoteLayout::for_size(size) } }
item! { fn call(this: game::NoteLayout, digit: board::Digit) -> (u8, u8) { game::NoteLayout::spot(this, digit) } }
has! { [] game::NoteLayout: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &game::Shade) { match it { game::Shade::None => { } _ => {} } } }
item! { fn shape(it: &game::Shade) { match it { game::Shade::Peer => { } _ => {} } } }
item! { fn shape(it: &game::Shade) { match it { game::Shade::SameDigit => { } _ => {} } } }
item! { fn shape(it: &game::Shade) { match it { game::Shade::Picked => { } _ => {} } } }
const _: &'static [game::Shade] = game::Shade::ALL;
item! { const fn call(this: game::Shade) -> &'static str { game::Shade::name(this) } }
has! { [] game::Shade: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn call(this: &game::Sheet) -> board::CellSet { game::Sheet::clashes(this) } }
item! { fn call(this: &game::Sheet) -> &board::Grid { game::Sheet::digits(this) } }
item! { fn call(this: &game::Sheet) -> usize { game::Sheet::filled(this) } }
item! { fn call(this: &game::Sheet) -> u8 { game::Sheet::filled_percent(this) } }
item! { fn call(this: &game::Sheet) -> bool { game::Sheet::has_dropped_history(this) } }
item! { fn call(this: &game::Sheet) -> bool { game::Sheet::is_full(this) } }
item! { fn call(this: &game::Sheet, cell: board::Cell) -> bool { game::Sheet::is_given(this, cell) } }
item! { fn call(this: &game::Sheet) -> bool { game::Sheet::is_solved(this) } }
item! { fn call(puzzle: board::Puzzle) -> game::Sheet { game::Sheet::new(puzzle) } }
item! { fn call(this: &game::Sheet, cell: board::Cell) -> board::DigitSet { game::Sheet::notes(this, cell) } }
item! { fn call(this: &mut game::Sheet, played: game::Move) -> Result<game::Change, game::MoveError> { game::Sheet::play(this, played) } }
item! { fn call(this: &game::Sheet) -> &board::Puzzle { game::Sheet::puzzle(this) } }
item! { fn call(this: &game::Sheet) -> usize { game::Sheet::redo_depth(this) } }
item! { fn call(this: &game::Sheet, digit: board::Digit) -> usize { game::Sheet::remaining(this, digit) } }
item! { fn call(this: &game::Sheet) -> usize { game::Sheet::undo_depth(this) } }
item! { fn call(puzzle: board::Puzzle, cap: usize) -> game::Sheet { game::Sheet::with_history_cap(puzzle, cap) } }
item! { fn call<'s>(this: &'s game::Sheet, controls: &game::Controls) -> game::SheetView { game::Sheet::view(this, controls) } }
has! { [] game::Sheet: Clone + Debug + Eq + PartialEq + Send + Sync }
item! { fn shape(it: &game::SheetView) { match it { game::SheetView { size, cells, remaining, filled_percent, can_undo, can_redo, pick, mode, note_layout, .. } => { is::<usize>(size); is::<Vec<game::CellView>>(cells); is::<Vec<u8>>(remaining); is::<u8>(filled_percent); is::<bool>(can_undo); is::<bool>(can_redo); is::<Option<board::Cell>>(pick); is::<game::Mode>(mode); is::<game::NoteLayout>(note_layout); } _ => {} } } }
item! { fn call(this: &game::SheetView, cell: board::Cell) -> Option<&game::CellView> { game::SheetView::cell(this, cell) } }
item! { fn call<'s>(this: &'s game::SheetView, other: &game::SheetView) -> board::CellSet { game::SheetView::difference(this, other) } }
has! { [] game::SheetView: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &logic::Candidate) { match it { logic::Candidate { cell, digit } => { is::<board::Cell>(cell); is::<board::Digit>(digit); } _ => {} } } }
has! { [] logic::Candidate: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &logic::Contradiction) { match it { logic::Contradiction::NoDigit(f0) => { is::<board::Cell>(f0); } _ => {} } } }
item! { fn shape(it: &logic::Contradiction) { match it { logic::Contradiction::NoPlace(f0, f1) => { is::<board::House>(f0); is::<board::Digit>(f1); } _ => {} } } }
item! { fn shape(it: &logic::Contradiction) { match it { logic::Contradiction::BrokenRule(f0) => { is::<board::Cell>(f0); } _ => {} } } }
has! { [] logic::Contradiction: Clone + Debug + Display + Eq + PartialEq + Send + Serialize + Sync }
item! { fn call(this: &logic::Explanation) -> std::collections::BTreeMap<logic::Technique, usize> { logic::Explanation::counts(this) } }
item! { fn call(this: &logic::Explanation) -> &logic::Position { logic::Explanation::end(this) } }
item! { fn call(this: &logic::Explanation) -> bool { logic::Explanation::is_solved(this) } }
item! { fn call(this: &logic::Explanation) -> logic::Level { logic::Explanation::level(this) } }
item! { fn call(this: &logic::Explanation) -> &[logic::Step] { logic::Explanation::steps(this) } }
has! { [] logic::Explanation: Clone + Debug + Display + Eq + PartialEq + Send + Serialize + Sync }
item! { fn shape(it: &logic::GradedRows) { match it { logic::GradedRows { statuses, levels, .. } => { is::<Vec<solve::Status>>(statuses); is::<Vec<Option<logic::Level>>>(levels); } _ => {} } } }
has! { [] logic::GradedRows: Clone + Debug + Eq + PartialEq + Send + Sync }
item! { fn shape(it: &logic::Level) { match it { logic::Level::Easy => { } _ => {} } } }
item! { fn shape(it: &logic::Level) { match it { logic::Level::Medium => { } _ => {} } } }
item! { fn shape(it: &logic::Level) { match it { logic::Level::Hard => { } _ => {} } } }
item! { fn shape(it: &logic::Level) { match it { logic::Level::Expert => { } _ => {} } } }
item! { fn shape(it: &logic::Level) { match it { logic::Level::Beyond => { } _ => {} } } }
const _: &'static [logic::Level] = logic::Level::ALL;
item! { const fn call(this: logic::Level) -> &'static str { logic::Level::name(this) } }
has! { [] logic::Level: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &logic::Link) { match it { logic::Link { from, to, strong, .. } => { is::<logic::Candidate>(from); is::<logic::Candidate>(to); is::<bool>(strong); } _ => {} } } }
has! { [] logic::Link: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Serialize + Sync }
item! { fn call<'s>(this: &'s logic::Position, techniques: logic::TechniqueSet, budget: &solve::Budget) -> Result<logic::Explanation, solve::Stopped> { logic::Position::explain(this, techniques, budget) } }
item! { fn call<'s>(this: &'s logic::Position, techniques: logic::TechniqueSet, budget: &solve::Budget) -> Result<Vec<logic::Step>, solve::Stopped> { logic::Position::all_steps(this, techniques, budget) } }
item! { fn call<'s>(this: &'s mut logic::Position, step: &logic::Step) { logic::Position::apply(this, step) } }
item! { fn call(this: &logic::Position, cell: board::Cell) -> board::DigitSet { logic::Position::candidates(this, cell) } }
item! { fn call(this: &logic::Position) -> &board::Grid { logic::Position::digits(this) } }
item! { fn call(this: &mut logic::Position, cell: board::Cell, digit: board::Digit) -> bool { logic::Position::eliminate(this, cell, digit) } }
item! { fn call(rules: &board::Rules, digits: &board::Grid) -> Result<logic::Position, logic::PositionError> { logic::Position::from_digits(rules, digits) } }
item! { fn call(this: &logic::Position) -> bool { logic::Position::is_solved(this) } }
item! { fn call(this: logic::Position) -> logic::Position { logic::Position::known_unique(this) } }
item! { fn call(puzzle: &board::Puzzle) -> logic::Position { logic::Position::new(puzzle) } }
item! { fn call<'s>(this: &'s logic::Position, techniques: logic::TechniqueSet, budget: &solve::Budget) -> Result<Option<logic::Step>, solve::Stopped> { logic::Position::next_step(this, techniques, budget) } }
item! { fn call(this: &mut logic::Position, cell: board::Cell, digit: board::Digit) -> bool { logic::Position::place(this, cell, digit) } }
item! { fn call(this: &logic::Position) -> &board::Rules { logic::Position::rules(this) } }
item! { fn call(rules: &board::Rules, digits: &board::Grid, candidates: &[board::DigitSet]) -> Result<logic::Position, logic::PositionError> { logic::Position::with_candidates(rules, digits, candidates) } }
has! { [] logic::Position: Clone + Debug + Eq + PartialEq + Send + Sync }
item! { fn shape(it: &logic::PositionError) { match it { logic::PositionError::Size { digits, rules } => { is::<usize>(digits); is::<usize>(rules); } _ => {} } } }
item! { fn shape(it: &logic::PositionError) { match it { logic::PositionError::Candidates { sets, cells } => { is::<usize>(sets); is::<usize>(cells); } _ => {} } } }
has! { [] logic::PositionError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
item! { fn call(this: logic::Score) -> f64 { logic::Score::get(this) } }
has! { [] logic::Score: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync }
item! { fn shape(it: &logic::ScoreError) { match it { logic::ScoreError::NotClassic(f0) => { is::<board::Variant>(f0); } _ => {} } } }
item! { fn shape(it: &logic::ScoreError) { match it { logic::ScoreError::Solve(f0) => { is::<solve::SolveError>(f0); } _ => {} } } }
has! { [] logic::ScoreError: Clone + Copy + Debug + Display + Eq + From<solve::SolveError> + PartialEq + Send + Sync + std::error::Error }
item! { fn shape(it: &logic::ScoreVersion) { match it { logic::ScoreVersion::V1 => { } _ => {} } } }
const _: &'static [logic::ScoreVersion] = logic::ScoreVersion::ALL;
item! { const fn call(this: logic::ScoreVersion) -> &'static str { logic::ScoreVersion::name(this) } }
has! { [] logic::ScoreVersion: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn call(json: &str, rules: &board::Rules) -> Result<logic::Step, logic::StepError> { logic::Step::from_json(json, rules) } }
item! { fn call(this: &logic::Step) -> &[board::Cage] { logic::Step::cages(this) } }
item! { fn call(this: &logic::Step) -> &board::CellSet { logic::Step::cells(this) } }
item! { fn call(this: &logic::Step) -> &[Vec<logic::Candidate>] { logic::Step::colours(this) } }
item! { fn call(this: &logic::Step) -> board::DigitSet { logic::Step::digits(this) } }
item! { fn call(this: &logic::Step) -> &[logic::Candidate] { logic::Step::eliminations(this) } }
item! { fn call(this: &logic::Step) -> &[board::House] { logic::Step::houses(this) } }
item! { fn call(this: &logic::Step) -> &[logic::Link] { logic::Step::links(this) } }
item! { fn call(this: &logic::Step) -> &[logic::Candidate] { logic::Step::placements(this) } }
item! { fn call(this: &logic::Step) -> Option<&logic::Supposition> { logic::Step::supposition(this) } }
item! { fn call(this: &logic::Step) -> logic::Technique { logic::Step::technique(this) } }
has! { [] logic::Step: Clone + Debug + Display + Eq + PartialEq + Send + Serialize + Sync }
has! { [] logic::StepError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
item! { fn call(this: &logic::Supposition) -> logic::Candidate { logic::Supposition::candidate(this) } }
item! { fn call(this: &logic::Supposition) -> &logic::Contradiction { logic::Supposition::contradiction(this) } }
item! { fn call(this: &logic::Supposition) -> &[logic::Step] { logic::Supposition::steps(this) } }
has! { [] logic::Supposition: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::HiddenSingle => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::NakedSingle => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::CageRemainder => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::ConsecutiveMark => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::MagicLine => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::CageCombination => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::ConsecutivePair => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::MagicSquare => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::CageLock => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::HouseSum => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::Pointing => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::Claiming => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::NakedPair => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::HiddenPair => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::ImpliedHouse => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::HiddenCage => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::NakedTriple => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::HiddenTriple => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::XWing => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::XyWing => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::WideHiddenCage => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::Swordfish => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::XyzWing => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::SimpleColouring => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::NakedQuad => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::HiddenQuad => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::Jellyfish => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::Skyscraper => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::TwoStringKite => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::EmptyRectangle => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::FinnedXWing => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::SashimiXWing => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::FinnedSwordfish => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::SashimiSwordfish => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::FinnedJellyfish => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::SashimiJellyfish => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::WWing => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::RemotePair => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::MultiColouring => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::UniqueRectangle1 => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::UniqueRectangle2 => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::UniqueRectangle3 => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::UniqueRectangle4 => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::UniqueRectangle5 => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::UniqueRectangle6 => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::HiddenRectangle => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::BugPlusOne => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::XChain => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::XyChain => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::AlternatingChain => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::AlsXz => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::WhatIf => { } _ => {} } } }
const _: &'static [logic::Technique] = logic::Technique::ALL;
item! { const fn call(this: logic::Technique) -> &'static str { logic::Technique::name(this) } }
item! { const fn call(this: logic::Technique) -> logic::Level { logic::Technique::level(this) } }
item! { const fn call(this: logic::Technique) -> &'static str { logic::Technique::title(this) } }
has! { [] logic::Technique: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
const _: logic::TechniqueSet = logic::TechniqueSet::ALL;
const _: logic::TechniqueSet = logic::TechniqueSet::EMPTY;
const _: logic::TechniqueSet = logic::TechniqueSet::LADDER;
item! { const fn call(this: logic::TechniqueSet, technique: logic::Technique) -> bool { logic::TechniqueSet::contains(this, technique) } }
item! { const fn call(this: logic::TechniqueSet) -> bool { logic::TechniqueSet::is_empty(this) } }
item! { fn call(this: logic::TechniqueSet) -> impl Iterator<Item = logic::Technique> + Clone { logic::TechniqueSet::iter(this) } }
item! { const fn call(this: logic::TechniqueSet) -> usize { logic::TechniqueSet::len(this) } }
item! { const fn call(technique: logic::Technique) -> logic::TechniqueSet { logic::TechniqueSet::simpler_than(technique) } }
item! { const fn call(level: logic::Level) -> logic::TechniqueSet { logic::TechniqueSet::up_to(level) } }
item! { const fn call(this: logic::TechniqueSet, technique: logic::Technique) -> logic::TechniqueSet { logic::TechniqueSet::with(this, technique) } }
item! { const fn call(this: logic::TechniqueSet, technique: logic::Technique) -> logic::TechniqueSet { logic::TechniqueSet::without(this, technique) } }
has! { [] logic::TechniqueSet: Clone + Copy + Debug + Display + Eq + From<logic::Technique> + FromIterator<logic::Technique> + FromStr<Err = UnknownName> + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> + std::ops::BitAnd<Output = logic::TechniqueSet> + std::ops::BitOr<Output = logic::TechniqueSet> + std::ops::Sub<Output = logic::TechniqueSet> }
item! { fn shape(it: &race::Accepted) { match it { race::Accepted::Applied => { } _ => {} } } }
item! { fn shape(it: &race::Accepted) { match it { race::Accepted::Unchanged => { } _ => {} } } }
item! { fn shape(it: &race::Accepted) { match it { race::Accepted::Duplicate => { } _ => {} } } }
const _: &'static [race::Accepted] = race::Accepted::ALL;
item! { const fn call(this: race::Accepted) -> &'static str { race::Accepted::name(this) } }
has! { [] race::Accepted: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &race::Command) { match it { race::Command::Join { name } => { is::<Option<String>>(name); } _ => {} } } }
item! { fn shape(it: &race::Command) { match it { race::Command::Sit => { } _ => {} } } }
item! { fn shape(it: &race::Command) { match it { race::Command::Leave => { } _ => {} } } }
item! { fn shape(it: &race::Command) { match it { race::Command::Ready => { } _ => {} } } }
item! { fn shape(it: &race::Command) { match it { race::Command::Unready => { } _ => {} } } }
item! { fn shape(it: &race::Command) { match it { race::Command::Unseat(f0) => { is::<race::PersonId>(f0); } _ => {} } } }
item! { fn shape(it: &race::Command) { match it { race::Command::SetLevel(f0) => { is::<logic::Level>(f0); } _ => {} } } }
item! { fn shape(it: &race::Command) { match it { race::Command::Start => { } _ => {} } } }
item! { fn shape(it: &race::Command) { match it { race::Command::Play(f0) => { is::<game::Move>(f0); } _ => {} } } }
item! { fn shape(it: &race::Command) { match it { race::Command::Resign => { } _ => {} } } }
item! { fn shape(it: &race::Command) { match it { race::Command::OfferDraw => { } _ => {} } } }
item! { fn shape(it: &race::Command) { match it { race::Command::AcceptDraw => { } _ => {} } } }
item! { fn shape(it: &race::Command) { match it { race::Command::DeclineDraw => { } _ => {} } } }
item! { fn shape(it: &race::Command) { match it { race::Command::PlayAgain => { } _ => {} } } }
item! { fn shape(it: &race::Command) { match it { race::Command::ChangeSettings => { } _ => {} } } }
item! { fn shape(it: &race::Command) { match it { race::Command::Disconnect => { } _ => {} } } }
item! { fn shape(it: &race::Command) { match it { race::Command::Reconnect => { } _ => {} } } }
item! { fn call(name: impl Into<String>) -> race::Command { race::Command::join(name) } }
item! { fn call(this: &race::Command) -> race::CommandKind { race::Command::kind(this) } }
has! { [] race::Command: Clone + Debug + Eq + From<game::Move> + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Join => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Sit => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Leave => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Ready => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Unready => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Unseat => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::SetLevel => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Start => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Pen => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Pencil => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Erase => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Undo => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Redo => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Resign => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::OfferDraw => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::AcceptDraw => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::DeclineDraw => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::PlayAgain => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::ChangeSettings => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Disconnect => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Reconnect => { } _ => {} } } }
const _: &'static [race::CommandKind] = race::CommandKind::ALL;
item! { const fn call(this: race::CommandKind) -> &'static str { race::CommandKind::name(this) } }
item! { fn call(this: race::CommandKind) -> Option<race::Command> { race::CommandKind::to_command(this) } }
has! { [] race::CommandKind: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
const _: usize = race::DEFAULT_HISTORY_CAP;
item! { fn shape(it: &race::DrawOffer) { match it { race::DrawOffer { number, by, agreed, .. } => { is::<u64>(number); is::<race::PersonId>(by); is::<Vec<race::PersonId>>(agreed); } _ => {} } } }
has! { [] race::DrawOffer: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &race::Ending) { match it { race::Ending::Solved => { } _ => {} } } }
item! { fn shape(it: &race::Ending) { match it { race::Ending::LastOneLeft => { } _ => {} } } }
item! { fn shape(it: &race::Ending) { match it { race::Ending::Drawn => { } _ => {} } } }
item! { fn shape(it: &race::Ending) { match it { race::Ending::Abandoned => { } _ => {} } } }
const _: &'static [race::Ending] = race::Ending::ALL;
item! { const fn call(this: race::Ending) -> &'static str { race::Ending::name(this) } }
has! { [] race::Ending: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn call(this: &race::Envelope) -> &race::Event { race::Envelope::event(this) } }
item! { fn call<'s>(this: &'s race::Envelope, who: &str) -> bool { race::Envelope::is_for(this, who) } }
item! { fn call(this: &race::Envelope) -> &[race::PersonId] { race::Envelope::to(this) } }
has! { [] race::Envelope: Clone + Debug + Eq + PartialEq + Send + Sync }
item! { fn call(this: &race::Event) -> u64 { race::Event::at(this) } }
item! { fn call(this: &race::Event) -> &race::EventKind { race::Event::kind(this) } }
item! { fn call(this: &race::Event) -> u64 { race::Event::number(this) } }
item! { fn call(json: &str) -> Result<race::Event, race::ReadError> { race::Event::from_json(json) } }
item! { fn call(this: &race::Event) -> String { race::Event::to_json(this) } }
has! { [] race::Event: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::Joined { id, name, seat, score, .. } => { is::<race::PersonId>(id); is::<String>(name); is::<Option<u8>>(seat); is::<race::Score>(score); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::Sat { id, seat, .. } => { is::<race::PersonId>(id); is::<u8>(seat); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::Unseated { id, .. } => { is::<race::PersonId>(id); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::Left { id, timed_out, .. } => { is::<race::PersonId>(id); is::<bool>(timed_out); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::HostChanged { id, .. } => { is::<race::PersonId>(id); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::ReadyChanged { id, ready, .. } => { is::<race::PersonId>(id); is::<bool>(ready); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::LevelChanged { level, .. } => { is::<logic::Level>(level); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::Disconnected { id, .. } => { is::<race::PersonId>(id); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::Reconnected { id, .. } => { is::<race::PersonId>(id); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::Started { race, puzzle, seats, history_cap, .. } => { is::<u64>(race); is::<board::Puzzle>(puzzle); is::<Vec<Option<race::PersonId>>>(seats); is::<usize>(history_cap); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::Moved { race, revision, seq, played, .. } => { is::<u64>(race); is::<u64>(revision); is::<Option<u64>>(seq); is::<game::Move>(played); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::Progress { id, filled_percent, .. } => { is::<race::PersonId>(id); is::<u8>(filled_percent); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::WentOut { id, reason, .. } => { is::<race::PersonId>(id); is::<race::Exit>(reason); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::DrawOffered { id, offer, .. } => { is::<race::PersonId>(id); is::<u64>(offer); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::DrawAgreed { id, .. } => { is::<race::PersonId>(id); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::DrawDeclined { id, by_move, .. } => { is::<race::PersonId>(id); is::<bool>(by_move); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::DrawLapsed { .. } => { } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::Finished { result, solution, .. } => { is::<Box<race::RaceResult>>(result); is::<board::Grid>(solution); } _ => {} } } }
item! { fn shape(it: &race::EventKind) { match it { race::EventKind::ReturnedToLobby { .. } => { } _ => {} } } }
item! { fn call(this: &race::EventKind) -> &'static str { race::EventKind::name(this) } }
has! { [] race::EventKind: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &race::Exit) { match it { race::Exit::Resigned => { } _ => {} } } }
item! { fn shape(it: &race::Exit) { match it { race::Exit::Left => { } _ => {} } } }
item! { fn shape(it: &race::Exit) { match it { race::Exit::Forfeited => { } _ => {} } } }
const _: &'static [race::Exit] = race::Exit::ALL;
item! { const fn call(this: race::Exit) -> &'static str { race::Exit::name(this) } }
has! { [] race::Exit: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
const _: u64 = race::GRACE_MS;
const _: &str = race::JSON_SCHEMA;
const _: u64 = race::JSON_VERSION;
item! { fn call(json: &str) -> Result<race::JournalEntry, race::ReadError> { race::JournalEntry::from_json(json) } }
item! { fn call(this: &race::JournalEntry) -> String { race::JournalEntry::to_json(this) } }
item! { fn call(this: &race::JournalEntry) -> u64 { race::JournalEntry::number(this) } }
has! { [] race::JournalEntry: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn call(this: &race::LogEntry) -> race::Command { race::LogEntry::command(this) } }
item! { fn call(this: &race::LogEntry) -> u64 { race::LogEntry::elapsed_ms(this) } }
item! { fn call(this: &race::LogEntry) -> usize { race::LogEntry::racer(this) } }
has! { [] race::LogEntry: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &race::LoggedRacer) { match it { race::LoggedRacer { id, name, away_ms, .. } => { is::<race::PersonId>(id); is::<String>(name); is::<Option<u64>>(away_ms); } _ => {} } } }
has! { [] race::LoggedRacer: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
const _: usize = race::MAX_COMMAND_BYTES;
const _: usize = race::MAX_NAME_CHARS;
const _: usize = race::MAX_REMEMBERED;
const _: usize = race::MAX_WATCHERS;
item! { fn shape(it: &race::OpenError) { match it { race::OpenError::Host(f0) => { is::<race::Refusal>(f0); } _ => {} } } }
item! { fn shape(it: &race::OpenError) { match it { race::OpenError::Seed(f0) => { is::<SeedError>(f0); } _ => {} } } }
item! { fn shape(it: &race::OpenError) { match it { race::OpenError::Deal(f0) => { is::<deal::DealError>(f0); } _ => {} } } }
has! { [] race::OpenError: Clone + Debug + Display + Eq + From<SeedError> + From<deal::DealError> + From<race::Refusal> + PartialEq + Send + Sync + std::error::Error }
item! { fn call(this: &race::Outcome) -> &[race::Envelope] { race::Outcome::events(this) } }
item! { fn call(this: &race::Outcome) -> Option<&race::JournalEntry> { race::Outcome::journal_entry(this) } }
item! { fn call(this: &race::Outcome) -> &race::Reply { race::Outcome::reply(this) } }
item! { fn call(this: &race::Outcome) -> Result<race::Accepted, race::Refusal> { race::Outcome::result(this) } }
has! { [] race::Outcome: Clone + Debug + Send + Sync }
item! { fn call(this: &race::OwnSheet) -> u64 { race::OwnSheet::revision(this) } }
has! { [] race::OwnSheet: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> + std::ops::Deref<Target = game::SheetView> }
item! { fn call(this: &race::PersonId) -> &str { race::PersonId::as_str(this) } }
has! { [] race::PersonId: Clone + Debug + Display + Eq + FromStr<Err = race::Refusal> + Hash + Ord + PartialEq + PartialEq<str> + PartialOrd + Send + Serialize + Sync + for<'any> PartialEq<&'any str> + for<'de> Deserialize<'de> + std::borrow::Borrow<str> + std::ops::Deref<Target = str> }
item! { fn shape(it: &race::Phase) { match it { race::Phase::Lobby => { } _ => {} } } }
item! { fn shape(it: &race::Phase) { match it { race::Phase::Racing => { } _ => {} } } }
item! { fn shape(it: &race::Phase) { match it { race::Phase::Finished => { } _ => {} } } }
const _: &'static [race::Phase] = race::Phase::ALL;
item! { const fn call(this: race::Phase) -> &'static str { race::Phase::name(this) } }
has! { [] race::Phase: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &race::Placing) { match it { race::Placing::Won => { } _ => {} } } }
item! { fn shape(it: &race::Placing) { match it { race::Placing::Drew => { } _ => {} } } }
item! { fn shape(it: &race::Placing) { match it { race::Placing::Lost => { } _ => {} } } }
item! { fn shape(it: &race::Placing) { match it { race::Placing::Unscored => { } _ => {} } } }
const _: &'static [race::Placing] = race::Placing::ALL;
item! { const fn call(this: race::Placing) -> &'static str { race::Placing::name(this) } }
has! { [] race::Placing: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn call(this: &race::RaceClient) -> &game::Controls { race::RaceClient::controls(this) } }
item! { fn call(this: &mut race::RaceClient, input: game::Input) -> Result<Option<race::Request>, race::Refusal> { race::RaceClient::input(this, input) } }
item! { fn call(this: &race::RaceClient) -> bool { race::RaceClient::needs_view(this) } }
item! { fn call(view: &race::TableView, now: u64) -> Result<race::RaceClient, race::ReadError> { race::RaceClient::new(view, now) } }
item! { fn call(this: &race::RaceClient) -> impl ExactSizeIterator<Item = &race::Request> { race::RaceClient::pending(this) } }
item! { fn call(this: &race::RaceClient) -> race::Phase { race::RaceClient::phase(this) } }
item! { fn call(this: &race::RaceClient) -> Option<&board::Puzzle> { race::RaceClient::puzzle(this) } }
item! { fn call<'s>(this: &'s mut race::RaceClient, event: &race::Event, now: u64) { race::RaceClient::receive_event(this, event, now) } }
item! { fn call<'s>(this: &'s mut race::RaceClient, json: &str, now: u64) -> Result<(), race::ReadError> { race::RaceClient::receive_json(this, json, now) } }
item! { fn call<'s>(this: &'s mut race::RaceClient, reply: &race::Reply) { race::RaceClient::receive_reply(this, reply) } }
item! { fn call<'s>(this: &'s mut race::RaceClient, view: &race::TableView, now: u64) -> Result<(), race::ReadError> { race::RaceClient::receive_view(this, view, now) } }
item! { fn call(this: &mut race::RaceClient, command: impl Into<race::Command>) -> Result<Option<race::Request>, race::Refusal> { race::RaceClient::send(this, command) } }
item! { fn call(this: &race::RaceClient) -> Option<game::SheetView> { race::RaceClient::sheet_view(this) } }
item! { fn call(this: &mut race::RaceClient, now: u64) -> race::TableView { race::RaceClient::table_view(this, now) } }
has! { [] race::RaceClient: Clone + Debug + Send + Sync }
item! { fn call(json: &str) -> Result<race::RaceLog, race::ReadError> { race::RaceLog::from_json(json) } }
item! { fn call(this: &race::RaceLog) -> String { race::RaceLog::to_json(this) } }
item! { fn call(this: &race::RaceLog) -> &[race::LogEntry] { race::RaceLog::entries(this) } }
item! { fn call(this: &race::RaceLog) -> bool { race::RaceLog::is_complete(this) } }
item! { fn call(this: &race::RaceLog) -> logic::Level { race::RaceLog::level(this) } }
item! { fn call(this: &race::RaceLog) -> &board::Puzzle { race::RaceLog::puzzle(this) } }
item! { fn call(this: &race::RaceLog) -> u64 { race::RaceLog::race(this) } }
item! { fn call(this: &race::RaceLog) -> &[race::LoggedRacer] { race::RaceLog::racers(this) } }
item! { fn call(this: &race::RaceLog) -> &race::RaceResult { race::RaceLog::result(this) } }
item! { fn call(this: &race::RaceLog) -> Result<race::RaceResult, race::ReplayError> { race::RaceLog::replay(this) } }
has! { [] race::RaceLog: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &race::RaceResult) { match it { race::RaceResult { reason, winner, elapsed_ms, standings, .. } => { is::<race::Ending>(reason); is::<Option<race::PersonId>>(winner); is::<u64>(elapsed_ms); is::<Vec<race::Standing>>(standings); } _ => {} } } }
has! { [] race::RaceResult: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &race::ReadError) { match it { race::ReadError::Version { what, found, .. } => { is::<&'static str>(what); is::<u64>(found); } _ => {} } } }
item! { fn shape(it: &race::ReadError) { match it { race::ReadError::Damaged { what, cause, .. } => { is::<&'static str>(what); is::<String>(cause); } _ => {} } } }
has! { [] race::ReadError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
item! { fn call(this: &race::Refusal) -> race::RefusalKind { race::Refusal::kind(this) } }
item! { fn call(this: &race::Refusal) -> &str { race::Refusal::message(this) } }
has! { [] race::Refusal: Clone + Debug + Display + Eq + From<game::MoveError> + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> + std::error::Error }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::Malformed => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::TooLong => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::BadName => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::StaleRace => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::StaleOffer => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::NotAtTable => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::Away => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::WrongPhase => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::NotHost => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::NotSeated => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::NoFreeSeat => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::TooManyWatchers => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::NoSuchFriend => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::TooFewPlayers => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::NotReady => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::Out => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::BadMove => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::NoOffer => { } _ => {} } } }
item! { fn shape(it: &race::RefusalKind) { match it { race::RefusalKind::DealFailed => { } _ => {} } } }
const _: &'static [race::RefusalKind] = race::RefusalKind::ALL;
item! { const fn call(this: race::RefusalKind) -> &'static str { race::RefusalKind::name(this) } }
has! { [] race::RefusalKind: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &race::ReplayError) { match it { race::ReplayError::Incomplete => { } _ => {} } } }
item! { fn shape(it: &race::ReplayError) { match it { race::ReplayError::Refused { entry, refusal, .. } => { is::<usize>(entry); is::<race::Refusal>(refusal); } _ => {} } } }
item! { fn shape(it: &race::ReplayError) { match it { race::ReplayError::Damaged(f0) => { is::<String>(f0); } _ => {} } } }
has! { [] race::ReplayError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
item! { fn call(this: &race::Reply) -> Result<race::Accepted, race::Refusal> { race::Reply::result(this) } }
item! { fn call(this: &race::Reply) -> Option<u64> { race::Reply::seq(this) } }
item! { fn call(json: &str) -> Result<race::Reply, race::ReadError> { race::Reply::from_json(json) } }
item! { fn call(this: &race::Reply) -> String { race::Reply::to_json(this) } }
has! { [] race::Reply: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn call(this: &race::Request) -> &race::Command { race::Request::command(this) } }
item! { fn call(command: impl Into<race::Command>) -> race::Request { race::Request::new(command) } }
item! { fn call(this: &race::Request) -> Option<u64> { race::Request::offer(this) } }
item! { fn call(this: &race::Request) -> Option<u64> { race::Request::race(this) } }
item! { fn call(this: &race::Request) -> Option<u64> { race::Request::seq(this) } }
item! { fn call(this: race::Request, offer: u64) -> race::Request { race::Request::with_offer(this, offer) } }
item! { fn call(this: race::Request, race: u64) -> race::Request { race::Request::with_race(this, race) } }
item! { fn call(this: race::Request, seq: u64) -> race::Request { race::Request::with_seq(this, seq) } }
item! { fn call(json: &str) -> Result<race::Request, race::Refusal> { race::Request::from_json(json) } }
item! { fn call(this: &race::Request) -> String { race::Request::to_json(this) } }
has! { [] race::Request: Clone + Debug + Eq + From<game::Move> + From<race::Command> + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &race::Role) { match it { race::Role::Host => { } _ => {} } } }
item! { fn shape(it: &race::Role) { match it { race::Role::Player => { } _ => {} } } }
item! { fn shape(it: &race::Role) { match it { race::Role::Watcher => { } _ => {} } } }
item! { fn shape(it: &race::Role) { match it { race::Role::Absent => { } _ => {} } } }
const _: &'static [race::Role] = race::Role::ALL;
item! { const fn call(this: race::Role) -> &'static str { race::Role::name(this) } }
has! { [] race::Role: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
const _: usize = race::SEATS;
item! { fn shape(it: &race::Score) { match it { race::Score { wins, draws, losses, .. } => { is::<u32>(wins); is::<u32>(draws); is::<u32>(losses); } _ => {} } } }
has! { [] race::Score: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &race::SeatView) { match it { race::SeatView { seat, id, name, host, ready, away_ms, countdown_ms, out, agreed, filled_percent, score, .. } => { is::<u8>(seat); is::<race::PersonId>(id); is::<String>(name); is::<bool>(host); is::<bool>(ready); is::<Option<u64>>(away_ms); is::<Option<u64>>(countdown_ms); is::<Option<race::Exit>>(out); is::<bool>(agreed); is::<u8>(filled_percent); is::<race::Score>(score); } _ => {} } } }
has! { [] race::SeatView: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &race::Standing) { match it { race::Standing { id, name, placing, out, filled_percent, .. } => { is::<race::PersonId>(id); is::<String>(name); is::<race::Placing>(placing); is::<Option<race::Exit>>(out); is::<u8>(filled_percent); } _ => {} } } }
has! { [] race::Standing: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn call(snapshot: &str, journal: impl IntoIterator<Item: AsRef<str>>, now: u64) -> Result<race::Table, race::ReadError> { race::Table::recover(snapshot, journal, now) } }
item! { fn call(snapshot: &str, now: u64) -> Result<race::Table, race::ReadError> { race::Table::restore(snapshot, now) } }
item! { fn call(snapshot: &str, now: u64) -> Result<race::Table, race::ReadError> { race::Table::restore_connected(snapshot, now) } }
item! { fn call(this: &mut race::Table, now: u64) -> String { race::Table::save(this, now) } }
item! { fn call(level: logic::Level) -> race::TableBuilder { race::Table::builder(level) } }
item! { fn call<'s>(this: &'s mut race::Table, cancel: &solve::Cancel) { race::Table::cancel_deals_with(this, cancel) } }
item! { fn call<'s>(this: &'s mut race::Table, who: &str, request: impl Into<race::Request>, now: u64) -> race::Outcome { race::Table::handle(this, who, request, now) } }
item! { fn call<'s>(this: &'s mut race::Table, who: &str, json: &str, now: u64) -> race::Outcome { race::Table::handle_json(this, who, json, now) } }
item! { fn call(this: &race::Table) -> logic::Level { race::Table::level(this) } }
item! { fn call(this: &race::Table) -> Option<&race::RaceLog> { race::Table::log(this) } }
item! { fn call(host: &str, level: logic::Level, now: u64) -> Result<race::Table, race::OpenError> { race::Table::new(host, level, now) } }
item! { fn call(this: &race::Table) -> Option<u64> { race::Table::next_deadline(this) } }
item! { fn call(this: &race::Table) -> &[race::PersonId] { race::Table::people(this) } }
item! { fn call(this: &race::Table) -> race::Phase { race::Table::phase(this) } }
item! { fn call(this: &mut race::Table, now: u64) -> race::Outcome { race::Table::tick(this, now) } }
item! { fn call(this: &race::Table) -> board::Variant { race::Table::variant(this) } }
item! { fn call<'s>(this: &'s mut race::Table, who: &str, now: u64) -> race::TableView { race::Table::view(this, who, now) } }
has! { [] race::Table: Clone + Debug + Send + Sync }
item! { fn call(this: race::TableBuilder, attempts: u64) -> race::TableBuilder { race::TableBuilder::deal_attempts(this, attempts) } }
item! { fn call(this: race::TableBuilder, history_cap: usize) -> race::TableBuilder { race::TableBuilder::history_cap(this, history_cap) } }
item! { fn call(this: race::TableBuilder, name: impl Into<String>) -> race::TableBuilder { race::TableBuilder::host_name(this, name) } }
item! { fn call(this: race::TableBuilder, keeps_log: bool) -> race::TableBuilder { race::TableBuilder::log(this, keeps_log) } }
item! { fn call(this: race::TableBuilder, host: &str, now: u64) -> Result<race::Table, race::OpenError> { race::TableBuilder::open(this, host, now) } }
item! { fn call(this: race::TableBuilder, seed: Seed) -> race::TableBuilder { race::TableBuilder::seed(this, seed) } }
item! { fn call(this: race::TableBuilder, variant: board::Variant) -> race::TableBuilder { race::TableBuilder::variant(this, variant) } }
has! { [] race::TableBuilder: Clone + Debug + Send + Sync }
item! { fn shape(it: &race::TableView) { match it { race::TableView { at, event, phase, level, variant, race, rules, givens, elapsed_ms, ended_at, seats, watchers, draw_offer, result, solution, you, .. } => { is::<u64>(at); is::<u64>(event); is::<race::Phase>(phase); is::<logic::Level>(level); is::<board::Variant>(variant); is::<u64>(race); is::<Option<board::Rules>>(rules); is::<Option<board::Grid>>(givens); is::<Option<u64>>(elapsed_ms); is::<Option<u64>>(ended_at); is::<Vec<race::SeatView>>(seats); is::<Vec<race::WatcherView>>(watchers); is::<Option<race::DrawOffer>>(draw_offer); is::<Option<race::RaceResult>>(result); is::<Option<board::Grid>>(solution); is::<race::Viewer>(you); } _ => {} } } }
item! { fn call(json: &str) -> Result<race::TableView, race::ReadError> { race::TableView::from_json(json) } }
item! { fn call(this: &race::TableView) -> String { race::TableView::to_json(this) } }
item! { fn call(this: &race::TableView, kind: race::CommandKind) -> bool { race::TableView::allows(this, kind) } }
item! { fn call(this: &race::TableView) -> Option<board::Puzzle> { race::TableView::puzzle(this) } }
has! { [] race::TableView: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &race::Viewer) { match it { race::Viewer { id, role, seat, last_seq, allowed, sheet, .. } => { is::<String>(id); is::<race::Role>(role); is::<Option<u8>>(seat); is::<Option<u64>>(last_seq); is::<Vec<race::CommandKind>>(allowed); is::<Option<race::OwnSheet>>(sheet); } _ => {} } } }
has! { [] race::Viewer: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &race::WatcherView) { match it { race::WatcherView { id, name, away_ms, score, .. } => { is::<race::PersonId>(id); is::<String>(name); is::<Option<u64>>(away_ms); is::<race::Score>(score); } _ => {} } } }
has! { [] race::WatcherView: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
const _: usize = render::Book::MAX_PUZZLES;
const _: usize = render::Book::MAX_TEXT_CHARS;
const _: &[usize] = render::Book::PER_PAGE;
item! { fn call(this: render::Book, answers: bool) -> render::Book { render::Book::answers(this, answers) } }
item! { fn call(this: render::Book, author: &str) -> render::Book { render::Book::author(this, author) } }
item! { fn call(this: render::Book, font: render::Font) -> render::Book { render::Book::bold_font(this, font) } }
item! { fn call(this: render::Book, first_number: u32) -> render::Book { render::Book::first_number(this, first_number) } }
item! { fn call(this: render::Book, font: render::Font) -> render::Book { render::Book::font(this, font) } }
item! { fn call(this: render::Book, front_matter: bool) -> render::Book { render::Book::front_matter(this, front_matter) } }
item! { fn call(this: render::Book, gutter: render::Length) -> render::Book { render::Book::gutter(this, gutter) } }
item! { fn call(this: render::Book, levels: bool) -> render::Book { render::Book::levels(this, levels) } }
item! { fn call(this: render::Book, margin: render::Length) -> render::Book { render::Book::margin(this, margin) } }
item! { fn call() -> render::Book { render::Book::new() } }
item! { fn call(this: render::Book, page: render::PageSize) -> render::Book { render::Book::page(this, page) } }
item! { fn call(this: &render::Book, puzzles: impl IntoIterator<Item = impl Into<render::Picture>>) -> Result<Vec<u8>, render::BookError> { render::Book::pdf(this, puzzles) } }
item! { fn call(this: render::Book, per_page: usize) -> render::Book { render::Book::per_page(this, per_page) } }
item! { fn call(this: render::Book, sections: bool) -> render::Book { render::Book::sections(this, sections) } }
item! { fn call(this: render::Book, solver: solve::Solver) -> render::Book { render::Book::solver(this, solver) } }
item! { fn call(this: render::Book, style: render::Style) -> render::Book { render::Book::style(this, style) } }
item! { fn call(this: render::Book, subtitle: &str) -> render::Book { render::Book::subtitle(this, subtitle) } }
item! { fn call(this: render::Book, title: &str) -> render::Book { render::Book::title(this, title) } }
has! { [] render::Book: Clone + Debug + Default + Send + Sync }
item! { fn shape(it: &render::BookError) { match it { render::BookError::NoPuzzles => { } _ => {} } } }
item! { fn shape(it: &render::BookError) { match it { render::BookError::TooManyPuzzles => { } _ => {} } } }
item! { fn shape(it: &render::BookError) { match it { render::BookError::Puzzle { place, cause, .. } => { is::<usize>(place); is::<solve::SolveError>(cause); } _ => {} } } }
item! { fn shape(it: &render::BookError) { match it { render::BookError::Cancelled => { } _ => {} } } }
item! { fn shape(it: &render::BookError) { match it { render::BookError::PerPage(f0) => { is::<usize>(f0); } _ => {} } } }
item! { fn shape(it: &render::BookError) { match it { render::BookError::TextTooLong { what, .. } => { is::<&'static str>(what); } _ => {} } } }
item! { fn shape(it: &render::BookError) { match it { render::BookError::Measure(f0) => { is::<render::MeasureError>(f0); } _ => {} } } }
item! { fn shape(it: &render::BookError) { match it { render::BookError::NoRoom { size, per_page, .. } => { is::<usize>(size); is::<usize>(per_page); } _ => {} } } }
item! { fn shape(it: &render::BookError) { match it { render::BookError::Symbols(f0) => { is::<render::SymbolsError>(f0); } _ => {} } } }
item! { fn shape(it: &render::BookError) { match it { render::BookError::MissingGlyph { symbol, text, .. } => { is::<char>(symbol); is::<String>(text); } _ => {} } } }
item! { fn shape(it: &render::BookError) { match it { render::BookError::ComplexScript(f0) => { is::<String>(f0); } _ => {} } } }
item! { fn shape(it: &render::BookError) { match it { render::BookError::Font(f0) => { is::<render::FontError>(f0); } _ => {} } } }
has! { [] render::BookError: Clone + Debug + Display + Eq + From<render::FontError> + From<render::MeasureError> + From<render::SymbolsError> + PartialEq + Send + Sync + std::error::Error }
const _: usize = render::Font::MAX_BYTES;
item! { fn call(bytes: &[u8]) -> Result<render::Font, render::FontError> { render::Font::new(bytes) } }
has! { [] render::Font: Clone + Debug + Send + Sync }
item! { fn shape(it: &render::FontError) { match it { render::FontError::Unreadable(f0) => { is::<String>(f0); } _ => {} } } }
item! { fn shape(it: &render::FontError) { match it { render::FontError::NoOutlines => { } _ => {} } } }
item! { fn shape(it: &render::FontError) { match it { render::FontError::NotEmbeddable => { } _ => {} } } }
item! { fn shape(it: &render::FontError) { match it { render::FontError::TooLarge => { } _ => {} } } }
has! { [] render::FontError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
item! { const fn call(inches: f32) -> render::Length { render::Length::inches(inches) } }
item! { const fn call(mm: f32) -> render::Length { render::Length::mm(mm) } }
item! { const fn call(points: f32) -> render::Length { render::Length::points(points) } }
has! { [] render::Length: Clone + Copy + Debug + FromStr<Err = render::MeasureError> + PartialEq + PartialOrd + Send + Sync }
item! { fn shape(it: &render::MeasureError) { match it { render::MeasureError::LengthSyntax(f0) => { is::<String>(f0); } _ => {} } } }
item! { fn shape(it: &render::MeasureError) { match it { render::MeasureError::PageSyntax(f0) => { is::<String>(f0); } _ => {} } } }
item! { fn shape(it: &render::MeasureError) { match it { render::MeasureError::LengthRange => { } _ => {} } } }
item! { fn shape(it: &render::MeasureError) { match it { render::MeasureError::PageRange => { } _ => {} } } }
has! { [] render::MeasureError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
item! { fn shape(it: &render::NoteStyle) { match it { render::NoteStyle::Digits => { } _ => {} } } }
item! { fn shape(it: &render::NoteStyle) { match it { render::NoteStyle::Dots => { } _ => {} } } }
const _: &'static [render::NoteStyle] = render::NoteStyle::ALL;
item! { const fn call(this: render::NoteStyle) -> &'static str { render::NoteStyle::name(this) } }
has! { [] render::NoteStyle: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
const _: render::PageSize = render::PageSize::A3;
const _: render::PageSize = render::PageSize::A4;
const _: render::PageSize = render::PageSize::A5;
const _: render::PageSize = render::PageSize::A6;
const _: render::PageSize = render::PageSize::B5;
const _: render::PageSize = render::PageSize::LEGAL;
const _: render::PageSize = render::PageSize::LETTER;
item! { const fn call(width: render::Length, height: render::Length) -> render::PageSize { render::PageSize::new(width, height) } }
has! { [] render::PageSize: Clone + Copy + Debug + FromStr<Err = render::MeasureError> + PartialEq + Send + Sync }
const _: usize = render::Picture::MAX_TEXT_CHARS;
item! { fn call(this: render::Picture, caption: &str) -> render::Picture { render::Picture::caption(this, caption) } }
item! { fn call(this: render::Picture, givens: &board::Grid) -> render::Picture { render::Picture::givens(this, givens) } }
item! { fn call(puzzle: &board::Puzzle) -> render::Picture { render::Picture::new(puzzle) } }
item! { fn call(this: render::Picture, notes: &[board::DigitSet]) -> Result<render::Picture, render::PictureError> { render::Picture::notes(this, notes) } }
item! { fn call(position: &logic::Position) -> render::Picture { render::Picture::position(position) } }
item! { fn call(puzzle: &board::Puzzle, digits: &board::Grid) -> Result<render::Picture, render::PictureError> { render::Picture::progress(puzzle, digits) } }
item! { fn call(rules: &board::Rules, view: &game::SheetView) -> Result<render::Picture, render::PictureError> { render::Picture::sheet(rules, view) } }
item! { fn call(position: &logic::Position, step: &logic::Step) -> render::Picture { render::Picture::step(position, step) } }
item! { fn call(this: render::Picture, title: &str) -> render::Picture { render::Picture::title(this, title) } }
item! { fn call(this: &render::Picture) -> String { render::Picture::to_svg(this) } }
item! { fn call<'s>(this: &'s render::Picture, style: &render::Style) -> Result<String, render::SymbolsError> { render::Picture::to_svg_with(this, style) } }
has! { [] render::Picture: Clone + Debug + Eq + From<board::Puzzle> + PartialEq + Send + Sync + for<'any> From<&'any board::Puzzle> }
item! { fn shape(it: &render::PictureError) { match it { render::PictureError::Size { cells, size, .. } => { is::<usize>(cells); is::<usize>(size); } _ => {} } } }
item! { fn shape(it: &render::PictureError) { match it { render::PictureError::Digit { cell, digit, size, .. } => { is::<board::Cell>(cell); is::<board::Digit>(digit); is::<usize>(size); } _ => {} } } }
has! { [] render::PictureError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
item! { fn call(this: render::Style, colour: bool) -> render::Style { render::Style::colour(this, colour) } }
item! { fn call(this: render::Style, coordinates: bool) -> render::Style { render::Style::coordinates(this, coordinates) } }
item! { fn call() -> render::Style { render::Style::new() } }
item! { fn call(this: render::Style, notes: render::NoteStyle) -> render::Style { render::Style::notes(this, notes) } }
item! { fn call(this: render::Style, symbols: render::Symbols) -> render::Style { render::Style::symbols(this, symbols) } }
item! { fn call(this: render::Style, pixels: u16) -> render::Style { render::Style::width(this, pixels) } }
has! { [] render::Style: Clone + Debug + Default + Eq + PartialEq + Send + Sync }
const _: render::Symbols = render::Symbols::COLOURS;
const _: render::Symbols = render::Symbols::DIGITS;
const _: render::Symbols = render::Symbols::LETTERS;
const _: usize = render::Symbols::MAX_CHARS;
const _: render::Symbols = render::Symbols::NUMBERS;
item! { fn call(symbols: impl IntoIterator<Item = impl AsRef<str>>) -> Result<render::Symbols, render::SymbolsError> { render::Symbols::new(symbols) } }
has! { [] render::Symbols: Clone + Debug + Default + Eq + FromStr<Err = render::SymbolsError> + Hash + PartialEq + Send + Sync }
item! { fn shape(it: &render::SymbolsError) { match it { render::SymbolsError::Length { place, .. } => { is::<usize>(place); } _ => {} } } }
item! { fn shape(it: &render::SymbolsError) { match it { render::SymbolsError::Repeated(f0) => { is::<String>(f0); } _ => {} } } }
item! { fn shape(it: &render::SymbolsError) { match it { render::SymbolsError::TooMany => { } _ => {} } } }
item! { fn shape(it: &render::SymbolsError) { match it { render::SymbolsError::TooFew { symbols, size, .. } => { is::<usize>(symbols); is::<usize>(size); } _ => {} } } }
has! { [] render::SymbolsError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
item! { fn call<'s>(this: &'s solve::Batch, dealer: &deal::Dealer, seed: Seed, indices: std::ops::Range<u64>) -> Vec<Result<deal::Deal, deal::DealError>> { solve::Batch::deal(this, dealer, seed, indices) } }
item! { fn call<'s>(this: &'s solve::Batch, puzzles: &[board::Puzzle], techniques: logic::TechniqueSet) -> Vec<Result<logic::Explanation, solve::SolveError>> { solve::Batch::explain(this, puzzles, techniques) } }
item! { fn call<'s>(this: &'s solve::Batch, puzzles: &[board::Puzzle]) -> Vec<Result<logic::Level, solve::SolveError>> { solve::Batch::grade(this, puzzles) } }
item! { fn call<'s>(this: &'s solve::Batch, rows: &[[u8; 81]]) -> logic::GradedRows { solve::Batch::grade_rows(this, rows) } }
item! { fn call<'s>(this: &'s solve::Batch, puzzles: &[board::Puzzle]) -> Vec<Result<logic::Score, logic::ScoreError>> { solve::Batch::score(this, puzzles) } }
item! { fn call<'s>(this: &'s solve::Batch, puzzles: &[board::Puzzle], version: logic::ScoreVersion) -> Vec<Result<logic::Score, logic::ScoreError>> { solve::Batch::score_with(this, puzzles, version) } }
item! { fn call<'s, T: Sync, R: Send>(this: &'s solve::Batch, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> { solve::Batch::map(this, items, work) } }
item! { fn call() -> solve::Batch { solve::Batch::new() } }
item! { fn call<'s>(this: &'s solve::Batch, puzzles: &[board::Puzzle]) -> Vec<Result<board::Grid, solve::SolveError>> { solve::Batch::solve(this, puzzles) } }
item! { fn call(this: solve::Batch, solver: solve::Solver) -> solve::Batch { solve::Batch::solver(this, solver) } }
item! { fn call(this: solve::Batch, threads: usize) -> solve::Batch { solve::Batch::threads(this, threads) } }
item! { fn call<'s>(this: &'s solve::Batch, rows: &[[u8; 81]]) -> solve::SolvedRows { solve::Batch::solve_rows(this, rows) } }
item! { fn call<'s>(this: &'s solve::Batch, rows: &[[u8; 81]], statuses: &mut [solve::Status], solutions: &mut [[u8; 81]]) -> Result<(), solve::LengthMismatch> { solve::Batch::solve_rows_into(this, rows, statuses, solutions) } }
item! { fn call<'s>(this: &'s solve::Batch, rows: &[[u8; 81]]) -> Vec<Option<[u8; 81]>> { solve::Batch::canonical_rows(this, rows) } }
has! { [] solve::Batch: Debug + Default + Send + Sync }
const _: u64 = solve::Budget::DEFAULT_STEPS;
item! { fn call(this: solve::Budget, cancel: &solve::Cancel) -> solve::Budget { solve::Budget::cancelled_by(this, cancel) } }
item! { const fn call(steps: u64) -> solve::Budget { solve::Budget::steps(steps) } }
item! { const fn call() -> solve::Budget { solve::Budget::unlimited() } }
has! { [] solve::Budget: Clone + Debug + Default + Send + Sync }
item! { fn call(this: &solve::Cancel) { solve::Cancel::cancel(this) } }
item! { fn call(this: &solve::Cancel) -> bool { solve::Cancel::is_cancelled(this) } }
item! { fn call() -> solve::Cancel { solve::Cancel::new() } }
has! { [] solve::Cancel: Clone + Debug + Default + Send + Sync }
item! { fn shape(it: &solve::Count) { match it { solve::Count::Exactly(f0) => { is::<u64>(f0); } _ => {} } } }
item! { fn shape(it: &solve::Count) { match it { solve::Count::AtLeast(f0) => { is::<u64>(f0); } _ => {} } } }
item! { fn closed(it: &solve::Count) { let (solve::Count::Exactly { .. } | solve::Count::AtLeast { .. }) = it; } }
item! { fn call(this: solve::Count) -> u64 { solve::Count::get(this) } }
has! { [] solve::Count: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + Send + Sync }
item! { fn shape(it: &solve::Kernel) { match it { solve::Kernel::Portable => { } _ => {} } } }
item! { fn shape(it: &solve::Kernel) { match it { solve::Kernel::Neon => { } _ => {} } } }
item! { fn shape(it: &solve::Kernel) { match it { solve::Kernel::Avx2 => { } _ => {} } } }
item! { fn shape(it: &solve::Kernel) { match it { solve::Kernel::Avx512 => { } _ => {} } } }
const _: &'static [solve::Kernel] = solve::Kernel::ALL;
item! { const fn call(this: solve::Kernel) -> &'static str { solve::Kernel::name(this) } }
item! { fn call() -> impl Iterator<Item = solve::Kernel> { solve::Kernel::available() } }
item! { fn call() -> solve::Kernel { solve::Kernel::best() } }
has! { [] solve::Kernel: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] solve::LengthMismatch: Clone + Copy + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
item! { fn shape(it: &solve::Method) { match it { solve::Method::Auto => { } _ => {} } } }
item! { fn shape(it: &solve::Method) { match it { solve::Method::DancingLinks => { } _ => {} } } }
item! { fn shape(it: &solve::Method) { match it { solve::Method::Search => { } _ => {} } } }
const _: &'static [solve::Method] = solve::Method::ALL;
item! { const fn call(this: solve::Method) -> &'static str { solve::Method::name(this) } }
has! { [] solve::Method: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] solve::Solutions: Debug + Iterator<Item = Result<board::Grid, solve::Stopped>> + Send + Sync + std::iter::FusedIterator }
item! { fn shape(it: &solve::SolveError) { match it { solve::SolveError::Clash(f0) => { is::<board::Clash>(f0); } _ => {} } } }
item! { fn shape(it: &solve::SolveError) { match it { solve::SolveError::NoSolution => { } _ => {} } } }
item! { fn shape(it: &solve::SolveError) { match it { solve::SolveError::MultipleSolutions => { } _ => {} } } }
item! { fn shape(it: &solve::SolveError) { match it { solve::SolveError::Stopped(f0) => { is::<solve::Stopped>(f0); } _ => {} } } }
item! { fn call(this: solve::SolveError) -> solve::Status { solve::SolveError::status(this) } }
has! { [] solve::SolveError: Clone + Copy + Debug + Display + Eq + From<solve::Stopped> + PartialEq + Send + Sync + std::error::Error }
item! { fn shape(it: &solve::SolvedRows) { match it { solve::SolvedRows { statuses, solutions, .. } => { is::<Vec<solve::Status>>(statuses); is::<Vec<[u8; 81]>>(solutions); } _ => {} } } }
has! { [] solve::SolvedRows: Clone + Debug + Eq + PartialEq + Send + Sync }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle, techniques: logic::TechniqueSet) -> Result<logic::Explanation, solve::SolveError> { solve::Solver::explain(this, puzzle, techniques) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle) -> Result<logic::Level, solve::SolveError> { solve::Solver::grade(this, puzzle) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle, technique: logic::Technique) -> Result<bool, solve::SolveError> { solve::Solver::needs(this, puzzle, technique) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle, version: logic::ScoreVersion) -> Result<logic::Score, logic::ScoreError> { solve::Solver::score(this, puzzle, version) } }
item! { fn call(this: solve::Solver, budget: solve::Budget) -> solve::Solver { solve::Solver::budget(this, budget) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle, limit: u64) -> Result<solve::Count, solve::Stopped> { solve::Solver::count_solutions(this, puzzle, limit) } }
item! { fn call(this: solve::Solver, kernel: solve::Kernel) -> Result<solve::Solver, solve::UnsupportedKernel> { solve::Solver::kernel(this, kernel) } }
item! { fn call(this: solve::Solver, method: solve::Method) -> solve::Solver { solve::Solver::method(this, method) } }
item! { fn call() -> solve::Solver { solve::Solver::new() } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle) -> solve::Solutions { solve::Solver::solutions(this, puzzle) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle) -> Result<board::Grid, solve::SolveError> { solve::Solver::solve(this, puzzle) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle) -> Result<solve::Verdict, solve::Stopped> { solve::Solver::verdict(this, puzzle) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle) -> Result<bool, solve::SolveError> { solve::Solver::is_minimal(this, puzzle) } }
has! { [] solve::Solver: Clone + Debug + Default + Send + Sync }
item! { fn shape(it: &solve::Status) { match it { solve::Status::Unique => { } _ => {} } } }
item! { fn shape(it: &solve::Status) { match it { solve::Status::None => { } _ => {} } } }
item! { fn shape(it: &solve::Status) { match it { solve::Status::Multiple => { } _ => {} } } }
item! { fn shape(it: &solve::Status) { match it { solve::Status::Invalid => { } _ => {} } } }
item! { fn shape(it: &solve::Status) { match it { solve::Status::Unknown => { } _ => {} } } }
const _: &'static [solve::Status] = solve::Status::ALL;
item! { const fn call(this: solve::Status) -> &'static str { solve::Status::name(this) } }
has! { [] solve::Status: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
item! { fn shape(it: &solve::Stopped) { match it { solve::Stopped::BudgetSpent => { } _ => {} } } }
item! { fn shape(it: &solve::Stopped) { match it { solve::Stopped::Cancelled => { } _ => {} } } }
has! { [] solve::Stopped: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + Send + Sync + std::error::Error }
has! { [] solve::UnsupportedKernel: Clone + Copy + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
item! { fn shape(it: &solve::Verdict) { match it { solve::Verdict::None => { } _ => {} } } }
item! { fn shape(it: &solve::Verdict) { match it { solve::Verdict::Unique(f0) => { is::<board::Grid>(f0); } _ => {} } } }
item! { fn shape(it: &solve::Verdict) { match it { solve::Verdict::Multiple(f0, f1) => { is::<board::Grid>(f0); is::<board::Grid>(f1); } _ => {} } } }
item! { fn closed(it: &solve::Verdict) { let (solve::Verdict::None { .. } | solve::Verdict::Unique { .. } | solve::Verdict::Multiple { .. }) = it; } }
item! { fn call(this: &solve::Verdict) -> solve::Status { solve::Verdict::status(this) } }
has! { [] solve::Verdict: Clone + Debug + Eq + PartialEq + Send + Sync }
item! { fn shape(it: &transform::MinimiseError) { match it { transform::MinimiseError::Solve(f0) => { is::<solve::SolveError>(f0); } _ => {} } } }
item! { fn shape(it: &transform::MinimiseError) { match it { transform::MinimiseError::NotSymmetric(f0) => { is::<board::Symmetry>(f0); } _ => {} } } }
has! { [] transform::MinimiseError: Clone + Copy + Debug + Display + Eq + From<solve::SolveError> + PartialEq + Send + Sync + std::error::Error }
item! { fn call<'s>(this: &'s transform::Minimiser, puzzle: &board::Puzzle) -> Result<board::Puzzle, transform::MinimiseError> { transform::Minimiser::minimise(this, puzzle) } }
item! { fn call() -> transform::Minimiser { transform::Minimiser::new() } }
item! { fn call(this: transform::Minimiser, seed: Seed) -> transform::Minimiser { transform::Minimiser::seed(this, seed) } }
item! { fn call(this: transform::Minimiser, solver: solve::Solver) -> transform::Minimiser { transform::Minimiser::solver(this, solver) } }
item! { fn call(this: transform::Minimiser, symmetry: board::Symmetry) -> transform::Minimiser { transform::Minimiser::symmetry(this, symmetry) } }
has! { [] transform::Minimiser: Clone + Debug + Default + Send + Sync }
has! { [] transform::NotClassic: Clone + Copy + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
item! { fn call<'s>(this: &'s board::Puzzle, grid: &board::Grid) -> bool { board::Puzzle::is_solved_by(this, grid) } }
has! { [] Seed: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] SeedError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] UnknownName: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] board::BoxShape: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: &board::Cage, size: usize) -> Vec<board::DigitSet> { board::Cage::combinations(this, size) } }
has! { [] board::Cage: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] board::CageTarget: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] board::Cell: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] board::CellSet: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] board::Cells: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] board::Clash: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &board::Clue) { match it { board::Clue { rule, bulb, cells, groups, digit, value, is_loop, weights, digits, difference, ratio, sum, except, pairs, allowed, pattern, of, .. } => { is::<board::RuleKind>(rule); is::<Vec<board::Cell>>(bulb); is::<Vec<board::Cell>>(cells); is::<Vec<Vec<board::Cell>>>(groups); is::<Option<board::Digit>>(digit); is::<Option<i32>>(value); is::<bool>(is_loop); is::<Vec<i32>>(weights); is::<Vec<board::Digit>>(digits); is::<Vec<i32>>(difference); is::<Vec<i32>>(ratio); is::<Vec<i32>>(sum); is::<Vec<[board::Cell; 2]>>(except); is::<Option<board::Pairs>>(pairs); is::<Vec<[board::Digit; 2]>>(allowed); is::<String>(pattern); is::<Vec<board::Clue>>(of); } _ => {} } } }
const _: usize = board::Clue::MAX_CELLS;
const _: usize = board::Clue::MAX_COUNT;
const _: usize = board::Clue::MAX_NESTING;
const _: usize = board::Clue::MAX_PATTERN_STATES;
item! { fn call(this: board::Clue, cells: impl IntoIterator<Item = impl Into<board::Cell>>) -> board::Clue { board::Clue::along(this, cells) } }
item! { fn call(rule: board::RuleKind) -> board::Clue { board::Clue::new(rule) } }
item! { fn call(this: board::Clue, value: i32) -> board::Clue { board::Clue::valued(this, value) } }
item! { fn call(this: &board::Clue) -> words::Message { board::Clue::words(this) } }
has! { [] board::Clue: Clone + Debug + Eq + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] board::Clue: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] board::Digit: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] board::DigitSet: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] board::Digits: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] board::Grid: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &board::GridError) { match it { board::GridError::Hole(f0) => { is::<board::Cell>(f0); } _ => {} } } }
has! { [] board::GridError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: &board::House) -> Option<board::Cell> { board::House::grid(this) } }
has! { [] board::House: Clone + Debug + Display + Eq + Hash + PartialEq + Send + Serialize + Sync }
has! { [] board::House: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] board::HouseKind: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] board::Limit: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &board::Pairs) { match it { board::Pairs::Adjacent => { } _ => {} } } }
item! { fn shape(it: &board::Pairs) { match it { board::Pairs::All => { } _ => {} } } }
const _: &'static [board::Pairs] = board::Pairs::ALL;
item! { const fn call(this: board::Pairs) -> &'static str { board::Pairs::name(this) } }
has! { [] board::Pairs: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] board::Pairs: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: &board::Puzzle) -> usize { board::Puzzle::side(this) } }
item! { fn call(this: &board::Puzzle) -> Result<rate::Rating, rate::RateError> { board::Puzzle::rate(this) } }
has! { [] board::Puzzle: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] board::PuzzleError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Samurai => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Butterfly => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Twins => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Flower => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Grids => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Distinct => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::SingleDiagonal => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::AntiKnight => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::AntiKing => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::NonConsecutive => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Candidates => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Difference => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Ratio => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Xv => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Greater => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Maximum => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Minimum => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Negative => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Sum => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::EqualSum => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Quadruple => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::DigitCount => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Clone => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::CountingCircles => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Thermo => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::SlowThermo => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Arrow => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::DoubleArrow => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Between => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Lockout => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Whisper => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Renban => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Nabner => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Palindrome => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::RegionSum => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Entropic => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Modular => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::ParityLine => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Zipper => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::SumLine => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::LittleKiller => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Sandwich => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::XSum => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Skyscraper => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::NumberedRoom => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::ColumnIndex => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::RowIndex => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::PairTable => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::Regex => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::AnyOf => { } _ => {} } } }
item! { fn shape(it: &board::RuleKind) { match it { board::RuleKind::AllOf => { } _ => {} } } }
item! { fn call(this: board::RuleKind) -> bool { board::RuleKind::has_grids(this) } }
item! { fn call(this: board::RuleKind) -> bool { board::RuleKind::has_clues(this) } }
item! { fn call(this: board::RuleKind) -> words::Message { board::RuleKind::description(this) } }
item! { fn call(this: board::RuleKind) -> words::Message { board::RuleKind::words(this) } }
item! { fn call(this: board::RuleKind) -> bool { board::RuleKind::is_dealt(this) } }
has! { [] board::RuleKind: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call<'s>(this: &'s board::Rules, grid: &board::Grid) -> bool { board::Rules::is_filled(this, grid) } }
const _: u8 = board::Rules::HOLE;
item! { fn call(this: &board::Rules) -> &[board::Clue] { board::Rules::clues(this) } }
item! { fn call(this: &board::Rules) -> &[board::Cell] { board::Rules::grids(this) } }
item! { fn call(this: &board::Rules) -> board::CellSet { board::Rules::holes(this) } }
item! { fn call(this: &board::Rules) -> usize { board::Rules::side(this) } }
item! { fn call(this: &board::Rules) -> Vec<words::Message> { board::Rules::statements(this) } }
item! { fn call(this: &board::Rules) -> words::Message { board::Rules::words(this) } }
has! { [] board::Rules: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: board::RulesBuilder, clue: board::Clue) -> board::RulesBuilder { board::RulesBuilder::clue(this, clue) } }
has! { [] board::RulesBuilder: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &board::RulesError) { match it { board::RulesError::Hole { cell, part, .. } => { is::<board::Cell>(cell); is::<String>(part); } _ => {} } } }
item! { fn shape(it: &board::RulesError) { match it { board::RulesError::Clue { path, rule, cause, .. } => { is::<Vec<usize>>(path); is::<board::RuleKind>(rule); is::<String>(cause); } _ => {} } } }
has! { [] board::RulesError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] board::Segments: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] board::Symmetry: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
const _: usize = board::Variant::MAX_GRIDS;
item! { fn call(this: &board::Variant) -> &[board::Cell] { board::Variant::grids(this) } }
item! { const fn call(this: board::Variant) -> usize { board::Variant::side(this) } }
item! { fn call(this: board::Variant, corners: &[board::Cell]) -> Result<board::Variant, board::VariantError> { board::Variant::with_grids(this, corners) } }
has! { [] board::Variant: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &board::VariantError) { match it { board::VariantError::GridCount(f0) => { is::<usize>(f0); } _ => {} } } }
item! { fn shape(it: &board::VariantError) { match it { board::VariantError::GridOffBoard { corner, size, .. } => { is::<board::Cell>(corner); is::<usize>(size); } _ => {} } } }
item! { fn shape(it: &board::VariantError) { match it { board::VariantError::RepeatedGrid(f0) => { is::<board::Cell>(f0); } _ => {} } } }
item! { fn shape(it: &board::VariantError) { match it { board::VariantError::Conflict(f0, f1) => { is::<board::RuleKind>(f0); is::<board::RuleKind>(f1); } _ => {} } } }
item! { fn shape(it: &board::VariantError) { match it { board::VariantError::Corner(f0) => { is::<String>(f0); } _ => {} } } }
has! { [] board::VariantError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(cause: impl Display) -> call::CallError { call::CallError::bad_request(cause) } }
item! { fn call(this: &call::CallError) -> Option<&str> { call::CallError::field(this) } }
item! { fn call(this: &call::CallError) -> call::ErrorKind { call::CallError::kind(this) } }
item! { fn call(this: &call::CallError) -> &str { call::CallError::message(this) } }
item! { fn call(this: &call::CallError) -> Option<race::RefusalKind> { call::CallError::refusal(this) } }
has! { [] call::CallError: Clone + Debug + Display + Eq + From<SeedError> + From<board::GridError> + From<board::PuzzleError> + From<deal::DealError> + From<format::RecordError> + From<format::WriteError> + From<game::GameError> + From<game::LoadError> + From<game::MoveError> + From<game::SettingsError> + From<game::StartError> + From<logic::PositionError> + From<logic::ScoreError> + From<logic::StepError> + From<meta::MetaError> + From<race::OpenError> + From<race::ReadError> + From<race::Refusal> + From<race::ReplayError> + From<rate::RateError> + From<render::BookError> + From<render::FontError> + From<render::MeasureError> + From<render::PictureError> + From<render::SymbolsError> + From<solve::SolveError> + From<solve::Stopped> + From<transform::MinimiseError> + From<transform::NotClassic> + From<words::CatalogueError> + PartialEq + Send + Serialize + Sync + std::error::Error }
has! { [] call::CallError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
const _: call::Calls = call::Calls::ALL;
const _: call::Calls = call::Calls::BOOKS;
const _: call::Calls = call::Calls::CORE;
const _: call::Calls = call::Calls::FILES;
const _: call::Calls = call::Calls::GAME;
has! { [] call::Calls: Clone + Copy + Debug + Send + Sync }
has! { [] call::Calls: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::BadRequest => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::UnknownCall => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::UnknownObject => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::InvalidArgument => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::InvalidPuzzle => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::InvalidData => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::NewerVersion => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::NoSolution => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::MultipleSolutions => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::BudgetSpent => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::Cancelled => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::NotClassic => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::Unsupported => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::ImpossibleDeal => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::DealFailed => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::IllegalMove => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::GameOver => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::Paused => { } _ => {} } } }
item! { fn shape(it: &call::ErrorKind) { match it { call::ErrorKind::Refused => { } _ => {} } } }
const _: &'static [call::ErrorKind] = call::ErrorKind::ALL;
item! { const fn call(this: call::ErrorKind) -> &'static str { call::ErrorKind::name(this) } }
has! { [] call::ErrorKind: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] call::ErrorKind: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
const _: &str = call::JSON_SCHEMA;
const _: u64 = call::MAX_COUNT;
const _: usize = call::MAX_REQUEST_BYTES;
item! { fn call(this: &call::Reply) -> &[u8] { call::Reply::bytes(this) } }
item! { fn call(this: &call::Reply) -> Result<&str, &call::CallError> { call::Reply::result(this) } }
item! { fn call(this: &call::Reply) -> String { call::Reply::to_json(this) } }
has! { [] call::Reply: Clone + Debug + Eq + From<call::CallError> + PartialEq + Send + Sync }
has! { [] call::Reply: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call<'s>(this: &'s mut call::Session, request: &str, bytes: &[u8]) -> call::Reply { call::Session::call(this, request, bytes) } }
item! { fn call<'s>(this: &'s mut call::Session, subject: &mut dyn std::any::Any, request: &str, bytes: &[u8]) -> call::Reply { call::Session::call_on(this, subject, request, bytes) } }
item! { fn call() -> call::Session { call::Session::new() } }
item! { fn call<'s>(this: &'s mut call::Session, cancel: Option<&solve::Cancel>) { call::Session::set_cancel(this, cancel) } }
item! { fn call<'s>(this: &'s mut call::Session, watcher: impl Fn(u64, u64) + Send + Sync + 'static) { call::Session::set_progress(this, watcher) } }
item! { fn call<T: std::any::Any>(this: &mut call::Session, number: u64) -> Option<T> { call::Session::take(this, number) } }
item! { fn call(calls: call::Calls) -> call::Session { call::Session::with_calls(calls) } }
has! { [] call::Session: Debug + Default + Send }
has! { [] deal::Deal: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::RuleNotDealt(f0) => { is::<board::RuleKind>(f0); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::NegativeWithoutMarks => { } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::RulesOverlap(f0) => { is::<Vec<board::RuleKind>>(f0); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::LevelNotDealt { variant, level, easiest, hardest, .. } => { is::<board::Variant>(variant); is::<logic::Level>(level); is::<logic::Level>(easiest); is::<logic::Level>(hardest); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::RuleNotOnGrids(f0) => { is::<board::RuleKind>(f0); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::MarksFinishGrids => { } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::GridsNotPlaced => { } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::SymmetryAgainstGrids(f0) => { is::<board::Symmetry>(f0); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::GivensAgainstLevel { level, symmetry, least, largest, .. } => { is::<logic::Level>(level); is::<board::Symmetry>(symmetry); is::<usize>(least); is::<usize>(largest); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::OptionRefused { option, cause, .. } => { is::<&'static str>(option); is::<String>(cause); } _ => {} } } }
item! { fn shape(it: &deal::DealError) { match it { deal::DealError::OnlyRepeats { found, .. } => { is::<u64>(found); } _ => {} } } }
has! { [] deal::DealError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: deal::Dealer, watcher: impl Fn(u64, u64) + Send + Sync + 'static) -> deal::Dealer { deal::Dealer::on_attempt(this, watcher) } }
item! { fn call(this: deal::Dealer, crafted: bool) -> deal::Dealer { deal::Dealer::crafted(this, crafted) } }
item! { fn call(range: impl std::ops::RangeBounds<f64>) -> deal::Dealer { deal::Dealer::for_rating(range) } }
item! { fn call(this: deal::Dealer, count: usize) -> deal::Dealer { deal::Dealer::key_steps(this, count) } }
item! { fn call(this: deal::Dealer, width: deal::PathWidth) -> deal::Dealer { deal::Dealer::path(this, width) } }
item! { fn call(this: deal::Dealer, pattern: impl Into<deal::Pattern>) -> deal::Dealer { deal::Dealer::pattern(this, pattern) } }
item! { fn call(this: deal::Dealer, range: impl std::ops::RangeBounds<f64>) -> deal::Dealer { deal::Dealer::rating(this, range) } }
item! { fn call(this: deal::Dealer, sparse: bool) -> deal::Dealer { deal::Dealer::sparse(this, sparse) } }
item! { fn call(this: deal::Dealer, word: deal::Word) -> deal::Dealer { deal::Dealer::word(this, word) } }
has! { [] deal::Dealer: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: deal::DistinctDeals<'_>, allows_equivalents: bool) -> deal::DistinctDeals<'_> { deal::DistinctDeals::allow_equivalents(this, allows_equivalents) } }
has! { [] deal::DistinctDeals<'_>: Debug + Iterator<Item = Result<(u64, deal::Deal), deal::DealError>> }
has! { [<'a>] deal::DistinctDeals<'a>: Send + Sync }
item! { fn shape(it: &deal::PathWidth) { match it { deal::PathWidth::Narrow => { } _ => {} } } }
item! { fn shape(it: &deal::PathWidth) { match it { deal::PathWidth::Wide => { } _ => {} } } }
const _: &'static [deal::PathWidth] = deal::PathWidth::ALL;
item! { const fn call(this: deal::PathWidth) -> &'static str { deal::PathWidth::name(this) } }
has! { [] deal::PathWidth: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] deal::PathWidth: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: &deal::Pattern) -> usize { deal::Pattern::size(this) } }
has! { [] deal::Pattern: Clone + Debug + Display + Eq + From<deal::Shape> + FromStr<Err = deal::PatternError> + Hash + PartialEq + Send + Sync }
has! { [] deal::Pattern: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &deal::PatternError) { match it { deal::PatternError::UnknownShape(f0) => { is::<String>(f0); } _ => {} } } }
item! { fn shape(it: &deal::PatternError) { match it { deal::PatternError::Mark { place, mark, .. } => { is::<usize>(place); is::<char>(mark); } _ => {} } } }
item! { fn shape(it: &deal::PatternError) { match it { deal::PatternError::Length(f0) => { is::<usize>(f0); } _ => {} } } }
has! { [] deal::PatternError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
has! { [] deal::PatternError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &deal::Shape) { match it { deal::Shape::Anchor => { } _ => {} } } }
item! { fn shape(it: &deal::Shape) { match it { deal::Shape::Butterfly => { } _ => {} } } }
item! { fn shape(it: &deal::Shape) { match it { deal::Shape::Cat => { } _ => {} } } }
item! { fn shape(it: &deal::Shape) { match it { deal::Shape::Diamond => { } _ => {} } } }
item! { fn shape(it: &deal::Shape) { match it { deal::Shape::Fish => { } _ => {} } } }
item! { fn shape(it: &deal::Shape) { match it { deal::Shape::Heart => { } _ => {} } } }
item! { fn shape(it: &deal::Shape) { match it { deal::Shape::Hourglass => { } _ => {} } } }
item! { fn shape(it: &deal::Shape) { match it { deal::Shape::House => { } _ => {} } } }
item! { fn shape(it: &deal::Shape) { match it { deal::Shape::Pinwheel => { } _ => {} } } }
item! { fn shape(it: &deal::Shape) { match it { deal::Shape::Spiral => { } _ => {} } } }
item! { fn shape(it: &deal::Shape) { match it { deal::Shape::Star => { } _ => {} } } }
item! { fn shape(it: &deal::Shape) { match it { deal::Shape::Tree => { } _ => {} } } }
const _: &'static [deal::Shape] = deal::Shape::ALL;
item! { const fn call(this: deal::Shape) -> &'static str { deal::Shape::name(this) } }
has! { [] deal::Shape: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] deal::Shape: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call<'s>(this: &'s deal::Word, solution: &board::Grid) -> Option<Vec<board::Cell>> { deal::Word::cells_in(this, solution) } }
item! { fn call(this: &deal::Word) -> String { deal::Word::letters(this) } }
item! { fn call(this: deal::Word, place: deal::WordPlace) -> deal::Word { deal::Word::placed(this, place) } }
item! { fn call(this: &deal::Word) -> usize { deal::Word::size(this) } }
has! { [] deal::Word: Clone + Debug + Display + Eq + FromStr<Err = deal::WordError> + Hash + PartialEq + Send + Sync }
has! { [] deal::Word: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &deal::WordError) { match it { deal::WordError::NotALetter(f0) => { is::<char>(f0); } _ => {} } } }
item! { fn shape(it: &deal::WordError) { match it { deal::WordError::Repeated(f0) => { is::<char>(f0); } _ => {} } } }
item! { fn shape(it: &deal::WordError) { match it { deal::WordError::Length(f0) => { is::<usize>(f0); } _ => {} } } }
has! { [] deal::WordError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
has! { [] deal::WordError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &deal::WordPlace) { match it { deal::WordPlace::Row => { } _ => {} } } }
item! { fn shape(it: &deal::WordPlace) { match it { deal::WordPlace::Diagonal => { } _ => {} } } }
const _: &'static [deal::WordPlace] = deal::WordPlace::ALL;
item! { const fn call(this: deal::WordPlace) -> &'static str { deal::WordPlace::name(this) } }
has! { [] deal::WordPlace: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] deal::WordPlace: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] format::Field: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &format::Format) { match it { format::Format::Fpuzzles => { } _ => {} } } }
item! { fn shape(it: &format::Format) { match it { format::Format::SudokuPad => { } _ => {} } } }
has! { [] format::Format: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(look: &str, rule: &str) -> Result<format::Meaning, format::MeaningError> { format::Meaning::new(look, rule) } }
has! { [] format::Meaning: Clone + Debug + Eq + FromStr<Err = format::MeaningError> + Hash + PartialEq + Send + Sync }
has! { [] format::Meaning: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] format::MeaningError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
has! { [] format::MeaningError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] format::ProgressError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] format::ReadError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &format::ReadErrorKind) { match it { format::ReadErrorKind::ShortLink => { } _ => {} } } }
item! { fn shape(it: &format::ReadErrorKind) { match it { format::ReadErrorKind::NotUnderstood => { } _ => {} } } }
has! { [] format::ReadErrorKind: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call<R: std::io::Read>(this: format::Reader<R>, meaning: format::Meaning) -> format::Reader<R> { format::Reader::meaning(this, meaning) } }
item! { fn call<R: std::io::Read>(this: format::Reader<R>, partial: bool) -> format::Reader<R> { format::Reader::partial(this, partial) } }
has! { [<R: std::panic::RefUnwindSafe>] format::Reader<R>: std::panic::RefUnwindSafe }
has! { [<R: std::panic::UnwindSafe>] format::Reader<R>: std::panic::UnwindSafe }
item! { fn call(this: &format::Record) -> &[String] { format::Record::notes(this) } }
has! { [] format::Record: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &format::RecordError) { match it { format::RecordError::Digits(f0) => { is::<board::GridError>(f0); } _ => {} } } }
has! { [] format::RecordError: Clone + Debug + Display + Eq + From<board::GridError> + PartialEq + Send + Sync + std::error::Error }
has! { [] format::RecordError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call<W: std::io::Write>(this: format::Writer<W>, catalogue: words::Catalogue) -> format::Writer<W> { format::Writer::catalogue(this, catalogue) } }
item! { fn call<W: std::io::Write>(this: format::Writer<W>, name: &str) -> format::Writer<W> { format::Writer::name(this, name) } }
has! { [<W: std::panic::RefUnwindSafe>] format::Writer<W>: std::panic::RefUnwindSafe }
has! { [<W: std::panic::UnwindSafe>] format::Writer<W>: std::panic::UnwindSafe }
item! { fn shape(it: &game::CellView) { match it { game::CellView { digit, notes, given, clash, shade, mistake, hinted, revealed, corrected, wrong_digit, corner, colours, note_colours, matched_note, hole, .. } => { is::<Option<board::Digit>>(digit); is::<board::DigitSet>(notes); is::<bool>(given); is::<bool>(clash); is::<game::Shade>(shade); is::<bool>(mistake); is::<bool>(hinted); is::<bool>(revealed); is::<bool>(corrected); is::<Option<board::Digit>>(wrong_digit); is::<board::DigitSet>(corner); is::<game::ColourSet>(colours); is::<game::NoteColours>(note_colours); is::<Option<board::Digit>>(matched_note); is::<bool>(hole); } _ => {} } } }
has! { [] game::CellView: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::Change) { match it { game::Change { digit, digits, notes, clashes, marks, .. } => { is::<Option<game::DigitChange>>(digit); is::<board::CellSet>(digits); is::<board::CellSet>(notes); is::<board::CellSet>(clashes); is::<board::CellSet>(marks); } _ => {} } } }
has! { [] game::Change: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::ClockStart) { match it { game::ClockStart::FirstMove => { } _ => {} } } }
item! { fn shape(it: &game::ClockStart) { match it { game::ClockStart::FirstView => { } _ => {} } } }
const _: &'static [game::ClockStart] = game::ClockStart::ALL;
item! { const fn call(this: game::ClockStart) -> &'static str { game::ClockStart::name(this) } }
has! { [] game::ClockStart: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] game::ClockStart: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
const _: u8 = game::Colour::COUNT;
item! { const fn call(this: game::Colour) -> u8 { game::Colour::get(this) } }
item! { fn call(number: u8) -> Option<game::Colour> { game::Colour::new(number) } }
has! { [] game::Colour: Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] game::Colour: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { const fn call(this: game::ColourSet) -> u16 { game::ColourSet::bits(this) } }
item! { const fn call(this: game::ColourSet, colour: game::Colour) -> bool { game::ColourSet::contains(this, colour) } }
item! { const fn call(this: game::ColourSet) -> bool { game::ColourSet::is_empty(this) } }
item! { fn call(this: game::ColourSet) -> impl ExactSizeIterator<Item = game::Colour> { game::ColourSet::iter(this) } }
item! { const fn call(this: game::ColourSet) -> usize { game::ColourSet::len(this) } }
has! { [] game::ColourSet: Clone + Copy + Debug + Default + Eq + FromIterator<game::Colour> + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] game::ColourSet: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: &game::Controls) -> game::Colour { game::Controls::colour(this) } }
item! { fn call(this: &game::Controls) -> Option<board::Digit> { game::Controls::held_digit(this) } }
item! { fn call(this: &game::Controls) -> board::CellSet { game::Controls::selection(this) } }
has! { [] game::Controls: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: &mut game::Desk, settings: game::Settings) -> game::Change { game::Desk::configure(this, settings) } }
item! { fn call(this: &game::Desk) -> &game::Controls { game::Desk::controls(this) } }
item! { fn call(this: &mut game::Desk, input: game::Input) -> Result<game::Change, game::MoveError> { game::Desk::input(this, input) } }
item! { fn call(sheet: game::Sheet) -> game::Desk { game::Desk::new(sheet) } }
item! { fn call(this: &mut game::Desk, played: game::Move) -> Result<game::Change, game::MoveError> { game::Desk::play(this, played) } }
item! { fn call(this: &game::Desk) -> &game::Sheet { game::Desk::sheet(this) } }
item! { fn call(this: &game::Desk) -> game::SheetView { game::Desk::view(this) } }
has! { [] game::Desk: Clone + Debug + Eq + PartialEq + Send + Sync }
has! { [] game::Desk: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] game::DigitChange: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(puzzle: board::Puzzle) -> game::GameBuilder { game::Game::builder(puzzle) } }
const _: usize = game::Game::MAX_CHECKPOINTS;
const _: usize = game::Game::MAX_NAME_CHARS;
item! { fn call(this: &game::Game) -> impl ExactSizeIterator<Item = &str> { game::Game::checkpoints(this) } }
item! { fn call(this: &mut game::Game, now: u64) -> Result<game::Change, game::GameError> { game::Game::clear(this, now) } }
item! { fn call<'s>(this: &'s mut game::Game, name: &str) -> bool { game::Game::remove_checkpoint(this, name) } }
item! { fn call(this: &mut game::Game, now: u64) -> game::Change { game::Game::restart(this, now) } }
item! { fn call<'s>(this: &'s mut game::Game, name: &str, now: u64) -> Result<game::Change, game::GameError> { game::Game::return_to_checkpoint(this, name, now) } }
item! { fn call<'s>(this: &'s mut game::Game, name: &str) -> Result<(), game::GameError> { game::Game::set_checkpoint(this, name) } }
item! { fn call(this: &mut game::Game) -> game::Change { game::Game::dismiss_hint(this) } }
item! { fn call(this: &game::Game) -> Option<Vec<game::Turn>> { game::Game::log(this) } }
item! { fn call(this: &game::Game, index: usize) -> Option<game::SheetView> { game::Game::replay(this, index) } }
item! { fn call(this: &game::Game) -> u32 { game::Game::mistakes_made(this) } }
item! { fn call(this: &mut game::Game, now: u64) -> Result<game::Change, game::GameError> { game::Game::undo_mistakes(this, now) } }
item! { fn call(this: &game::Game) -> Option<&str> { game::Game::app_data(this) } }
item! { fn call(this: &mut game::Game, settings: game::Settings, now: u64) -> game::Change { game::Game::configure(this, settings, now) } }
item! { fn call(this: &mut game::Game, data: Option<String>) { game::Game::set_app_data(this, data) } }
item! { fn call(this: &game::Game) -> game::Settings { game::Game::settings(this) } }
item! { fn call(this: &game::Game) -> Option<game::Statistics> { game::Game::statistics(this) } }
item! { fn call(this: &mut game::Game, now: u64) -> Result<game::Change, game::GameError> { game::Game::finish_singles(this, now) } }
has! { [] game::Game: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: game::GameBuilder, budget: solve::Budget) -> game::GameBuilder { game::GameBuilder::budget(this, budget) } }
item! { fn call(this: game::GameBuilder, digits: board::Grid) -> game::GameBuilder { game::GameBuilder::digits(this, digits) } }
item! { fn call(this: game::GameBuilder, notes: Vec<board::DigitSet>) -> game::GameBuilder { game::GameBuilder::notes(this, notes) } }
item! { fn call(this: game::GameBuilder, position: &logic::Position) -> game::GameBuilder { game::GameBuilder::position(this, position) } }
item! { fn call(this: game::GameBuilder, settings: game::Settings) -> game::GameBuilder { game::GameBuilder::settings(this, settings) } }
item! { fn call(this: game::GameBuilder) -> Result<game::Game, game::StartError> { game::GameBuilder::start(this) } }
has! { [] game::GameBuilder: Clone + Debug + Send + Sync }
has! { [] game::GameBuilder: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::GameError) { match it { game::GameError::Paused => { } _ => {} } } }
item! { fn shape(it: &game::GameError) { match it { game::GameError::NoCheckpoint => { } _ => {} } } }
item! { fn shape(it: &game::GameError) { match it { game::GameError::CheckpointName => { } _ => {} } } }
item! { fn shape(it: &game::GameError) { match it { game::GameError::TooManyCheckpoints => { } _ => {} } } }
has! { [] game::GameError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::GameStatus) { match it { game::GameStatus::Lost => { } _ => {} } } }
has! { [] game::GameStatus: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::GameView) { match it { game::GameView { status, elapsed_ms, clock_running, paused, help_used, hint, mistakes_made, settings, checkpoints, sheet, .. } => { is::<game::GameStatus>(status); is::<u64>(elapsed_ms); is::<bool>(clock_running); is::<bool>(paused); is::<game::HelpUsed>(help_used); is::<Option<game::HintView>>(hint); is::<u32>(mistakes_made); is::<game::Settings>(settings); is::<Vec<String>>(checkpoints); is::<game::SheetView>(sheet); } _ => {} } } }
has! { [] game::GameView: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] game::HelpUsed: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::Hint) { match it { game::Hint::Placement { cell, digit, steps, candidates, .. } => { is::<board::Cell>(cell); is::<board::Digit>(digit); is::<Vec<logic::Step>>(steps); is::<Vec<Vec<board::DigitSet>>>(candidates); } _ => {} } } }
item! { fn shape(it: &game::Hint) { match it { game::Hint::MissingNote { cell, digit, .. } => { is::<board::Cell>(cell); is::<board::Digit>(digit); } _ => {} } } }
item! { fn shape(it: &game::Hint) { match it { game::Hint::Elimination { steps, candidates, .. } => { is::<Vec<logic::Step>>(steps); is::<Vec<Vec<board::DigitSet>>>(candidates); } _ => {} } } }
item! { fn call(this: &game::Hint) -> &[Vec<board::DigitSet>] { game::Hint::candidates(this) } }
item! { fn call(this: &game::Hint) -> game::HintKind { game::Hint::kind(this) } }
has! { [] game::Hint: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::HintKind) { match it { game::HintKind::WrongDigit => { } _ => {} } } }
item! { fn shape(it: &game::HintKind) { match it { game::HintKind::Placement => { } _ => {} } } }
item! { fn shape(it: &game::HintKind) { match it { game::HintKind::Stuck => { } _ => {} } } }
item! { fn shape(it: &game::HintKind) { match it { game::HintKind::MissingNote => { } _ => {} } } }
item! { fn shape(it: &game::HintKind) { match it { game::HintKind::Elimination => { } _ => {} } } }
const _: &'static [game::HintKind] = game::HintKind::ALL;
item! { const fn call(this: game::HintKind) -> &'static str { game::HintKind::name(this) } }
has! { [] game::HintKind: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] game::HintKind: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] game::HintStage: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::HintStyle) { match it { game::HintStyle::Placement => { } _ => {} } } }
item! { fn shape(it: &game::HintStyle) { match it { game::HintStyle::Step => { } _ => {} } } }
const _: &'static [game::HintStyle] = game::HintStyle::ALL;
item! { const fn call(this: game::HintStyle) -> &'static str { game::HintStyle::name(this) } }
has! { [] game::HintStyle: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] game::HintStyle: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::HintView) { match it { game::HintView { stage, kind, text, words, houses, cells, technique, steps, candidates, .. } => { is::<game::HintStage>(stage); is::<game::HintKind>(kind); is::<String>(text); is::<words::Message>(words); is::<Vec<board::House>>(houses); is::<board::CellSet>(cells); is::<Option<logic::Technique>>(technique); is::<Vec<logic::Step>>(steps); is::<Vec<Vec<board::DigitSet>>>(candidates); } _ => {} } } }
has! { [] game::HintView: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::Input) { match it { game::Input::Toggle(f0) => { is::<board::Cell>(f0); } _ => {} } } }
item! { fn shape(it: &game::Input) { match it { game::Input::Drag(f0) => { is::<board::Cell>(f0); } _ => {} } } }
item! { fn shape(it: &game::Input) { match it { game::Input::Select(f0) => { is::<board::CellSet>(f0); } _ => {} } } }
item! { fn shape(it: &game::Input) { match it { game::Input::SelectDigit(f0) => { is::<board::Digit>(f0); } _ => {} } } }
item! { fn shape(it: &game::Input) { match it { game::Input::Colour(f0) => { is::<game::Colour>(f0); } _ => {} } } }
has! { [] game::Input: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] game::Key: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::KeyLayout) { match it { game::KeyLayout::Basic => { } _ => {} } } }
item! { fn shape(it: &game::KeyLayout) { match it { game::KeyLayout::Extended => { } _ => {} } } }
const _: &'static [game::KeyLayout] = game::KeyLayout::ALL;
item! { const fn call(this: game::KeyLayout) -> &'static str { game::KeyLayout::name(this) } }
has! { [] game::KeyLayout: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] game::KeyLayout: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] game::LoadError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::MistakeTiming) { match it { game::MistakeTiming::OnRequest => { } _ => {} } } }
item! { fn shape(it: &game::MistakeTiming) { match it { game::MistakeTiming::AtOnce => { } _ => {} } } }
const _: &'static [game::MistakeTiming] = game::MistakeTiming::ALL;
item! { const fn call(this: game::MistakeTiming) -> &'static str { game::MistakeTiming::name(this) } }
has! { [] game::MistakeTiming: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] game::MistakeTiming: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::Mode) { match it { game::Mode::Corner => { } _ => {} } } }
item! { fn shape(it: &game::Mode) { match it { game::Mode::Colour => { } _ => {} } } }
item! { fn shape(it: &game::Mode) { match it { game::Mode::NoteColour => { } _ => {} } } }
has! { [] game::Mode: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] game::Modifiers: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::Move) { match it { game::Move::PenAll(f0, f1) => { is::<board::CellSet>(f0); is::<board::Digit>(f1); } _ => {} } } }
item! { fn shape(it: &game::Move) { match it { game::Move::Centre(f0, f1) => { is::<board::CellSet>(f0); is::<board::Digit>(f1); } _ => {} } } }
item! { fn shape(it: &game::Move) { match it { game::Move::Corner(f0, f1) => { is::<board::CellSet>(f0); is::<board::Digit>(f1); } _ => {} } } }
item! { fn shape(it: &game::Move) { match it { game::Move::Colour(f0, f1) => { is::<board::CellSet>(f0); is::<game::Colour>(f1); } _ => {} } } }
item! { fn shape(it: &game::Move) { match it { game::Move::NoteColour(f0, f1, f2) => { is::<board::CellSet>(f0); is::<board::Digit>(f1); is::<game::Colour>(f2); } _ => {} } } }
item! { fn shape(it: &game::Move) { match it { game::Move::EraseAll(f0, f1) => { is::<board::CellSet>(f0); is::<game::Mode>(f1); } _ => {} } } }
item! { fn call(this: &game::Move) -> bool { game::Move::is_basic(this) } }
has! { [] game::Move: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::MoveError) { match it { game::MoveError::Hole(f0) => { is::<board::Cell>(f0); } _ => {} } } }
has! { [] game::MoveError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: game::NoteColours) -> board::DigitSet { game::NoteColours::digits(this) } }
item! { fn call(this: game::NoteColours, digit: board::Digit) -> Option<game::Colour> { game::NoteColours::get(this, digit) } }
item! { fn call(this: game::NoteColours) -> impl ExactSizeIterator<Item = (board::Digit, game::Colour)> { game::NoteColours::iter(this) } }
has! { [] game::NoteColours: Clone + Copy + Debug + Default + Eq + FromIterator<(board::Digit, game::Colour)> + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] game::NoteColours: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] game::NoteLayout: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::Settings) { match it { game::Settings { keys, digit_first, highlight_notes, remove_notes, keep_notes, auto_candidates, show_clashes, mistakes, count_mistakes, mistake_limit, clock, strict_pause, hints, log, .. } => { is::<game::KeyLayout>(keys); is::<bool>(digit_first); is::<bool>(highlight_notes); is::<bool>(remove_notes); is::<bool>(keep_notes); is::<bool>(auto_candidates); is::<bool>(show_clashes); is::<game::MistakeTiming>(mistakes); is::<bool>(count_mistakes); is::<Option<std::num::NonZeroU32>>(mistake_limit); is::<game::ClockStart>(clock); is::<bool>(strict_pause); is::<game::HintStyle>(hints); is::<bool>(log); } _ => {} } } }
item! { fn call(this: game::Settings, changes: &str) -> Result<game::Settings, game::SettingsError> { game::Settings::with_json(this, changes) } }
has! { [] game::Settings: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] game::Settings: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] game::SettingsError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
has! { [] game::SettingsError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] game::Shade: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: &mut game::Sheet, settings: game::Settings) -> game::Change { game::Sheet::configure(this, settings) } }
item! { fn call(this: &game::Sheet) -> game::Settings { game::Sheet::settings(this) } }
has! { [] game::Sheet: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::SheetView) { match it { game::SheetView { size, cells, remaining, filled_percent, can_undo, can_redo, pick, selection, mode, held_digit, colour, note_layout, .. } => { is::<usize>(size); is::<Vec<game::CellView>>(cells); is::<Vec<u8>>(remaining); is::<u8>(filled_percent); is::<bool>(can_undo); is::<bool>(can_redo); is::<Option<board::Cell>>(pick); is::<board::CellSet>(selection); is::<game::Mode>(mode); is::<Option<board::Digit>>(held_digit); is::<game::Colour>(colour); is::<game::NoteLayout>(note_layout); } _ => {} } } }
has! { [] game::SheetView: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::StartError) { match it { game::StartError::Puzzle(f0) => { is::<solve::SolveError>(f0); } _ => {} } } }
item! { fn shape(it: &game::StartError) { match it { game::StartError::Size { found, expected, .. } => { is::<usize>(found); is::<usize>(expected); } _ => {} } } }
item! { fn shape(it: &game::StartError) { match it { game::StartError::OverGiven(f0) => { is::<board::Cell>(f0); } _ => {} } } }
item! { fn shape(it: &game::StartError) { match it { game::StartError::Note(f0, f1) => { is::<board::Cell>(f0); is::<game::MoveError>(f1); } _ => {} } } }
item! { fn shape(it: &game::StartError) { match it { game::StartError::Digits(f0) => { is::<board::GridError>(f0); } _ => {} } } }
has! { [] game::StartError: Clone + Debug + Display + Eq + From<board::GridError> + From<solve::SolveError> + PartialEq + Send + Sync + std::error::Error }
has! { [] game::StartError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::Statistics) { match it { game::Statistics { moves, undos, pauses, mistakes, help_used, placements, .. } => { is::<usize>(moves); is::<usize>(undos); is::<usize>(pauses); is::<Option<usize>>(mistakes); is::<game::HelpUsed>(help_used); is::<Vec<game::TimedDigit>>(placements); } _ => {} } } }
has! { [] game::Statistics: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync }
has! { [] game::Statistics: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::TimedDigit) { match it { game::TimedDigit { cell, digit, elapsed_ms, took_ms, helped, correct, .. } => { is::<board::Cell>(cell); is::<board::Digit>(digit); is::<u64>(elapsed_ms); is::<u64>(took_ms); is::<bool>(helped); is::<Option<bool>>(correct); } _ => {} } } }
has! { [] game::TimedDigit: Clone + Copy + Debug + Eq + PartialEq + Send + Serialize + Sync }
has! { [] game::TimedDigit: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::Turn) { match it { game::Turn { elapsed_ms, kind, cells, digits, .. } => { is::<u64>(elapsed_ms); is::<game::TurnKind>(kind); is::<board::CellSet>(cells); is::<Vec<game::DigitChange>>(digits); } _ => {} } } }
has! { [] game::Turn: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync }
has! { [] game::Turn: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::Start => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::Pen => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::Pencil => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::Corner => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::Colour => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::NoteColour => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::Erase => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::Undo => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::Redo => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::Hint => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::DismissHint => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::ApplyHint => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::FinishSingles => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::Check => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::FillNotes => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::UndoMistakes => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::ReturnToCheckpoint => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::Clear => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::Settings => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::Pause => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::Resume => { } _ => {} } } }
item! { fn shape(it: &game::TurnKind) { match it { game::TurnKind::ShowAnswer => { } _ => {} } } }
const _: &'static [game::TurnKind] = game::TurnKind::ALL;
item! { const fn call(this: game::TurnKind) -> &'static str { game::TurnKind::name(this) } }
has! { [] game::TurnKind: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] game::TurnKind: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &logic::Blocker) { match it { logic::Blocker { cell, digit, blocks, .. } => { is::<board::Cell>(cell); is::<board::Digit>(digit); is::<board::CellSet>(blocks); } _ => {} } } }
has! { [] logic::Blocker: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] logic::Blocker: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] logic::Candidate: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: &logic::Contradiction) -> words::Message { logic::Contradiction::words(this) } }
has! { [] logic::Contradiction: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: &logic::Explanation) -> std::collections::BTreeMap<logic::Technique, Vec<usize>> { logic::Explanation::by_technique(this) } }
item! { fn call(this: &logic::Explanation) -> Option<&logic::Contradiction> { logic::Explanation::contradiction(this) } }
item! { fn call<'s>(this: &'s logic::Explanation, catalogue: &words::Catalogue) -> String { logic::Explanation::lines(this, catalogue) } }
item! { fn call(this: &logic::Explanation) -> logic::Explanation { logic::Explanation::shortened(this) } }
has! { [] logic::Explanation: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] logic::GradedRows: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &logic::Judgement) { match it { logic::Judgement::Illegal => { } _ => {} } } }
item! { fn shape(it: &logic::Judgement) { match it { logic::Judgement::Wrong => { } _ => {} } } }
item! { fn shape(it: &logic::Judgement) { match it { logic::Judgement::Right(f0) => { is::<logic::Level>(f0); } _ => {} } } }
item! { fn closed(it: &logic::Judgement) { let (logic::Judgement::Illegal { .. } | logic::Judgement::Wrong { .. } | logic::Judgement::Right { .. }) = it; } }
item! { fn call(this: logic::Judgement) -> [u8; 2] { logic::Judgement::to_array(this) } }
has! { [] logic::Judgement: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Serialize + Sync }
has! { [] logic::Judgement: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: logic::Level) -> words::Message { logic::Level::description(this) } }
item! { fn call(this: logic::Level) -> words::Message { logic::Level::words(this) } }
has! { [] logic::Level: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] logic::Link: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &logic::Node) { match it { logic::Node { digit, cells, holds, set, .. } => { is::<board::Digit>(digit); is::<board::CellSet>(cells); is::<bool>(holds); is::<board::CellSet>(set); } _ => {} } } }
has! { [] logic::Node: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] logic::Node: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: &logic::Position) -> Option<logic::Contradiction> { logic::Position::contradiction(this) } }
item! { fn call<'s>(this: &'s logic::Position, cage: &board::Cage) -> Vec<board::DigitSet> { logic::Position::combinations(this, cage) } }
item! { fn call(this: &logic::Position) -> words::Message { logic::Position::ending(this) } }
has! { [] logic::Position: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &logic::PositionError) { match it { logic::PositionError::Digits(f0) => { is::<board::GridError>(f0); } _ => {} } } }
has! { [] logic::PositionError: Clone + Debug + Display + Eq + From<board::GridError> + PartialEq + Send + Sync + std::error::Error }
has! { [] logic::PositionError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] logic::Score: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] logic::ScoreError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] logic::ScoreVersion: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: &logic::Step) -> Option<String> { logic::Step::eureka(this) } }
item! { fn call(this: &logic::Step) -> &[board::House] { logic::Step::added(this) } }
item! { fn call(this: &logic::Step) -> &[logic::Blocker] { logic::Step::blockers(this) } }
item! { fn call(this: &logic::Step) -> &[Vec<logic::Node>] { logic::Step::chains(this) } }
item! { fn call(this: &logic::Step) -> &[usize] { logic::Step::clues(this) } }
item! { fn call(this: &logic::Step) -> &[Vec<board::Digit>] { logic::Step::combinations(this) } }
item! { fn call<'s>(this: &'s logic::Step, catalogue: &words::Catalogue) -> String { logic::Step::lines(this, catalogue) } }
item! { fn call(this: &logic::Step) -> &[board::House] { logic::Step::taken(this) } }
item! { fn call(this: &logic::Step) -> words::Message { logic::Step::words(this) } }
has! { [] logic::Step: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] logic::StepError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] logic::Supposition: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::ClueRemainder => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::ClueBounds => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::ClueCombination => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::ClueLock => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::CluePointing => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::WholeClue => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::ClueAndHouse => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::LongClue => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::Bug2 => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::Bug3 => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::Bug4 => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::UniqueLoop => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::AvoidableRectangle1 => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::AvoidableRectangle2 => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::ContinuousLoop => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::DiscontinuousLoop => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::SueDeCoq => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::AlignedPair => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::GroupedChain => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::FrankenFish => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::AlsXyWing => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::DeathBlossom => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::AlsChain => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::AlignedTriple => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::SetChain => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::GroupedContinuousLoop => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::GroupedDiscontinuousLoop => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::CellForcingChain => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::HouseForcingChain => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::MutantFish => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::Template => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::ClueCluster => { } _ => {} } } }
item! { fn shape(it: &logic::Technique) { match it { logic::Technique::Search => { } _ => {} } } }
item! { fn call(this: logic::Technique) -> words::Message { logic::Technique::description(this) } }
item! { fn call(this: logic::Technique) -> words::Message { logic::Technique::words(this) } }
has! { [] logic::Technique: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] logic::TechniqueSet: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &logic::TraceEvent) { match it { logic::TraceEvent { step, technique, placed, cell, digit, .. } => { is::<u16>(step); is::<logic::Technique>(technique); is::<bool>(placed); is::<board::Cell>(cell); is::<board::Digit>(digit); } _ => {} } } }
item! { fn call(this: logic::TraceEvent, side: usize) -> [u16; 5] { logic::TraceEvent::to_array(this, side) } }
has! { [] logic::TraceEvent: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Serialize + Sync }
has! { [] logic::TraceEvent: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: meta::Border) -> [board::Cell; 2] { meta::Border::cells(this) } }
item! { fn call(one: board::Cell, other: board::Cell) -> Result<meta::Border, meta::MetaError> { meta::Border::new(one, other) } }
has! { [] meta::Border: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + TryFrom<(board::Cell, board::Cell), Error = meta::MetaError> + for<'de> Deserialize<'de> }
has! { [] meta::Border: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &meta::Fault) { match it { meta::Fault { kind, regions, border, words, .. } => { is::<meta::FaultKind>(kind); is::<Vec<board::CellSet>>(regions); is::<Option<meta::Border>>(border); is::<words::Message>(words); } _ => {} } } }
has! { [] meta::Fault: Clone + Debug + Display + Eq + PartialEq + Send + Serialize + Sync }
has! { [] meta::Fault: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &meta::FaultKind) { match it { meta::FaultKind::WrongSize => { } _ => {} } } }
item! { fn shape(it: &meta::FaultKind) { match it { meta::FaultKind::BorderInside => { } _ => {} } } }
item! { fn shape(it: &meta::FaultKind) { match it { meta::FaultKind::SameShape => { } _ => {} } } }
item! { fn shape(it: &meta::FaultKind) { match it { meta::FaultKind::NoSolution => { } _ => {} } } }
item! { fn shape(it: &meta::FaultKind) { match it { meta::FaultKind::MultipleSolutions => { } _ => {} } } }
const _: &'static [meta::FaultKind] = meta::FaultKind::ALL;
item! { const fn call(this: meta::FaultKind) -> &'static str { meta::FaultKind::name(this) } }
has! { [] meta::FaultKind: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] meta::FaultKind: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &meta::Hint) { match it { meta::Hint { border, reason, words, .. } => { is::<meta::Border>(border); is::<meta::HintReason>(reason); is::<words::Message>(words); } _ => {} } } }
has! { [] meta::Hint: Clone + Debug + Display + Eq + PartialEq + Send + Serialize + Sync }
has! { [] meta::Hint: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &meta::HintReason) { match it { meta::HintReason::Wrong => { } _ => {} } } }
item! { fn shape(it: &meta::HintReason) { match it { meta::HintReason::Shapes => { } _ => {} } } }
item! { fn shape(it: &meta::HintReason) { match it { meta::HintReason::Givens => { } _ => {} } } }
item! { fn shape(it: &meta::HintReason) { match it { meta::HintReason::Solvable => { } _ => {} } } }
item! { fn shape(it: &meta::HintReason) { match it { meta::HintReason::Unique => { } _ => {} } } }
const _: &'static [meta::HintReason] = meta::HintReason::ALL;
item! { const fn call(this: meta::HintReason) -> &'static str { meta::HintReason::name(this) } }
has! { [] meta::HintReason: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] meta::HintReason: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &meta::MetaError) { match it { meta::MetaError::Cells(f0) => { is::<usize>(f0); } _ => {} } } }
item! { fn shape(it: &meta::MetaError) { match it { meta::MetaError::Border(f0, f1) => { is::<board::Cell>(f0); is::<board::Cell>(f1); } _ => {} } } }
item! { fn shape(it: &meta::MetaError) { match it { meta::MetaError::Json(f0) => { is::<String>(f0); } _ => {} } } }
has! { [] meta::MetaError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
has! { [] meta::MetaError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call<'s>(this: &'s meta::MetaPuzzle, drawn: &[meta::Border]) -> Vec<meta::Fault> { meta::MetaPuzzle::check(this, drawn) } }
item! { fn call(seed: Seed, index: u64) -> meta::MetaPuzzle { meta::MetaPuzzle::deal(seed, index) } }
item! { fn call<'s>(this: &'s meta::MetaPuzzle, drawn: &[meta::Border]) -> Result<Option<meta::Hint>, solve::SolveError> { meta::MetaPuzzle::hint(this, drawn) } }
item! { fn call(this: &meta::MetaPuzzle) -> &[meta::Border] { meta::MetaPuzzle::borders(this) } }
item! { fn call() -> words::Message { meta::MetaPuzzle::description() } }
item! { fn call(this: &meta::MetaPuzzle) -> &board::Grid { meta::MetaPuzzle::givens(this) } }
item! { fn call(givens: board::Grid, borders: impl IntoIterator<Item = meta::Border>) -> Result<meta::MetaPuzzle, meta::MetaError> { meta::MetaPuzzle::new(givens, borders) } }
item! { fn call(this: &meta::MetaPuzzle) -> Vec<meta::MetaSolution> { meta::MetaPuzzle::solutions(this) } }
item! { fn call(this: &meta::MetaPuzzle) -> Result<meta::MetaSolution, solve::SolveError> { meta::MetaPuzzle::solve(this) } }
has! { [] meta::MetaPuzzle: Clone + Debug + Display + Eq + FromStr<Err = meta::MetaError> + Hash + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] meta::MetaPuzzle: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: &meta::MetaSolution) -> Vec<meta::Border> { meta::MetaSolution::borders(this) } }
item! { fn call(this: &meta::MetaSolution) -> board::Puzzle { meta::MetaSolution::puzzle(this) } }
item! { fn call(this: &meta::MetaSolution) -> &[u8] { meta::MetaSolution::regions(this) } }
item! { fn call(this: &meta::MetaSolution) -> &board::Grid { meta::MetaSolution::solution(this) } }
has! { [] meta::MetaSolution: Clone + Debug + Eq + PartialEq + Send + Serialize + Sync }
has! { [] meta::MetaSolution: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::Accepted: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::Command: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Centre => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Corner => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::Colour => { } _ => {} } } }
item! { fn shape(it: &race::CommandKind) { match it { race::CommandKind::NoteColour => { } _ => {} } } }
has! { [] race::CommandKind: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::DrawOffer: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::Ending: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::Envelope: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::Event: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::EventKind: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::Exit: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::JournalEntry: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::LogEntry: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::LoggedRacer: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &race::OpenError) { match it { race::OpenError::Puzzle(f0) => { is::<solve::SolveError>(f0); } _ => {} } } }
item! { fn shape(it: &race::OpenError) { match it { race::OpenError::FullPuzzle => { } _ => {} } } }
has! { [] race::OpenError: Clone + Debug + Display + Eq + From<SeedError> + From<deal::DealError> + From<race::Refusal> + From<solve::SolveError> + PartialEq + Send + Sync + std::error::Error }
has! { [] race::OpenError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::Outcome: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::OwnSheet: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::PersonId: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::Phase: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::Placing: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: &mut race::RaceClient, settings: game::Settings) { race::RaceClient::configure(this, settings) } }
item! { fn call(this: &race::RaceClient) -> game::Settings { race::RaceClient::settings(this) } }
has! { [] race::RaceClient: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::RaceLog: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::RaceResult: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &race::ReadError) { match it { race::ReadError::Version { what, found, newest, .. } => { is::<&'static str>(what); is::<u64>(found); is::<u64>(newest); } _ => {} } } }
has! { [] race::ReadError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: &race::Refusal) -> &words::Message { race::Refusal::words(this) } }
has! { [] race::Refusal: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::RefusalKind: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::ReplayError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::Reply: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::Request: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::Role: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::Score: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::SeatView: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::Standing: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::Table: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: race::TableBuilder, puzzle: board::Puzzle) -> race::TableBuilder { race::TableBuilder::puzzle(this, puzzle) } }
item! { fn call(this: race::TableBuilder, rich_marks: bool) -> race::TableBuilder { race::TableBuilder::rich_marks(this, rich_marks) } }
has! { [] race::TableBuilder: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &race::TableView) { match it { race::TableView { at, event, phase, level, variant, rich_marks, puzzle_given, race, rules, givens, elapsed_ms, ended_at, seats, watchers, draw_offer, result, solution, you, .. } => { is::<u64>(at); is::<u64>(event); is::<race::Phase>(phase); is::<logic::Level>(level); is::<board::Variant>(variant); is::<bool>(rich_marks); is::<bool>(puzzle_given); is::<u64>(race); is::<Option<board::Rules>>(rules); is::<Option<board::Grid>>(givens); is::<Option<u64>>(elapsed_ms); is::<Option<u64>>(ended_at); is::<Vec<race::SeatView>>(seats); is::<Vec<race::WatcherView>>(watchers); is::<Option<race::DrawOffer>>(draw_offer); is::<Option<race::RaceResult>>(result); is::<Option<board::Grid>>(solution); is::<race::Viewer>(you); } _ => {} } } }
has! { [] race::TableView: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::Viewer: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] race::WatcherView: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &rate::RateError) { match it { rate::RateError::NotClassic(f0) => { is::<board::Variant>(f0); } _ => {} } } }
item! { fn shape(it: &rate::RateError) { match it { rate::RateError::Solve(f0) => { is::<solve::SolveError>(f0); } _ => {} } } }
item! { fn call(this: rate::RateError) -> solve::Status { rate::RateError::status(this) } }
has! { [] rate::RateError: Clone + Copy + Debug + Display + Eq + From<solve::SolveError> + PartialEq + Send + Sync + std::error::Error }
has! { [] rate::RateError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: rate::Rating) -> f64 { rate::Rating::ed(this) } }
item! { fn call(this: rate::Rating) -> f64 { rate::Rating::ep(this) } }
item! { fn call(this: rate::Rating) -> f64 { rate::Rating::er(this) } }
item! { fn call(this: rate::Rating) -> [u8; 3] { rate::Rating::tenths(this) } }
has! { [] rate::Rating: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync }
has! { [] rate::Rating: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &rate::RatingVersion) { match it { rate::RatingVersion::V1 => { } _ => {} } } }
const _: &'static [rate::RatingVersion] = rate::RatingVersion::ALL;
item! { const fn call(this: rate::RatingVersion) -> &'static str { rate::RatingVersion::name(this) } }
has! { [] rate::RatingVersion: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] rate::RatingVersion: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call<'s>(this: &'s render::Book, picture: &render::Picture, format: render::ImageFormat) -> Result<Vec<u8>, render::BookError> { render::Book::image(this, picture, format) } }
item! { fn call(this: &render::Book, puzzles: impl IntoIterator<Item = impl Into<render::Picture>>, format: render::ImageFormat) -> Result<Vec<render::Image>, render::BookError> { render::Book::images(this, puzzles, format) } }
const _: &[usize] = render::Book::ANSWERS_PER_PAGE;
const _: usize = render::Book::MAX_PARTS;
item! { fn call(this: render::Book, answers_per_page: usize) -> render::Book { render::Book::answers_per_page(this, answers_per_page) } }
item! { fn call(this: render::Book, catalogue: words::Catalogue) -> render::Book { render::Book::catalogue(this, catalogue) } }
item! { fn call(this: render::Book, large_print: bool) -> render::Book { render::Book::large_print(this, large_print) } }
item! { fn call(this: render::Book, level: logic::Level, name: &str) -> render::Book { render::Book::level_name(this, level, name) } }
item! { fn call(this: render::Book, watcher: impl Fn(u64, u64) + Send + Sync + 'static) -> render::Book { render::Book::on_progress(this, watcher) } }
item! { fn call(this: &render::Book, parts: impl IntoIterator<Item = render::Part>) -> Result<Vec<u8>, render::BookError> { render::Book::pdf_of(this, parts) } }
item! { fn call(this: render::Book, rules: bool) -> render::Book { render::Book::rules(this, rules) } }
has! { [] render::Book: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape<Puzzles, FontFile, Words>(it: &render::BookDesign<Puzzles, FontFile, Words>) { match it { render::BookDesign { puzzles, parts, style, language, catalogue, fonts, bold_fonts, budget, .. } => { is::<Option<Puzzles>>(puzzles); is::<Option<Vec<render::Part<Puzzles>>>>(parts); is::<Option<render::Style>>(style); is::<Option<String>>(language); is::<Option<Words>>(catalogue); is::<Option<Vec<FontFile>>>(fonts); is::<Option<Vec<FontFile>>>(bold_fonts); is::<Option<u64>>(budget); } _ => {} } } }
item! { fn call<Puzzles, FontFile, Words>(this: &render::BookDesign<Puzzles, FontFile, Words>) -> render::Book { render::BookDesign::book(this) } }
has! { [<Puzzles: Clone, FontFile: Clone, Words: Clone>] render::BookDesign<Puzzles, FontFile, Words>: Clone }
has! { [<Puzzles: Debug, FontFile: Debug, Words: Debug>] render::BookDesign<Puzzles, FontFile, Words>: Debug }
has! { [<Puzzles: PartialEq, FontFile: PartialEq, Words: PartialEq>] render::BookDesign<Puzzles, FontFile, Words>: PartialEq }
has! { [<Puzzles: Send, FontFile: Send, Words: Send>] render::BookDesign<Puzzles, FontFile, Words>: Send }
has! { [<Puzzles: Sync, FontFile: Sync, Words: Sync>] render::BookDesign<Puzzles, FontFile, Words>: Sync }
has! { [<Puzzles: serde::de::DeserializeOwned, FontFile: serde::de::DeserializeOwned, Words: serde::de::DeserializeOwned>] render::BookDesign<Puzzles, FontFile, Words>: for<'de> Deserialize<'de> }
has! { [<Puzzles: std::panic::RefUnwindSafe, FontFile: std::panic::RefUnwindSafe, Words: std::panic::RefUnwindSafe>] render::BookDesign<Puzzles, FontFile, Words>: std::panic::RefUnwindSafe }
has! { [<Puzzles: std::panic::UnwindSafe, FontFile: std::panic::UnwindSafe, Words: std::panic::UnwindSafe>] render::BookDesign<Puzzles, FontFile, Words>: std::panic::UnwindSafe }
item! { fn shape(it: &render::BookError) { match it { render::BookError::AnswersPerPage(f0) => { is::<usize>(f0); } _ => {} } } }
item! { fn shape(it: &render::BookError) { match it { render::BookError::Part { place, cause, .. } => { is::<usize>(place); is::<String>(cause); } _ => {} } } }
item! { fn shape(it: &render::BookError) { match it { render::BookError::TooManyImages => { } _ => {} } } }
item! { fn shape(it: &render::BookError) { match it { render::BookError::TooManyPixels => { } _ => {} } } }
item! { fn shape(it: &render::BookError) { match it { render::BookError::NoPng => { } _ => {} } } }
item! { fn shape(it: &render::BookError) { match it { render::BookError::NoRoomForLargePrint { side, .. } => { is::<usize>(side); } _ => {} } } }
has! { [] render::BookError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] render::Font: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] render::FontError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &render::Glyph) { match it { render::Glyph { layer, shape, fill, stroke, rule, clue, .. } => { is::<render::Layer>(layer); is::<render::Shape>(shape); is::<Option<render::Rgb>>(fill); is::<Option<render::Stroke>>(stroke); is::<Option<board::RuleKind>>(rule); is::<Option<usize>>(clue); } _ => {} } } }
has! { [] render::Glyph: Clone + Debug + PartialEq + Send + Serialize + Sync }
has! { [] render::Glyph: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &render::Glyphs) { match it { render::Glyphs { margin, paper, glyphs, .. } => { is::<f32>(margin); is::<render::Rgb>(paper); is::<Vec<render::Glyph>>(glyphs); } _ => {} } } }
item! { fn call(rules: &board::Rules, style: &render::Style) -> render::Glyphs { render::Glyphs::new(rules, style) } }
has! { [] render::Glyphs: Clone + Debug + PartialEq + Send + Serialize + Sync }
has! { [] render::Glyphs: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &render::Image) { match it { render::Image { name, level, bytes, .. } => { is::<String>(name); is::<Option<String>>(level); is::<Vec<u8>>(bytes); } _ => {} } } }
const _: usize = render::Image::MAX_PIXELS;
const _: usize = render::Image::MAX_PUZZLES;
has! { [] render::Image: Clone + Debug + Eq + PartialEq + Send + Sync }
has! { [] render::Image: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &render::ImageFormat) { match it { render::ImageFormat::Svg => { } _ => {} } } }
item! { fn shape(it: &render::ImageFormat) { match it { render::ImageFormat::Png => { } _ => {} } } }
const _: &'static [render::ImageFormat] = render::ImageFormat::ALL;
item! { const fn call(this: render::ImageFormat) -> &'static str { render::ImageFormat::name(this) } }
has! { [] render::ImageFormat: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] render::ImageFormat: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &render::Layer) { match it { render::Layer::Shading => { } _ => {} } } }
item! { fn shape(it: &render::Layer) { match it { render::Layer::Tints => { } _ => {} } } }
item! { fn shape(it: &render::Layer) { match it { render::Layer::Lines => { } _ => {} } } }
item! { fn shape(it: &render::Layer) { match it { render::Layer::Grid => { } _ => {} } } }
item! { fn shape(it: &render::Layer) { match it { render::Layer::Cells => { } _ => {} } } }
item! { fn shape(it: &render::Layer) { match it { render::Layer::Marks => { } _ => {} } } }
item! { fn shape(it: &render::Layer) { match it { render::Layer::Notes => { } _ => {} } } }
const _: &'static [render::Layer] = render::Layer::ALL;
item! { const fn call(this: render::Layer) -> &'static str { render::Layer::name(this) } }
has! { [] render::Layer: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] render::Layer: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] render::Length: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &render::LineWeight) { match it { render::LineWeight::Light => { } _ => {} } } }
item! { fn shape(it: &render::LineWeight) { match it { render::LineWeight::Normal => { } _ => {} } } }
item! { fn shape(it: &render::LineWeight) { match it { render::LineWeight::Heavy => { } _ => {} } } }
const _: &'static [render::LineWeight] = render::LineWeight::ALL;
item! { const fn call(this: render::LineWeight) -> &'static str { render::LineWeight::name(this) } }
has! { [] render::LineWeight: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] render::LineWeight: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] render::MeasureError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] render::NoteStyle: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] render::PageSize: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
const _: usize = render::Part::MAX_TEXT_CHARS;
item! { fn call() -> render::Part { render::Part::blank() } }
item! { fn call(text: &str) -> render::Part { render::Part::copyright(text) } }
item! { fn call(this: render::Part, level: logic::Level, name: &str) -> render::Part { render::Part::level_name(this, level, name) } }
item! { fn call(text: &str) -> render::Part { render::Part::pages(text) } }
item! { fn call(this: render::Part, per_page: usize) -> render::Part { render::Part::per_page(this, per_page) } }
item! { fn call(puzzles: impl IntoIterator<Item = impl Into<render::Picture>>) -> render::Part { render::Part::section(puzzles) } }
item! { fn call(this: render::Part, text: &str) -> render::Part { render::Part::text(this, text) } }
item! { fn call(this: render::Part, title: &str) -> render::Part { render::Part::title(this, title) } }
item! { fn call<Puzzles, E>(this: render::Part<Puzzles>, read: impl std::ops::FnOnce(Puzzles) -> Result<Vec<render::Picture>, E>) -> Result<render::Part, E> { render::Part::with_pictures(this, read) } }
has! { [<Puzzles: Clone>] render::Part<Puzzles>: Clone }
has! { [<Puzzles: Debug>] render::Part<Puzzles>: Debug }
has! { [<Puzzles: Eq>] render::Part<Puzzles>: Eq }
has! { [<Puzzles: PartialEq>] render::Part<Puzzles>: PartialEq }
has! { [<Puzzles: Send>] render::Part<Puzzles>: Send }
has! { [<Puzzles: Sync>] render::Part<Puzzles>: Sync }
has! { [<Puzzles: serde::de::DeserializeOwned>] render::Part<Puzzles>: for<'de> Deserialize<'de> }
has! { [<Puzzles: std::panic::RefUnwindSafe>] render::Part<Puzzles>: std::panic::RefUnwindSafe }
has! { [<Puzzles: std::panic::UnwindSafe>] render::Part<Puzzles>: std::panic::UnwindSafe }
item! { fn call(puzzle: &meta::MetaPuzzle, drawn: &[meta::Border]) -> render::Picture { render::Picture::meta(puzzle, drawn) } }
item! { fn call<'a>(pictures: impl IntoIterator<Item = &'a render::Picture>) -> Vec<Option<transform::Repeat>> { render::Picture::repeats(pictures) } }
item! { fn call(this: render::Picture, symbols: render::Symbols) -> render::Picture { render::Picture::symbols(this, symbols) } }
item! { fn call<'s>(this: &'s render::Picture, style: &render::Style, catalogue: &words::Catalogue) -> Result<String, render::SymbolsError> { render::Picture::to_svg_in(this, style, catalogue) } }
has! { [] render::Picture: Clone + Debug + Eq + From<board::Puzzle> + PartialEq + Send + Sync + for<'any> From<&'any board::Puzzle> + for<'any> From<&'any meta::MetaPuzzle> }
has! { [] render::Picture: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &render::PictureError) { match it { render::PictureError::Hole(f0) => { is::<board::Cell>(f0); } _ => {} } } }
has! { [] render::PictureError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &render::Point) { match it { render::Point { x, y } => { is::<f32>(x); is::<f32>(y); } _ => {} } } }
has! { [] render::Point: Clone + Copy + Debug + PartialEq + Send + Serialize + Sync + std::ops::Add<Output = render::Point> + std::ops::Mul<f32, Output = render::Point> + std::ops::Sub<Output = render::Point> }
has! { [] render::Point: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &render::Rgb) { match it { render::Rgb(f0) => { is::<[u8; 3]>(f0); } _ => {} } } }
has! { [] render::Rgb: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + Send + Serialize + Sync }
has! { [] render::Rgb: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &render::Shape) { match it { render::Shape::Path { lines, closed, .. } => { is::<Vec<Vec<render::Point>>>(lines); is::<bool>(closed); } _ => {} } } }
item! { fn shape(it: &render::Shape) { match it { render::Shape::Circle { centre, radius, .. } => { is::<render::Point>(centre); is::<f32>(radius); } _ => {} } } }
item! { fn shape(it: &render::Shape) { match it { render::Shape::Text { centre, size, text, .. } => { is::<render::Point>(centre); is::<f32>(size); is::<String>(text); } _ => {} } } }
has! { [] render::Shape: Clone + Debug + PartialEq + Send + Serialize + Sync }
has! { [] render::Shape: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &render::Stroke) { match it { render::Stroke { colour, width, dash, .. } => { is::<render::Rgb>(colour); is::<f32>(width); is::<Option<[f32; 2]>>(dash); } _ => {} } } }
has! { [] render::Stroke: Clone + Copy + Debug + PartialEq + Send + Serialize + Sync }
has! { [] render::Stroke: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: render::Style, bold: bool) -> render::Style { render::Style::bold_givens(this, bold) } }
item! { fn call(this: render::Style, is_clear: bool) -> render::Style { render::Style::clear(this, is_clear) } }
item! { fn call(this: render::Style, weight: render::LineWeight) -> render::Style { render::Style::lines(this, weight) } }
item! { fn call(this: render::Style, theme: render::Theme) -> render::Style { render::Style::theme(this, theme) } }
has! { [] render::Style: Clone + Debug + Default + Eq + PartialEq + Send + Sync + for<'de> Deserialize<'de> }
has! { [] render::Style: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] render::Symbols: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] render::SymbolsError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &render::Theme) { match it { render::Theme::Light => { } _ => {} } } }
item! { fn shape(it: &render::Theme) { match it { render::Theme::Dark => { } _ => {} } } }
const _: &'static [render::Theme] = render::Theme::ALL;
item! { const fn call(this: render::Theme) -> &'static str { render::Theme::name(this) } }
has! { [] render::Theme: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] render::Theme: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &setter::Conflict) { match it { setter::Conflict { parts, is_smallest, .. } => { is::<Vec<setter::PuzzlePart>>(parts); is::<bool>(is_smallest); } _ => {} } } }
has! { [] setter::Conflict: Clone + Debug + Display + Eq + PartialEq + Send + Serialize + Sync }
has! { [] setter::Conflict: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &setter::Estimate) { match it { setter::Estimate::Exactly { count } => { is::<u64>(count); } _ => {} } } }
item! { fn shape(it: &setter::Estimate) { match it { setter::Estimate::About { log10, error, .. } => { is::<f64>(log10); is::<f64>(error); } _ => {} } } }
item! { fn shape(it: &setter::Estimate) { match it { setter::Estimate::AtLeast { count } => { is::<u64>(count); } _ => {} } } }
const _: u32 = setter::Estimate::DEFAULT_SAMPLES;
has! { [] setter::Estimate: Clone + Copy + Debug + Display + PartialEq + Send + Serialize + Sync }
has! { [] setter::Estimate: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &setter::PuzzlePart) { match it { setter::PuzzlePart { rule, clue, cells, .. } => { is::<Option<board::RuleKind>>(rule); is::<Option<usize>>(clue); is::<Vec<board::Cell>>(cells); } _ => {} } } }
has! { [] setter::PuzzlePart: Clone + Debug + Display + Eq + PartialEq + Send + Serialize + Sync }
has! { [] setter::PuzzlePart: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call(this: &setter::TrueCandidates, cell: board::Cell, digit: board::Digit) -> solve::Count { setter::TrueCandidates::count(this, cell, digit) } }
item! { fn call(this: &setter::TrueCandidates, cell: board::Cell) -> board::DigitSet { setter::TrueCandidates::digits(this, cell) } }
has! { [] setter::TrueCandidates: Clone + Debug + Eq + PartialEq + Send + Sync }
has! { [] setter::TrueCandidates: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call<'a>(this: &'a solve::Batch, dealer: &'a deal::Dealer, seed: Seed, start: u64, count: u64) -> deal::DistinctDeals<'a> { solve::Batch::deal_distinct(this, dealer, seed, start, count) } }
item! { fn call<'s>(this: &'s solve::Batch, puzzles: &[board::Puzzle], version: rate::RatingVersion) -> Vec<Result<rate::Rating, rate::RateError>> { solve::Batch::rate(this, puzzles, version) } }
item! { fn call(this: solve::Budget, progress: &solve::Progress) -> solve::Budget { solve::Budget::watched_by(this, progress) } }
has! { [] solve::Budget: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] solve::Cancel: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] solve::Count: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &solve::Kernel) { match it { solve::Kernel::Simd128 => { } _ => {} } } }
has! { [] solve::Kernel: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] solve::LengthMismatch: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] solve::Method: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call() -> solve::Progress { solve::Progress::new() } }
item! { fn call(this: &solve::Progress) -> solve::SearchStatistics { solve::Progress::statistics(this) } }
has! { [] solve::Progress: Clone + Debug + Default + Send + Sync }
has! { [] solve::Progress: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &solve::SearchStatistics) { match it { solve::SearchStatistics { steps, guesses, dead_ends, restarts, solutions, .. } => { is::<u64>(steps); is::<u64>(guesses); is::<u64>(dead_ends); is::<u64>(restarts); is::<u64>(solutions); } _ => {} } } }
has! { [] solve::SearchStatistics: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Serialize + Sync + std::ops::AddAssign }
has! { [] solve::SearchStatistics: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] solve::Solutions: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] solve::SolveError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] solve::SolvedRows: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle, techniques: logic::TechniqueSet, most: usize) -> Result<Vec<Vec<logic::Candidate>>, solve::SolveError> { solve::Solver::backdoors(this, puzzle, techniques, most) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle, cell: board::Cell, digit: board::Digit) -> Result<logic::Judgement, solve::SolveError> { solve::Solver::judge(this, puzzle, cell, digit) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle, cell: usize, digit: u8) -> Result<logic::Judgement, solve::SolveError> { solve::Solver::judge_numbers(this, puzzle, cell, digit) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle, techniques: logic::TechniqueSet) -> Result<Vec<logic::TraceEvent>, solve::SolveError> { solve::Solver::trace(this, puzzle, techniques) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle) -> Result<u64, rate::RateError> { solve::Solver::guesses(this, puzzle) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle, version: rate::RatingVersion) -> Result<rate::Rating, rate::RateError> { solve::Solver::rate(this, puzzle, version) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle, version: rate::RatingVersion, ceiling: f64) -> Result<Option<rate::Rating>, rate::RateError> { solve::Solver::rate_up_to(this, puzzle, version, ceiling) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle, limit: u64) -> Result<setter::TrueCandidates, solve::Stopped> { solve::Solver::true_candidates(this, puzzle, limit) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle) -> Result<Option<setter::Conflict>, solve::Stopped> { solve::Solver::conflict(this, puzzle) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle, samples: u32, seed: Seed) -> Result<setter::Estimate, solve::Stopped> { solve::Solver::estimate_solutions(this, puzzle, samples, seed) } }
item! { fn call<'s>(this: &'s solve::Solver, puzzle: &board::Puzzle) -> Result<Vec<setter::PuzzlePart>, solve::SolveError> { solve::Solver::redundant(this, puzzle) } }
item! { fn call(this: solve::Solver, threads: usize) -> solve::Solver { solve::Solver::threads(this, threads) } }
has! { [] solve::Solver: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] solve::Status: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] solve::Stopped: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] solve::UnsupportedKernel: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] solve::Verdict: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] transform::MinimiseError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] transform::Minimiser: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
has! { [] transform::NotClassic: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &transform::Repeat) { match it { transform::Repeat { earlier, is_identical, .. } => { is::<usize>(earlier); is::<bool>(is_identical); } _ => {} } } }
has! { [] transform::Repeat: Clone + Copy + Debug + Eq + PartialEq + Send + Sync }
has! { [] transform::Repeat: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call() -> transform::Repeats { transform::Repeats::new() } }
item! { fn call<'s>(this: &'s mut transform::Repeats, puzzle: &board::Puzzle) -> Option<transform::Repeat> { transform::Repeats::note(this, puzzle) } }
has! { [] transform::Repeats: Clone + Debug + Default + Send + Sync }
has! { [] transform::Repeats: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
const _: usize = words::Catalogue::MAX_BYTES;
item! { fn call() -> &'static words::Catalogue { words::Catalogue::english() } }
item! { fn call(this: &words::Catalogue) -> &str { words::Catalogue::language(this) } }
item! { fn call() -> Vec<&'static str> { words::Catalogue::languages() } }
item! { fn call(language: &str, source: &str) -> Result<words::Catalogue, words::CatalogueError> { words::Catalogue::load(language, source) } }
item! { fn call(this: &words::Catalogue) -> Vec<&'static str> { words::Catalogue::missing(this) } }
item! { fn call(language: &str) -> Result<words::Catalogue, words::CatalogueError> { words::Catalogue::new(language) } }
item! { fn call(language: &str) -> Result<&'static str, words::CatalogueError> { words::Catalogue::source(language) } }
item! { fn call<'s>(this: &'s words::Catalogue, message: &words::Message) -> String { words::Catalogue::text(this, message) } }
item! { fn call<'s>(this: &'s words::Catalogue, value: &impl Serialize) -> serde_json::Result<String> { words::Catalogue::to_json(this, value) } }
has! { [] words::Catalogue: Clone + Debug + Default + Send + Sync }
has! { [] words::Catalogue: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &words::CatalogueError) { match it { words::CatalogueError::UnknownLanguage(f0) => { is::<String>(f0); } _ => {} } } }
item! { fn shape(it: &words::CatalogueError) { match it { words::CatalogueError::BadLanguage(f0) => { is::<String>(f0); } _ => {} } } }
item! { fn shape(it: &words::CatalogueError) { match it { words::CatalogueError::TooLong => { } _ => {} } } }
item! { fn shape(it: &words::CatalogueError) { match it { words::CatalogueError::Syntax { line, cause, .. } => { is::<usize>(line); is::<String>(cause); } _ => {} } } }
has! { [] words::CatalogueError: Clone + Debug + Display + Eq + PartialEq + Send + Sync + std::error::Error }
has! { [] words::CatalogueError: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &words::Join) { match it { words::Join::And => { } _ => {} } } }
item! { fn shape(it: &words::Join) { match it { words::Join::Or => { } _ => {} } } }
item! { fn shape(it: &words::Join) { match it { words::Join::Commas => { } _ => {} } } }
item! { fn shape(it: &words::Join) { match it { words::Join::Clauses => { } _ => {} } } }
item! { fn shape(it: &words::Join) { match it { words::Join::Then => { } _ => {} } } }
item! { fn shape(it: &words::Join) { match it { words::Join::Sentences => { } _ => {} } } }
item! { fn shape(it: &words::Join) { match it { words::Join::Plus => { } _ => {} } } }
item! { fn shape(it: &words::Join) { match it { words::Join::Times => { } _ => {} } } }
const _: &'static [words::Join] = words::Join::ALL;
item! { const fn call(this: words::Join) -> &'static str { words::Join::name(this) } }
has! { [] words::Join: Clone + Copy + Debug + Display + Eq + FromStr<Err = UnknownName> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] words::Join: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn call<'s>(this: &'s words::Message, name: &str) -> Option<&'s words::Value> { words::Message::arg(this, name) } }
item! { fn call(this: &words::Message) -> impl Iterator<Item = (&str, &words::Value)> { words::Message::args(this) } }
item! { fn call(this: &words::Message) -> &str { words::Message::key(this) } }
item! { fn call(key: impl Into<std::borrow::Cow<'static, str>>) -> words::Message { words::Message::new(key) } }
has! { [] words::Message: Clone + Debug + Display + Eq + PartialEq + Send + Serialize + Sync + for<'de> Deserialize<'de> }
has! { [] words::Message: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &words::Value) { match it { words::Value::Number(f0) => { is::<i64>(f0); } _ => {} } } }
item! { fn shape(it: &words::Value) { match it { words::Value::Digit(f0) => { is::<u8>(f0); } _ => {} } } }
item! { fn shape(it: &words::Value) { match it { words::Value::Cell(f0, f1) => { is::<u8>(f0); is::<u8>(f1); } _ => {} } } }
item! { fn shape(it: &words::Value) { match it { words::Value::House { kind, number, grid, .. } => { is::<std::borrow::Cow<'static, str>>(kind); is::<u8>(number); is::<Option<Box<words::Message>>>(grid); } _ => {} } } }
item! { fn shape(it: &words::Value) { match it { words::Value::Text(f0) => { is::<std::borrow::Cow<'static, str>>(f0); } _ => {} } } }
item! { fn shape(it: &words::Value) { match it { words::Value::Words(f0) => { is::<words::Message>(f0); } _ => {} } } }
item! { fn shape(it: &words::Value) { match it { words::Value::List { join, items } => { is::<words::Join>(join); is::<Vec<words::Value>>(items); } _ => {} } } }
has! { [] words::Value: Clone + Debug + Eq + From<&'static str> + From<String> + From<board::Cell> + From<board::Digit> + From<i32> + From<u16> + From<u32> + From<u64> + From<u8> + From<usize> + From<words::Message> + PartialEq + Send + Serialize + Sync + for<'any> From<&'any board::House> + for<'de> Deserialize<'de> }
has! { [] words::Value: std::panic::RefUnwindSafe + std::panic::UnwindSafe }
item! { fn shape(it: &board::PuzzleError) { match it { board::PuzzleError::Link => { } _ => {} } } }
