//! Stepping through a program, reading its state, and the ways in which a run can end.

use minicc::interpret::{Content, Frame, Kind, Limits, Machine, MemorySystem, Program, Status, Storage, Unit};
use minicc::ir::Operation;

use crate::{link, program, read, report, run, start};

/// Steps until the next instruction is on this line.
fn run_to(machine: &mut Machine, line: u32) {
    let mut system = MemorySystem::default();
    while machine.frames().last().and_then(Frame::place).is_none_or(|place| place.line != line) {
        assert_eq!(*machine.step(&mut system), Status::Running);
    }
}

fn variables(frame: Frame) -> Vec<String> {
    frame.variables().map(|(name, value)| format!("{} = {value}", value.ty().declaration_of(name))).collect()
}

#[test]
fn frames_and_globals_are_read_by_their_names_and_types() {
    let program = program(
        "struct Large { char tag; unsigned low : 3, high : 3; double reals[3]; };
        static long total = -7;
        void take(struct Large copy, int length) {
            short varying[length];
            varying[1] = copy.tag = 2;
            { int ended = 1; }
            total++;
        }
        int main(void) {
            struct Large large;
            int unset;
            large.tag = 1, large.high = 5, large.reals[1] = 0.5;
            take(large, 2);
        }",
    );
    let mut machine = start(&program);
    run_to(&mut machine, 7);
    let [main, take] = machine.frames().collect::<Vec<_>>()[..] else { panic!("two calls are under way") };
    assert_eq!((main.name(), main.place().unwrap().line, take.name()), ("main", 13, "take"));
    let fields = ".low = ?, .high = 5, .reals = {?, 0.5, ?}}";
    assert_eq!(variables(main), [format!("struct Large large = {{.tag = 1, {fields}"), "int unset = ?".into()]);
    let copy = format!("struct Large copy = {{.tag = 2, {fields}");
    assert_eq!(variables(take)[..2], [copy, "int length = 2".into()]);
    assert!(variables(take)[2..].concat().ends_with("= {?, 2}"));
    let globals: Vec<_> = machine.globals().map(|(name, value)| (name, value.content())).collect();
    assert_eq!(globals, [("total", Content::Signed(-7))]);
}

#[test]
fn a_pointer_leads_to_its_object() {
    let program = program(
        "#include <stdlib.h>
        int main(void) {
            short *block = malloc(6);
            block[1] = 258;
            free(block);
            block[0] = 0;
        }",
    );
    let mut machine = start(&program);
    run_to(&mut machine, 5);
    let (_, pointer) = machine.frames().last().unwrap().variables().next().unwrap();
    let elements: Vec<_> = pointer.target().map(|element| element.to_string()).collect();
    assert_eq!(elements, ["?", "258", "?"]);
    let Content::Pointer(address) = pointer.content() else { panic!("it is a pointer") };
    let block = machine.objects().find(|object| object.storage() == Storage::Allocated).unwrap();
    assert_eq!((block.address(), block.size(), block.place().unwrap().line), (address, 6, 3));
    assert_eq!(block.bytes().unset, [255, 255, 0, 0, 255, 255]);

    run_to(&mut machine, 6);
    assert!(!machine.object_at(address).unwrap().is_alive());
    assert_eq!(machine.frames().last().unwrap().variables().next().unwrap().1.target().count(), 0);
}

#[test]
fn each_step_is_one_instruction_and_leaves_its_value() {
    let program = program("int main(int count) { return count > 1 ? count - 1 : count + 6; }");
    let mut machine = start(&program);
    let mut system = MemorySystem::default();
    machine.advance(&mut system, 0);
    let mut seen_phi = false;
    while let Some(before) = machine.frames().last() {
        let id = before.instruction();
        let instruction = before.body()[id];
        assert_eq!(before.value(id.into()), None);
        machine.step(&mut system);
        let Some(frame) = machine.frames().last().filter(|_| !instruction.operation.is_terminator()) else { continue };
        assert_eq!(Some(frame.instruction()), instruction.next());
        if let Operation::Phi { .. } = instruction.operation {
            assert_eq!(frame.body().block_name(frame.came_from().unwrap()), Some("cond.false"));
            assert_eq!(frame.value(id.into()).unwrap().values, [7, 0, 0, 0]);
            seen_phi = true;
        }
    }
    assert!(seen_phi);
    assert_eq!(*machine.status(), Status::Exited(7));
}

#[test]
fn a_replay_reaches_the_same_state_and_looking_disturbs_nothing() {
    let program = link(&[("idioms.c", &read("defined/idioms.c"))], &["-w"]);
    let state = |machine: &Machine, system: &MemorySystem| {
        let objects: Vec<_> =
            machine.objects().map(|object| (object.address(), object.name(), object.bytes())).collect();
        (machine.steps(), machine.frames().map(variables).collect::<Vec<_>>(), objects, system.output.clone())
    };
    let mut stepped = (start(&program), MemorySystem::default());
    let mut snapshot = stepped.clone();
    while *stepped.0.step(&mut stepped.1) == Status::Running {
        stepped.0.frames().for_each(|frame| drop(variables(frame)));
        if stepped.0.steps() % 97 == 0 {
            snapshot.0.advance(&mut snapshot.1, 97);
            assert_eq!(state(&snapshot.0, &snapshot.1), state(&stepped.0, &stepped.1));
            snapshot = stepped.clone();
        }
    }
    let mut straight = (start(&program), MemorySystem::default());
    straight.0.run(&mut straight.1);
    assert_eq!(state(&straight.0, &straight.1), state(&stepped.0, &stepped.1));
}

#[test]
fn a_program_waits_for_input_without_losing_any() {
    let program = program("#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); return a + b; }");
    let mut machine = start(&program);
    let mut system = MemorySystem::default();
    system.expects_input = true;
    for part in ["", "1", "2 3"] {
        system.input.extend(part.bytes());
        assert_eq!(*machine.run(&mut system), Status::Waiting);
    }
    system.input.extend(b"0\n");
    assert_eq!(*machine.run(&mut system), Status::Exited(42));
}

#[test]
fn each_limit_has_a_clear_error() {
    let stopped = |source, change: fn(&mut Limits)| {
        let mut limits = Limits::default();
        change(&mut limits);
        match Machine::new(&program(source), ["main"], limits).run(&mut MemorySystem::default()) {
            Status::Stopped(report) if report.kind == Kind::Limit => report.message.clone(),
            status => format!("{status:?}"),
        }
    };
    let endless = stopped("int main(void) { for (;;); }", |limits| limits.steps = Some(1000));
    assert_eq!(endless, "the program has not ended within the limit of 1000 steps");
    let recursive = stopped("int main(void) { return main(); }", |limits| limits.calls = 100);
    assert_eq!(recursive, "the stack has overflowed, with 100 calls under way");
    let large = stopped("int main(void) { char large[2 << 20]; }", |limits| limits.memory = 1 << 20);
    assert_eq!(large, "the program needs more memory than the limit of 1 MiB");
    let huge = stopped("char huge[1L << 40]; int main(void) {}", |_| {});
    assert_eq!(huge, "an object of 1099511627776 bytes is over the limit of 1024 MiB");
    assert_eq!(stopped("#include <stdlib.h>\nint main(void) { return !malloc(-1); }", |_| {}), "Exited(1)");
}

#[test]
fn a_tail_call_takes_no_stack() {
    let program = program(
        "struct Large { long values[4]; };
        static struct Large sum(long n, long total) {
            long taken, *address = &taken;
            if (n == 0) return (struct Large){{[3] = total}};
            __attribute__((musttail)) return sum(n - 1, total + n);
        }
        int main(void) { return sum(20, 0).values[3]; }",
    );
    let mut limits = Limits::default();
    limits.calls = 3;
    assert_eq!(*Machine::new(&program, ["main"], limits).run(&mut MemorySystem::default()), Status::Exited(210));
}

#[test]
fn what_cannot_be_run_is_refused_by_name_and_only_when_reached() {
    for (statement, name) in [
        ("__asm__(\"nop\");", "inline assembly"),
        ("pthread_self();", "`pthread_self`, because it has no threads"),
        ("missing();", "`missing` is defined neither in the program nor"),
        ("absent++;", "`absent` is defined neither"),
        ("__builtin_readcyclecounter();", "`llvm.readcyclecounter`"),
    ] {
        let guarded = |condition| {
            let declarations = "#include <pthread.h>\nvoid missing(void); extern int absent;";
            program(&format!("{declarations} int main(int count) {{ if ({condition}) {statement} }}"))
        };
        assert_eq!(run(&guarded("!count")).0, Status::Exited(0));
        let report = report(&guarded("count"));
        assert!(report.kind == Kind::Unsupported && report.message.contains(name), "{report:?}");
    }
}

#[test]
fn units_that_are_no_program_are_refused() {
    let error = |sources: &[&str], flag| {
        let options = minicc::Options::from_flags([flag]).unwrap();
        let units = sources.iter().map(|&source| Unit::compile("a.c", source, &options).unwrap()).collect();
        Program::link(units).err().unwrap().to_string()
    };
    assert_eq!(error(&[], "-w"), "the program has no `main` function");
    assert_eq!(error(&["int n = 1;", "int n = 2;"], "-w"), "`n` is defined in both a.c and a.c");
    assert!(error(&["int main(void) {}"], "--target=wasm32-wasi").contains("needs 64-bit pointers"));
}
