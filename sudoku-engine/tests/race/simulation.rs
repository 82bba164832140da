//! Thousands of tables, driven at random through an unreliable network and an unreliable server.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use sudoku_engine::game::Move;
use sudoku_engine::race::{
    Accepted, Command, CommandKind, Ending, Event, EventKind, Outcome, Phase, Placing, RaceClient,
    RaceResult, Reply, Request, Table, TableView,
};
use sudoku_engine::{Cell, Digit, Level, Puzzle};

use crate::scene::{Dice, JOIN, Scene, answers, options, unseat};

const TABLES: u64 = 2_000;
const STEPS: usize = 250;
const PEOPLE: [&str; 6] = ["ann", "bo", "cy", "di", "ed", "flo"];

enum Message {
    Event(Event),
    Reply(Reply),
}

/// A person, their app, and their connection. Each direction keeps its order, and a drop loses
/// whatever is on the way.
struct Peer {
    id: &'static str,
    client: RaceClient,
    online: bool,
    plays_to_win: bool,
    upstream: VecDeque<Request>,
    downstream: VecDeque<Message>,
    sent: Vec<Request>,
}

struct World {
    dice: Dice,
    /// The server's clock, which a restart replaces.
    now: u64,
    /// The clock of the players' apps.
    wall: u64,
    table: Table,
    snapshot: String,
    journal: Vec<String>,
    peers: Vec<Peer>,
    checks_json: bool,
    answers: Option<(Puzzle, Vec<(Cell, Digit)>)>,
    races_started: usize,
    results: Vec<RaceResult>,
    event_names: BTreeSet<&'static str>,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let variant = if seed.is_multiple_of(50) { "6" } else { "4" }.parse().unwrap();
        let cap = dice.pick(&[3, 1_000, 1_000, 1_000]);
        let options = options().seed(seed.into()).variant(variant).history_cap(cap);
        let options = options.rich_marks(dice.one_in(2));
        let mut table = options.open("ann", 0).unwrap();
        let peers = PEOPLE[..dice.pick(&[2, 3, 4, 4, 6])].iter().map(|&id| Peer {
            id,
            client: RaceClient::new(&table.view(id, 0), 0).unwrap(),
            online: false,
            plays_to_win: dice.one_in(2),
            upstream: VecDeque::new(),
            downstream: VecDeque::new(),
            sent: Vec::new(),
        });
        Self {
            peers: peers.collect(),
            snapshot: table.save(0),
            journal: Vec::new(),
            table,
            dice,
            now: 0,
            wall: 0,
            checks_json: seed.is_multiple_of(10),
            answers: None,
            races_started: 0,
            results: Vec::new(),
            event_names: BTreeSet::new(),
        }
    }

    fn step(&mut self) {
        let peer = self.dice.below(self.peers.len());
        match self.dice.below(200) {
            0 => self.restart(),
            1 => self.compact(),
            2..=3 => self.wait_for_deadline(),
            4..=7 => self.drop_connection(peer),
            8..=9 => self.check_convergence(),
            10..=15 => self.repeat_old_request(peer),
            16..=21 => self.meddle(peer),
            22..=29 => self.wait(700),
            _ if !self.peers[peer].online => self.connect(peer),
            _ => self.act(peer),
        }
        if !self.dice.one_in(4) {
            self.carry(peer);
        }
    }

    fn wait(&mut self, ms: u64) {
        (self.now, self.wall) = (self.now + ms, self.wall + ms);
    }

    fn wait_for_deadline(&mut self) {
        let Some(deadline) = self.table.next_deadline() else { return };
        let early = self.dice.pick(&[0, 0, 1]);
        self.wait(deadline.saturating_sub(self.now + early));
        let is_due = self.now >= deadline;
        let outcome = self.table.tick(self.now);
        assert_eq!(!outcome.events().is_empty(), is_due);
        self.publish(&outcome);
    }

    fn handle(&mut self, who: &str, request: Request) -> Reply {
        let before = self.dice.one_in(40).then(|| {
            let outcome = self.table.tick(self.now);
            self.publish(&outcome);
            (self.table.save(self.now), self.table.view(who, self.now))
        });
        let kind = request.command().kind();
        let outcome = self.table.handle(who, request, self.now);
        match (before, outcome.result()) {
            (Some((saved, _)), Err(_) | Ok(Accepted::Duplicate)) => {
                assert_eq!(self.table.save(self.now), saved);
            }
            (Some((_, view)), Ok(Accepted::Applied)) => assert!(view.allows(kind), "{kind}"),
            _ => {}
        }
        self.publish(&outcome);
        outcome.reply().clone()
    }

    fn publish(&mut self, outcome: &Outcome) {
        self.journal.extend(outcome.journal_entry().map(|entry| entry.to_json()));
        for envelope in outcome.events() {
            let event = envelope.event();
            if self.checks_json {
                assert_eq!(Event::from_json(&event.to_json()).as_ref(), Ok(event));
                let damaged = event.to_json().replace(r#""at":"#, r#""when":"#);
                assert!(self.peers[0].client.receive_json(&damaged, 0).is_err(), "{damaged}");
            }
            self.event_names.insert(event.kind().name());
            match event.kind() {
                EventKind::Started { .. } => {
                    assert_eq!(self.races_started, self.results.len(), "one race at a time");
                    self.races_started += 1;
                }
                EventKind::Finished { result, .. } => self.record(result),
                _ => {}
            }
            for peer in self.peers.iter_mut().filter(|peer| peer.online && envelope.is_for(peer.id))
            {
                peer.downstream.push_back(Message::Event(event.clone()));
            }
        }
    }

    fn record(&mut self, result: &RaceResult) {
        self.results.push(result.clone());
        assert_eq!(self.races_started, self.results.len(), "a race ends once");
        check_result(result);
        let log = self.table.log().unwrap();
        assert_eq!(log.result(), result);
        if log.is_complete() {
            assert_eq!(log.replay().as_ref(), Ok(result));
        }
    }

    fn connect(&mut self, place: usize) {
        let id = self.peers[place].id;
        self.handle(id, JOIN.into()).result().unwrap();
        let view = self.table.view(id, self.now);
        if self.checks_json {
            assert_eq!(TableView::from_json(&view.to_json()).as_ref(), Ok(&view));
        }
        let peer = &mut self.peers[place];
        if self.dice.one_in(8) {
            // The app was restarted, and has forgotten everything.
            peer.client = RaceClient::new(&view, self.wall).unwrap();
            peer.sent.clear();
        }
        peer.client.receive_view(&view, self.wall).unwrap();
        peer.upstream = peer.client.pending().cloned().collect();
        peer.online = true;
    }

    fn hang_up(&mut self, place: usize) {
        let peer = &mut self.peers[place];
        peer.online = false;
        peer.upstream.clear();
        peer.downstream.clear();
    }

    fn drop_connection(&mut self, place: usize) {
        self.hang_up(place);
        self.handle(self.peers[place].id, Command::Disconnect.into());
    }

    fn compact(&mut self) {
        self.snapshot = self.table.save(self.now);
        if self.dice.one_in(2) {
            self.journal.clear();
        }
    }

    /// The server comes back on a new clock, from a last save or from what it had stored.
    fn restart(&mut self) {
        let outcome = self.table.tick(self.now);
        self.publish(&outcome);
        // A stranger's visit is journalled, so that both ways come back to the same instant.
        self.handle("visitor", JOIN.into());
        self.handle("visitor", Command::Leave.into());
        let saved = self.table.save(self.now);
        self.now = self.dice.below(1_000_000) as u64;
        let mut restored = Table::restore(&saved, self.now).unwrap();
        self.table = Table::recover(&self.snapshot, &self.journal, self.now).unwrap();
        assert_eq!(self.table.save(self.now), restored.save(self.now));
        (0..self.peers.len()).for_each(|place| self.hang_up(place));
    }

    fn act(&mut self, place: usize) {
        let view = self.peers[place].client.table_view(self.wall);
        let Some(command) = self.choose(&view, self.peers[place].plays_to_win) else { return };
        let peer = &mut self.peers[place];
        if let Ok(Some(request)) = peer.client.send(command) {
            peer.sent.push(request.clone());
            peer.upstream.push_back(request);
        }
    }

    fn choose(&mut self, view: &TableView, plays_to_win: bool) -> Option<Command> {
        use CommandKind::{AcceptDraw, Pen, PlayAgain, Ready, Sit, Start};
        if self.dice.one_in(12) {
            return Some(self.any_command(view.variant.size()));
        }
        if view.variant.size() > 4 && view.allows(CommandKind::SetLevel) && self.dice.one_in(8) {
            return Some(Command::SetLevel(Level::Medium));
        }
        let wanted = [Sit, Ready, Start, PlayAgain, AcceptDraw, Pen];
        match wanted.into_iter().find(|&kind| view.allows(kind))? {
            Pen if plays_to_win => self.next_answer(view).map(Command::Play),
            Pen => Some(self.dice.any_move(view.variant.size()).into()),
            kind => kind.to_command(),
        }
    }

    fn any_command(&mut self, size: usize) -> Command {
        match self.dice.pick(CommandKind::ALL) {
            CommandKind::Unseat => unseat(self.dice.pick(&PEOPLE)),
            CommandKind::SetLevel => {
                Command::SetLevel(self.dice.pick(&[Level::Easy, Level::Medium]))
            }
            CommandKind::Disconnect => Command::OfferDraw,
            kind => kind.to_command().unwrap_or_else(|| self.dice.any_move(size + 1).into()),
        }
    }

    fn next_answer(&mut self, view: &TableView) -> Option<Move> {
        let (puzzle, sheet) = (view.puzzle()?, view.you.sheet.as_ref()?);
        self.answers.take_if(|(known, _)| *known != puzzle);
        let (_, answers) = self.answers.get_or_insert_with(|| (puzzle.clone(), answers(&puzzle)));
        let lacks =
            |(cell, digit): &&(Cell, Digit)| sheet.cell(*cell).unwrap().digit != Some(*digit);
        answers.iter().find(lacks).map(|&(cell, digit)| Move::Pen(cell, digit))
    }

    fn repeat_old_request(&mut self, place: usize) {
        let peer = &mut self.peers[place];
        if peer.online && !peer.sent.is_empty() {
            peer.upstream
                .push_back(self.dice.pick(&peer.sent[peer.sent.len().saturating_sub(4)..]));
        }
    }

    /// A command with no numbers that does not come from the person's app.
    fn meddle(&mut self, place: usize) {
        let command = self.any_command(self.table.variant().size());
        if command != JOIN {
            self.handle(self.peers[place].id, command.into());
        }
    }

    /// Delivers all that is on the way to and from one person.
    fn carry(&mut self, place: usize) {
        let id = self.peers[place].id;
        while let Some(request) = self.peers[place].upstream.pop_front() {
            if *request.command() == JOIN {
                self.hang_up(place);
                return self.connect(place);
            }
            let reply = self.handle(id, request);
            self.peers[place].downstream.push_back(Message::Reply(reply));
        }
        let peer = &mut self.peers[place];
        for message in peer.downstream.drain(..) {
            match message {
                Message::Event(event) => peer.client.receive_event(&event, self.wall),
                Message::Reply(reply) => peer.client.receive_reply(&reply),
            }
        }
        assert!(!peer.client.needs_view(), "a connection that holds loses nothing");
        if !self.table.people().iter().any(|person| person == id) {
            self.hang_up(place);
        }
    }

    fn check_convergence(&mut self) {
        let outcome = self.table.tick(self.now);
        self.publish(&outcome);
        while let Some(place) =
            self.peers.iter().position(|peer| peer.upstream.len() + peer.downstream.len() > 0)
        {
            self.carry(place);
        }
        for peer in self.peers.iter_mut().filter(|peer| peer.online) {
            assert_eq!(peer.client.table_view(self.wall), self.table.view(peer.id, self.now));
            assert_eq!(peer.client.pending().len(), 0);
        }
    }

    /// Lets everyone time out, has two newcomers start a race, and checks every score.
    fn wind_up(&mut self) {
        self.check_convergence();
        (0..self.peers.len()).for_each(|place| self.drop_connection(place));
        while self.table.next_deadline().is_some() {
            self.wait_for_deadline();
        }
        assert_eq!((self.table.people(), self.table.phase()), (&[][..], Phase::Lobby));
        assert_eq!(self.races_started, self.results.len(), "every race ends");

        let mut scene = Scene { table: self.table.clone(), now: self.now };
        scene.apply("gus", JOIN);
        scene.apply("hal", JOIN);
        let mut scene = scene.started();
        for peer in &self.peers {
            let standings = self.results.iter().flat_map(|result| &result.standings);
            let count = |placing| {
                standings.clone().filter(|one| one.id == peer.id && one.placing == placing).count()
            };
            let expected =
                [Placing::Won, Placing::Drew, Placing::Lost].map(|one| count(one) as u32);
            scene.apply(peer.id, JOIN);
            assert_eq!(scene.score(peer.id), expected.into());
        }
    }
}

fn check_result(result: &RaceResult) {
    let with = |placing| result.standings.iter().filter(move |one| one.placing == placing);
    let [won, drew, unscored] =
        [Placing::Won, Placing::Drew, Placing::Unscored].map(|one| with(one).count());
    let still_in = result.standings.iter().filter(|one| one.out.is_none()).count();
    let winner = with(Placing::Won).next();
    assert_eq!(winner.map(|one| &one.id), result.winner.as_ref());
    assert!(with(Placing::Won).chain(with(Placing::Drew)).all(|one| one.out.is_none()));
    let is_consistent = match result.reason {
        Ending::Solved => (won, drew, unscored, winner.unwrap().filled_percent) == (1, 0, 0, 100),
        Ending::LastOneLeft => (won, drew, unscored, still_in) == (1, 0, 0, 1),
        Ending::Drawn => (won, drew, unscored) == (0, still_in, 0) && drew >= 2,
        Ending::Abandoned => (won, drew, still_in) == (0, 0, 0) && unscored >= 2,
        _ => false,
    };
    assert!(is_consistent, "{result:?}");
}

#[test]
fn random_tables_stay_consistent_and_end_in_every_way() {
    let (mut endings, mut event_names) = (BTreeMap::new(), BTreeSet::new());
    for seed in 0..TABLES {
        let mut world = World::new(seed);
        let run = std::panic::AssertUnwindSafe(|| {
            (0..STEPS).for_each(|_| world.step());
            world.wind_up();
        });
        assert!(std::panic::catch_unwind(run).is_ok(), "table {seed} failed");
        world.results.iter().for_each(|result| *endings.entry(result.reason).or_insert(0) += 1);
        event_names.append(&mut world.event_names);
    }
    println!("{endings:?}");
    assert!(Ending::ALL.iter().all(|ending| endings.get(ending) > Some(&100)), "{endings:?}");
    assert_eq!(event_names.len(), 19, "every kind of event occurs: {event_names:?}");
}
