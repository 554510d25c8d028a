//! The C library. Each function is a shim in Rust that reaches the program's memory through the same checks as the
//! program does, so a fault in it is one of the call. Nothing is compiled or set up for a function that is not called.
//!
//! A function that calls back, as `qsort` does, leaves a [`Task`] and returns. The task is resumed with the callback's
//! result, so the machine never runs inside itself, and a callback can be stepped through like any other function.

mod call;
mod characters;
mod complex;
mod errors;
mod files;
mod format;
mod heap;
mod mathematics;
mod multibyte;
mod numbers;
mod print;
mod process;
mod random;
mod real_digits;
mod runtime;
mod scan;
mod sorting;
mod stdio;
mod stream;
mod strings;
mod time;

pub use process::Ending;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use self::call::Call;
use super::execute::{Callback, Core};
use super::fault::{Fault, Result, fail, undefined};
use super::image::Image;
use super::report::Kind;
use super::signature::Class;
use super::system::System;
use super::word::Word;
use crate::explain::words::count;

/// A function of the library.
#[derive(Clone, Copy)]
struct Shim {
    /// The fewest arguments that it takes.
    arity: usize,
    run: fn(&mut Call) -> Result<Reply>,
}

fn shim(arity: usize, run: fn(&mut Call) -> Result<Reply>) -> Option<Shim> {
    Some(Shim { arity, run })
}

const FINDERS: &[fn(&str) -> Option<Shim>] = &[
    print::find,
    stdio::find,
    heap::find,
    strings::find,
    process::find,
    characters::find,
    numbers::find,
    scan::find,
    files::find,
    sorting::find,
    random::find,
    errors::find,
    time::find,
    runtime::find,
    mathematics::find,
    complex::find,
    multibyte::find,
];

fn find(name: &str) -> Option<Shim> {
    FINDERS.iter().find_map(|find| find(name))
}

pub fn defines(name: &str) -> bool {
    find(name).is_some()
}

/// What a shim wants to happen next.
enum Reply {
    /// The call returns this, cut to the width of its type.
    Value(Word),
    Image(Image),
    /// The newest [`Task`] is to get the result of this call.
    CallBack {
        function: Word,
        arguments: SmallVec<[(Word, Class); 3]>,
        result: Option<Class>,
    },
    End(Ending),
}

/// What the library goes on with when a callback returns.
#[derive(Clone)]
enum Task {
    Process(process::Stage),
    Sort(Box<sorting::Sort>),
    Search(sorting::Search),
}

#[derive(Clone, Default)]
pub struct Library {
    /// By the symbols that have been called.
    shims: FxHashMap<u32, Shim>,
    tasks: Vec<Task>,
    /// The objects that the library owns, such as `errno`, by name. Each is made when it is first needed.
    objects: FxHashMap<Vec<u8>, Word>,
    process: process::Process,
    streams: stream::Streams,
    random: Option<random::Generator>,
    /// Where `strtok` goes on.
    next_token: Word,
    /// The time at which `clock` was first called.
    first_clock: Option<std::time::Duration>,
}

/// What the machine asks the library to deal with.
pub enum Event<'a> {
    /// The program is to start, with these arguments.
    Start(&'a [Vec<u8>]),
    /// The call at hand is of this symbol.
    Call(u32),
    /// A callback has returned.
    Returned(Word),
}

impl Library {
    /// Leaves the core ready to go on, unless the program has ended.
    pub fn handle(&mut self, core: &mut Core, system: &mut dyn System, event: Event) -> Result<Option<Ending>> {
        let mut call = Call { core, library: self, system, name: "", words: SmallVec::new(), site: None };
        let mut reply = match event {
            Event::Start(arguments) => process::start(&mut call, arguments)?,
            Event::Call(symbol) => {
                call.take_arguments_of_site();
                call.invoke(symbol)?
            }
            Event::Returned(result) => call.resume(result)?,
        };
        loop {
            match reply {
                Reply::Value(word) => call.core.finish_call(word),
                Reply::Image(image) => call.core.finish_call_with(image)?,
                Reply::End(ending) => return Ok(Some(ending)),
                Reply::CallBack { function, arguments, result } => {
                    // The callback may be a function of the library too, as in `qsort(..., strcmp)`.
                    if let Some(symbol) = call.core.call_back(Callback { function, arguments: &arguments, result })? {
                        call.site = None;
                        call.words = arguments.iter().map(|&(word, _)| word).collect();
                        reply = match call.invoke(symbol)? {
                            Reply::Value(result) => call.resume(result)?,
                            other => other,
                        };
                        continue;
                    }
                }
            }
            return Ok(None);
        }
    }

    /// Writes out what files have been given.
    pub fn flush(&mut self, system: &mut dyn System) {
        self.streams.flush_all(system);
    }
}

impl Call<'_, '_> {
    fn invoke(&mut self, symbol: u32) -> Result<Reply> {
        self.name = self.core.program.name(symbol);
        let shim = match self.library.shims.get(&symbol) {
            Some(&shim) => shim,
            None => self.look_up(symbol)?,
        };
        if self.words.len() < shim.arity {
            let passed = count(self.words.len(), "argument");
            return undefined(Kind::WrongCall, format!("passes {passed}, but `{}` takes {}", self.name, shim.arity));
        }
        self.library.streams.begin_call();
        let reply = (shim.run)(self);
        if matches!(&reply, Err(fault) if matches!(**fault, Fault::Blocked)) {
            self.library.streams.undo_call();
        }
        reply
    }

    fn look_up(&mut self, symbol: u32) -> Result<Shim> {
        let name = self.name;
        if self.core.program.global(symbol).as_variable().is_some() {
            return self.core.refuse_callee(Word::new(self.core.program.symbols[symbol as usize].address));
        }
        let Some(shim) = find(name) else {
            let text = if ["pthread_", "thrd_", "mtx_", "cnd_"].iter().any(|prefix| name.starts_with(prefix)) {
                format!("the interpreter cannot run `{name}`, because it has no threads")
            } else {
                format!("`{name}` is defined neither in the program nor in the interpreter's C library")
            };
            return fail(Fault::Sentence { kind: Kind::Unsupported, text });
        };
        self.library.shims.insert(symbol, shim);
        Ok(shim)
    }

    fn resume(&mut self, result: Word) -> Result<Reply> {
        match self.library.tasks.pop().expect("each callback has a task") {
            Task::Process(stage) => process::resume(self, stage, result),
            Task::Sort(sort) => sort.resume(self, result.bits as i32),
            Task::Search(search) => search.resume(self, result.bits as i32),
        }
    }
}

const VOID: Result<Reply> = Ok(Reply::Value(Word::new(0)));
const NULL: Word = Word::new(0);

fn give(value: impl Into<Reply>) -> Result<Reply> {
    Ok(value.into())
}

impl From<Word> for Reply {
    fn from(word: Word) -> Reply {
        Reply::Value(word)
    }
}

macro_rules! integer_replies {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Reply {
            fn from(value: $integer) -> Reply {
                Reply::Value(Word::new(value as u64))
            }
        }
    )*};
}

integer_replies!(bool, u8, i32, u32, i64, u64, usize);
