//! The start and the end of the program, its environment, signals that it sends itself, and `longjmp`.

use std::collections::BTreeMap;

use smallvec::{SmallVec, smallvec};

use super::{Call, NULL, Reply, Shim, Task, give, shim, stream};
use crate::interpret::fault::{Result, unsupported};
use crate::interpret::signature::Class;
use crate::interpret::system::Handle;
use crate::interpret::word::Word;

const SIGABRT: i32 = 6;
const SIGNAL_COUNT: i32 = 32;
const SIG_IGN: u64 = 1;

/// How a program has ended by its own doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
}

#[derive(Clone, Default)]
pub(super) struct Process {
    /// `argc`, `argv` and `envp`.
    main_arguments: SmallVec<[(Word, Class); 3]>,
    /// What `exit` is still to call, with the argument for it. The last goes first.
    exit_handlers: Vec<(Word, Word)>,
    quick_exit_handlers: Vec<(Word, Word)>,
    signal_handlers: BTreeMap<i32, Word>,
}

/// What has been called.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    Constructor(usize),
    Main,
    ExitHandler { status: i32 },
    SignalHandler { is_abort: bool },
}

pub(super) fn find(name: &str) -> Option<Shim> {
    match name {
        "exit" => shim(1, |call| exit(call, call.int(0))),
        "quick_exit" => shim(1, |call| {
            call.library.process.exit_handlers = std::mem::take(&mut call.library.process.quick_exit_handlers);
            exit(call, call.int(0))
        }),
        "_Exit" | "_exit" => shim(1, |call| Ok(Reply::End(Ending::Exit(call.int(0))))),
        "atexit" | "__cxa_atexit" => shim(1, |call| {
            call.library.process.exit_handlers.push((call.pointer(0), call.words.get(1).copied().unwrap_or(NULL)));
            give(0)
        }),
        "at_quick_exit" => shim(1, |call| {
            call.library.process.quick_exit_handlers.push((call.pointer(0), NULL));
            give(0)
        }),
        "abort" => shim(0, |call| raise(call, SIGABRT, true)),
        "__assert_fail" => shim(4, failed_assertion),
        "raise" => shim(1, |call| raise(call, call.int(0), false)),
        "signal" => shim(2, |call| match call.int(0) {
            signal @ 1..SIGNAL_COUNT => {
                let handler = call.pointer(1);
                give(call.library.process.signal_handlers.insert(signal, handler).unwrap_or(NULL))
            }
            _ => give(-1),
        }),
        "getenv" => shim(1, |call| {
            let name = call.string(0)?.to_vec();
            match call.system.variable(&name) {
                Some(value) => give(call.constant_string(&value)?),
                None => give(NULL),
            }
        }),
        "system" => shim(1, |call| if call.is_null(0) { give(0) } else { unsupported("`system`") }),
        "setjmp" | "_setjmp" | "sigsetjmp" => shim(1, |call| call.core.save_checkpoint(call.words[0]).and(give(0))),
        "longjmp" | "_longjmp" | "siglongjmp" => shim(2, long_jump),
        _ => None,
    }
}

pub(super) fn start(call: &mut Call, arguments: &[Vec<u8>]) -> Result<Reply> {
    stream::open_standard_streams(call)?;
    let vector = call.new_object("`argv`", (arguments.len() as u64 + 1) * 8)?;
    for (index, text) in (0..).zip(arguments) {
        let string = call.new_object("an argument of the program", text.len() as u64 + 1)?;
        call.write_string(string, text)?;
        call.memory().store_pointer(vector.plus(index * 8), 0, string)?;
    }
    let environment = call.new_object("`envp`", 8)?;
    let process = &mut call.library.process;
    let count = Word::new(arguments.len() as u64);
    process.main_arguments =
        smallvec![(count, Class::INT), (vector, Class::ANY_POINTER), (environment, Class::ANY_POINTER)];
    process.exit_handlers = call.core.program.destructors.iter().rev().map(|&it| (Word::new(it), NULL)).collect();
    construct(call, 0)
}

pub(super) fn resume(call: &mut Call, stage: Stage, result: Word) -> Result<Reply> {
    match stage {
        Stage::Constructor(index) => construct(call, index + 1),
        Stage::Main => exit(call, if result.shadow == 0 { result.bits as i32 } else { 0 }),
        Stage::ExitHandler { status } => exit(call, status),
        Stage::SignalHandler { is_abort: true } => Ok(Reply::End(Ending::Signal(SIGABRT))),
        Stage::SignalHandler { is_abort: false } => give(0),
    }
}

/// Calls the constructor at `index`, or after the last one `main`.
fn construct(call: &mut Call, index: usize) -> Result<Reply> {
    let program = call.core.program;
    let (stage, function) = match program.constructors.get(index) {
        Some(&constructor) => (Stage::Constructor(index), constructor),
        None => (Stage::Main, program.main),
    };
    let arguments = call.library.process.main_arguments.clone();
    call_back(call, stage, Word::new(function), arguments)
}

fn exit(call: &mut Call, status: i32) -> Result<Reply> {
    match call.library.process.exit_handlers.pop() {
        Some((handler, argument)) => {
            call_back(call, Stage::ExitHandler { status }, handler, smallvec![(argument, Class::ANY_POINTER)])
        }
        None => Ok(Reply::End(Ending::Exit(status))),
    }
}

fn raise(call: &mut Call, signal: i32, is_abort: bool) -> Result<Reply> {
    match call.library.process.signal_handlers.get(&signal).copied().filter(|handler| handler.bits != 0) {
        _ if !(1..SIGNAL_COUNT).contains(&signal) => give(-1),
        Some(handler) if handler.bits == SIG_IGN => resume(call, Stage::SignalHandler { is_abort }, NULL),
        Some(handler) => call_back(
            call,
            Stage::SignalHandler { is_abort },
            handler,
            smallvec![(Word::new(signal as u64), Class::INT)],
        ),
        None => Ok(Reply::End(Ending::Signal(signal))),
    }
}

fn call_back(call: &mut Call, stage: Stage, function: Word, arguments: SmallVec<[(Word, Class); 3]>) -> Result<Reply> {
    call.library.tasks.push(Task::Process(stage));
    Ok(Reply::CallBack { function, arguments, result: None })
}

fn failed_assertion(call: &mut Call) -> Result<Reply> {
    let [condition, file, function] = [call.string(0)?, call.string(1)?, call.string(3)?].map(String::from_utf8_lossy);
    let line = format!("{file}:{}: {function}: Assertion `{condition}' failed.\n", call.int(2));
    let _ = call.system.write(Handle::ERROR, line.as_bytes());
    raise(call, SIGABRT, true)
}

fn long_jump(call: &mut Call) -> Result<Reply> {
    let unfinished = call.core.unwind_to(call.words[0])?;
    let tasks = &mut call.library.tasks;
    tasks.truncate(tasks.len() - unfinished);
    give(if call.int(1) == 0 { 1 } else { call.int(1) })
}
