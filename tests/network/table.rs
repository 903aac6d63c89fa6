//! Test helpers: a host's process, a player's process, and a bare socket that speaks protocol version 1.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::Child;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::run::Home;

const TIMEOUT: Duration = Duration::from_secs(60);
/// The options for a Werewolf game of seven seats with fixed roles. If people have the wolves and the special roles, a
/// test decides what happens.
pub const SEVEN_SEATS: &str = "--roles villager,wolf,wolf,seer,witch,villager,villager --seed 987654321 --bots easy";

/// A running copy of the program, whose output is read line by line. Dropping it kills the program.
pub struct Process {
    child: Child,
    lines: mpsc::Receiver<String>,
}

impl Process {
    pub fn start(home: &Home, arguments: &str) -> Self {
        let mut child = home.command(arguments).spawn().unwrap();
        let ((sender, lines), out) = (mpsc::channel(), BufReader::new(child.stdout.take().unwrap()));
        std::thread::spawn(move || out.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { child, lines }
    }

    #[track_caller]
    pub fn line(&self) -> String {
        self.lines.recv_timeout(TIMEOUT).unwrap()
    }

    /// Reads lines up to and including the first that holds `words`.
    #[track_caller]
    pub fn lines_to(&self, words: &str) -> String {
        let mut text = String::new();
        while !text.contains(words) {
            text += &(self.line() + "\n");
        }
        text
    }

    /// Reads JSON objects until one is wanted, and returns that one.
    #[track_caller]
    pub fn object(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| serde_json::from_str(&self.line()).unwrap()).find(is_wanted).unwrap()
    }

    pub fn type_line(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    #[track_caller]
    pub fn answer_to(&mut self, line: &str) -> Value {
        self.type_line(line);
        self.object(|object| object["answer"] == true)
    }

    /// Waits for the program to end by itself, and returns its exit status.
    pub fn status(&mut self) -> Option<i32> {
        while self.lines.recv_timeout(TIMEOUT).is_ok() {}
        assert_eq!(self.lines.try_recv(), Err(mpsc::TryRecvError::Disconnected), "it has not ended");
        self.child.wait().unwrap().code()
    }

    pub fn kill(&mut self) {
        let _ended_already = (self.child.kill(), self.child.wait());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// A headless host on loopback.
pub struct Table {
    pub host: Process,
    pub address: String,
    pub code: String,
    command: String,
    pub home: Home,
}

impl Table {
    /// Starts a host. Turns have no time limit, unless the options give one.
    pub fn open(options: &str) -> Self {
        let (home, command) = (Home::new(), format!("host --headless --listen 127.0.0.1:0 --turn-seconds 0 {options}"));
        let host = Process::start(&home, &command);
        let line = host.line();
        let ["cursesgames", "join", address, "--code", code] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        Self { host, address: address.into(), code: code.into(), command, home }
    }

    /// Kills the host, and runs the same command again. Returns its first line.
    pub fn crash_and_restart(&mut self) -> String {
        self.host.kill();
        self.host = Process::start(&self.home, &self.command);
        self.host.line()
    }

    pub fn join_command(&self) -> String {
        format!("join {} --code {}", self.address, self.code)
    }

    /// Starts a player's process. Returns it once it has a seat, with the first object that it printed.
    pub fn player(&self, home: &Home, name: &str) -> (Process, Value) {
        let player = Process::start(home, &format!("{} --json --name {name}", self.join_command()));
        let first = player.object(|_| true);
        (player, first)
    }

    pub fn connect(&self) -> RawClient {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        stream.set_nodelay(true).unwrap();
        RawClient { stream: BufReader::new(stream), lines: Vec::new(), view: Value::Null, events: Vec::new() }
    }

    /// Connects and says hello, with these fields in place of the usual ones.
    pub fn say_hello(&self, fields: &Value) -> RawClient {
        let mut hello = json!({"type": "hello", "version": 1, "code": self.code, "name": "Pat"});
        hello.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        let mut client = self.connect();
        client.send(&hello);
        client
    }

    /// Says hello, and waits until the host has given a seat.
    #[track_caller]
    pub fn seat(&self, fields: &Value) -> RawClient {
        let mut client = self.say_hello(fields);
        client.until("notice");
        client
    }

    pub fn seat_all(&self, count: usize) -> Vec<RawClient> {
        let mut clients: Vec<RawClient> = (0..count).map(|_| self.seat(&json!({}))).collect();
        clients.iter_mut().for_each(RawClient::catch_up);
        clients
    }
}

/// A client that is only a socket, so that a test sees exactly what the host sends.
pub struct RawClient {
    pub stream: BufReader<TcpStream>,
    /// Every line that has arrived, except the pongs.
    pub lines: Vec<String>,
    pub view: Value,
    pub events: Vec<Value>,
}

impl RawClient {
    /// Sends bytes and ignores a failure, since some tests want the host to cut the connection.
    pub fn send_bytes(&mut self, bytes: &[u8]) {
        let _cut_off = self.stream.get_mut().write_all(bytes);
    }

    pub fn send(&mut self, message: &Value) {
        self.send_bytes(format!("{message}\n").as_bytes());
    }

    #[track_caller]
    pub fn raw_line(&mut self) -> String {
        let mut line = String::new();
        assert!(self.stream.read_line(&mut line).unwrap() > 0, "closed after {:?}", self.lines.last());
        line
    }

    /// Parses a line, and keeps the view and the events of an update.
    pub fn record(&mut self, line: String) -> Value {
        let message: Value = serde_json::from_str(&line).unwrap();
        if message["type"] == "update" {
            self.view = message["view"].clone();
            self.events.extend(message["events"].as_array().unwrap().clone());
        }
        self.lines.extend((message["type"] != "pong").then_some(line));
        message
    }

    /// Reads messages until one of this type comes, and returns it.
    #[track_caller]
    pub fn until(&mut self, kind: &str) -> Value {
        loop {
            let line = self.raw_line();
            let message = self.record(line);
            if message["type"] == kind {
                return message;
            }
        }
    }

    /// Reads all that the host has sent so far.
    pub fn catch_up(&mut self) {
        self.send(&json!({"type": "ping"}));
        self.until("pong");
    }

    #[track_caller]
    pub fn play(&mut self, text: &str) -> Value {
        self.send(&json!({"type": "move", "move": text}));
        self.until("answer")
    }

    /// Waits for the host to hang up, and returns the reason that it gave.
    #[track_caller]
    pub fn bye(&mut self) -> String {
        let reason = self.until("bye")["reason"].as_str().unwrap().to_owned();
        assert_eq!(self.stream.read_line(&mut String::new()).unwrap_or(0), 0);
        reason
    }

    pub fn has_heard(&self, words: &str) -> bool {
        self.lines.iter().any(|line| line.contains(words))
    }
}

/// Returns the first legal move that holds one of `preferred`, or else a pass. Returns `None` if the seat is not waited
/// for.
pub fn choice(view: &Value, preferred: &[&str]) -> Option<String> {
    let mut options = view["waiting"][0]["options"].as_array()?.iter().filter_map(Value::as_str);
    options
        .clone()
        .find(|option| preferred.iter().any(|words| option.contains(words)))
        .or(options.next_back())
        .map(str::to_owned)
}

/// Moves the seats one at a time, lowest first, until the first seat's view is as wanted.
pub fn play_until(clients: &mut [RawClient], preferred: &[&str], is_done: impl Fn(&Value) -> bool) {
    let began = Instant::now();
    loop {
        clients.iter_mut().for_each(RawClient::catch_up);
        if is_done(&clients[0].view) {
            return;
        }
        assert!(began.elapsed() < TIMEOUT, "stuck at {}", clients[0].view);
        match clients.iter_mut().find_map(|client| Some((choice(&client.view, preferred)?, client))) {
            Some((text, client)) => assert_eq!(client.play(&text)["ok"], true, "{text}"),
            None => std::thread::sleep(Duration::from_millis(50)),
        }
    }
}
