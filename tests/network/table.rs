//! A host's process, a player's process, and a bare socket that speaks the protocol.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::Child;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::run::Home;

const PATIENCE: Duration = Duration::from_secs(60);
/// With no bot among the wolves or the powers, a test decides what happens.
pub const SEVEN: &str = "--roles villager,wolf,wolf,seer,witch,villager,villager --seed 987654321 --bots easy";

/// Killed when dropped.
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
        self.lines.recv_timeout(PATIENCE).unwrap()
    }

    /// Every line up to and with the first that holds `words`.
    #[track_caller]
    pub fn lines_to(&self, words: &str) -> String {
        let mut text = String::new();
        while !text.contains(words) {
            text += &(self.line() + "\n");
        }
        text
    }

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

    /// Its status, once it has ended by itself.
    pub fn status(&mut self) -> Option<i32> {
        while self.lines.recv_timeout(PATIENCE).is_ok() {}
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

pub struct Table {
    pub host: Process,
    pub address: String,
    pub code: String,
    command: String,
    pub home: Home,
}

impl Table {
    /// With no time limit, unless the options give one.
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

    /// Returns once it has a seat, with its first object.
    pub fn player(&self, home: &Home, name: &str) -> (Process, Value) {
        let player = Process::start(home, &format!("{} --json --name {name}", self.join_command()));
        let first = player.object(|_| true);
        (player, first)
    }

    pub fn connect(&self) -> Wire {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Wire { stream: BufReader::new(stream), lines: Vec::new(), view: Value::Null, events: Vec::new() }
    }

    /// Says hello, with these fields in place of the usual ones.
    pub fn knock(&self, fields: &Value) -> Wire {
        let mut hello = json!({"type": "hello", "version": 1, "code": self.code, "name": "Pat"});
        hello.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        let mut wire = self.connect();
        wire.send(&hello);
        wire
    }

    #[track_caller]
    pub fn seat(&self, fields: &Value) -> Wire {
        let mut wire = self.knock(fields);
        wire.until("notice");
        wire
    }

    pub fn seat_all(&self, count: usize) -> Vec<Wire> {
        let mut wires: Vec<Wire> = (0..count).map(|_| self.seat(&json!({}))).collect();
        wires.iter_mut().for_each(Wire::catch_up);
        wires
    }
}

pub struct Wire {
    pub stream: BufReader<TcpStream>,
    /// All that has come, as it came.
    pub lines: Vec<String>,
    pub view: Value,
    pub events: Vec<Value>,
}

impl Wire {
    /// A write fails once the host has cut the connection, which some tests want.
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

    pub fn take_in(&mut self, line: String) -> Value {
        let message: Value = serde_json::from_str(&line).unwrap();
        if message["type"] == "update" {
            self.view = message["view"].clone();
            self.events.extend(message["events"].as_array().unwrap().clone());
        }
        self.lines.extend((message["type"] != "pong").then_some(line));
        message
    }

    #[track_caller]
    pub fn until(&mut self, kind: &str) -> Value {
        loop {
            let line = self.raw_line();
            let message = self.take_in(line);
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

    /// Why the host hung up.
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

/// The first open move that holds one of `wishes`, or else a pass; `None` if the seat is not waited for.
pub fn choice(view: &Value, wishes: &[&str]) -> Option<String> {
    let mut options = view["waiting"][0]["options"].as_array()?.iter().filter_map(Value::as_str);
    options
        .clone()
        .find(|option| wishes.iter().any(|wish| option.contains(wish)))
        .or(options.next_back())
        .map(str::to_owned)
}

/// Moves the seats one at a time, lowest first, until the first seat's view is as wanted.
pub fn play_until(wires: &mut [Wire], wishes: &[&str], is_done: impl Fn(&Value) -> bool) {
    let began = Instant::now();
    loop {
        wires.iter_mut().for_each(Wire::catch_up);
        if is_done(&wires[0].view) {
            return;
        }
        assert!(began.elapsed() < PATIENCE, "stuck at {}", wires[0].view);
        match wires.iter_mut().find_map(|wire| Some((choice(&wire.view, wishes)?, wire))) {
            Some((text, wire)) => assert_eq!(wire.play(&text)["ok"], true, "{text}"),
            None => std::thread::sleep(Duration::from_millis(50)),
        }
    }
}
