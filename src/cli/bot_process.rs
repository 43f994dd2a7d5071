//! A bot's operating-system process, which answers each line of input with one line.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    str::FromStr,
    sync::{
        Arc, Mutex, PoisonError, Weak,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use super::streams::MAX_LINE_BYTES;

/// How long a bot may take to exit by itself after its last line of input.
const EXIT_TIMEOUT: Duration = Duration::from_millis(500);

type SharedChild = Mutex<Child>;

/// For the signal handler, which exits without dropping anything.
static RUNNING_CHILDREN: Mutex<Vec<Weak<SharedChild>>> = Mutex::new(Vec::new());

/// A program and its arguments. The text is split at spaces outside quotes, and nothing in it is expanded.
#[derive(Clone)]
pub(super) struct BotCommand {
    pub text: String,
    words: Vec<String>,
}

impl FromStr for BotCommand {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words = shlex::split(text).filter(|words| !words.is_empty());
        Ok(Self {
            text: text.into(),
            words: words.ok_or("it is empty, or has an unmatched quote")?,
        })
    }
}

/// Dropping it kills the process and, on Unix, its process group.
pub(super) struct BotProcess {
    child: Arc<SharedChild>,
    /// `None` once the input is closed.
    requests: Option<Sender<Vec<u8>>>,
    replies: Receiver<Result<String, String>>,
}

impl BotProcess {
    pub(super) fn spawn(command: &BotCommand) -> io::Result<Self> {
        let mut process = Command::new(&command.words[0]);
        process.args(&command.words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut process, 0);
        let mut running_children = RUNNING_CHILDREN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut child = process.spawn()?;
        let (input, output) =
            child.stdin.take().zip(child.stdout.take()).expect("both streams should be piped");
        let ((requests, request_receiver), (reply_sender, replies)) =
            (mpsc::channel(), mpsc::channel());
        // A pipe blocks if the bot neither reads nor writes, so a thread serves it.
        thread::spawn(move || exchange_lines(input, output, request_receiver, reply_sender));
        let child = Arc::new(Mutex::new(child));
        running_children.retain(|child| child.strong_count() > 0);
        running_children.push(Arc::downgrade(&child));
        Ok(Self { child, requests: Some(requests), replies })
    }

    pub(super) fn send_line(&self, line: &[u8]) {
        // If the thread has ended, `receive_line` reports it.
        self.requests.iter().for_each(|requests| _ = requests.send([line, b"\n"].concat()));
    }

    /// Returns `Ok(None)` after `timeout`. The error describes what the bot did wrong.
    pub(super) fn receive_line(&self, timeout: Duration) -> Result<Option<String>, String> {
        match self.replies.recv_timeout(timeout) {
            Ok(reply) => reply.map(Some),
            // A descendant can keep the output open after the bot has exited.
            Err(RecvTimeoutError::Timeout) if self.poll_exit_status().is_none() => Ok(None),
            Err(_) => {
                // The last line, the end of the output and the exit status arrive a moment apart.
                thread::sleep(Duration::from_millis(100));
                self.replies
                    .try_recv()
                    .unwrap_or_else(|_| {
                        Err(match self.poll_exit_status() {
                            Some(status) => format!("it ended without an answer ({status})"),
                            None => "it closed its output without an answer".into(),
                        })
                    })
                    .map(Some)
            }
        }
    }

    fn poll_exit_status(&self) -> Option<ExitStatus> {
        self.child.lock().unwrap_or_else(PoisonError::into_inner).try_wait().ok()?
    }

    /// Sends `last_line`, closes the input, and gives the bot `EXIT_TIMEOUT` to exit.
    pub(super) fn close_input(&mut self, last_line: &[u8]) {
        self.send_line(last_line);
        self.requests = None;
        let deadline = Instant::now() + EXIT_TIMEOUT;
        while self.replies.recv_timeout(deadline.saturating_duration_since(Instant::now())).is_ok()
        {
        }
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        kill_process_group(&self.child);
    }
}

fn exchange_lines(
    mut input: ChildStdin,
    output: ChildStdout,
    requests: Receiver<Vec<u8>>,
    replies: Sender<Result<String, String>>,
) {
    let mut output = BufReader::new(output);
    for request in requests {
        // A bot may answer without reading, so only its output decides whether it has failed.
        let _ = input.write_all(&request);
        let mut line = Vec::new();
        let reply =
            match output.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line) {
                Ok(0) | Err(_) => return,
                Ok(..=MAX_LINE_BYTES) => {
                    Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').into())
                }
                Ok(_) => Err(format!("it printed a line of more than {MAX_LINE_BYTES} bytes")),
            };
        let _ = replies.send(reply);
    }
}

fn kill_process_group(child: &SharedChild) {
    let mut child = child.lock().unwrap_or_else(PoisonError::into_inner);
    // These fail if every process of the group has exited.
    #[cfg(unix)]
    let _ = nix::sys::signal::killpg(
        nix::unistd::Pid::from_raw(child.id() as i32),
        nix::sys::signal::SIGKILL,
    );
    let _ = child.kill();
    let _ = child.wait();
}

/// Keeps the lock, so that no process starts before the program exits.
pub(super) fn kill_all_processes() {
    let children = RUNNING_CHILDREN.lock().unwrap_or_else(PoisonError::into_inner);
    children.iter().filter_map(Weak::upgrade).for_each(|child| kill_process_group(&child));
    std::mem::forget(children);
}
