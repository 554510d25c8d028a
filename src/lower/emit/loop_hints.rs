//! The `!llvm.loop` metadata, which tells the optimizer what it may assume of a loop and what pragmas ask for.

use crate::ir::{self, Metadata, NodeId};
use crate::preprocess::LoopHint;
use crate::version::Difference;

/// What pragmas ask of a loop.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct LoopRequests {
    unroll: Option<Unroll>,
    unroll_count: Option<u32>,
    vectorize: bool,
    /// The width, and whether the pragma gave it as a number.
    vector_width: Option<(u32, bool)>,
    interleave_count: Option<u32>,
    distribute: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Unroll {
    Never,
    Partly,
    Fully,
}

impl LoopRequests {
    /// Forbids unrolling, unless a pragma has spoken of it.
    pub fn disable_default_unrolling(&mut self) {
        if self.unroll_count.is_none() {
            self.unroll.get_or_insert(Unroll::Never);
        }
    }

    pub fn add(&mut self, hint: LoopHint) {
        match hint {
            LoopHint::Unroll(false) | LoopHint::UnrollCount(0 | 1) => self.unroll = Some(Unroll::Never),
            LoopHint::Unroll(true) => self.unroll = Some(Unroll::Partly),
            LoopHint::UnrollFull => self.unroll = Some(Unroll::Fully),
            LoopHint::UnrollCount(count) => self.unroll_count = Some(count),
            LoopHint::Vectorize(true) | LoopHint::Interleave(true) => self.vectorize = true,
            LoopHint::Vectorize(false) => self.vector_width = Some((1, false)),
            LoopHint::VectorizeWidth(width) => self.vector_width = Some((width, true)),
            LoopHint::Interleave(false) => self.interleave_count = Some(1),
            LoopHint::InterleaveCount(count) => self.interleave_count = Some(count),
            LoopHint::Distribute(is_wanted) => self.distribute = Some(is_wanted),
        }
    }

    /// A node names the first transformation that is wanted. The later ones are in a follow-up node for its result.
    pub fn describe(self, ir: &mut ir::Builder, properties: Vec<Metadata>) -> NodeId {
        let properties = self.describe_all(ir, properties);
        ir.metadata.self_referential(&properties)
    }

    fn describe_all(self, ir: &mut ir::Builder, mut properties: Vec<Metadata>) -> Vec<Metadata> {
        match self.unroll {
            Some(Unroll::Fully) => {
                properties.push(property(ir, "llvm.loop.unroll.full", None));
                return properties;
            }
            Some(Unroll::Never) => properties.push(property(ir, "llvm.loop.unroll.disable", None)),
            _ => {}
        }
        if let Some(is_wanted) = self.distribute {
            let follows = is_wanted && (self.is_vectorized() || self.is_partly_unrolled());
            let later = if follows { Some(self.describe_vectorizing(ir, properties.clone())) } else { None };
            properties.push(number_property(ir, "llvm.loop.distribute.enable", ir::Type::I1, is_wanted.into()));
            if is_wanted {
                if let Some(later) = later {
                    properties.push(follow_up(ir, "llvm.loop.distribute.followup_all", later));
                }
                return properties;
            }
        }
        self.describe_vectorizing(ir, properties)
    }

    fn describe_vectorizing(self, ir: &mut ir::Builder, mut properties: Vec<Metadata>) -> Vec<Metadata> {
        if !self.is_vectorized() {
            return self.describe_unrolling(ir, properties);
        }
        let mut later = None;
        if self.is_partly_unrolled() {
            let done = property(ir, "llvm.loop.isvectorized", None);
            later = Some(self.describe_unrolling(ir, [&properties[..], &[done]].concat()));
        }
        if let Some((width, is_explicit)) = self.vector_width {
            properties.push(number_property(ir, "llvm.loop.vectorize.width", ir::Type::I32, width));
            if is_explicit {
                properties.push(number_property(ir, "llvm.loop.vectorize.scalable.enable", ir::Type::I1, 0));
            }
        }
        if let Some(count) = self.interleave_count {
            properties.push(number_property(ir, "llvm.loop.interleave.count", ir::Type::I32, count));
        }
        if self.vectorize || self.vector_width.is_some_and(|(width, _)| width > 1) {
            properties.push(number_property(ir, "llvm.loop.vectorize.enable", ir::Type::I1, 1));
        }
        if let Some(later) = later {
            properties.push(follow_up(ir, "llvm.loop.vectorize.followup_all", later));
        }
        properties
    }

    fn describe_unrolling(self, ir: &mut ir::Builder, mut properties: Vec<Metadata>) -> Vec<Metadata> {
        if let Some(count) = self.unroll_count
            && self.is_partly_unrolled()
        {
            properties.push(number_property(ir, "llvm.loop.unroll.count", ir::Type::I32, count));
        }
        if self.unroll == Some(Unroll::Partly) {
            properties.push(property(ir, "llvm.loop.unroll.enable", None));
        }
        properties
    }

    fn is_vectorized(self) -> bool {
        self.vectorize || self.vector_width.is_some() || self.interleave_count.is_some()
    }

    fn is_partly_unrolled(self) -> bool {
        self.unroll.map_or(self.unroll_count.is_some(), |unroll| unroll == Unroll::Partly)
    }
}

pub fn property(ir: &mut ir::Builder, name: &str, value: Option<Metadata>) -> Metadata {
    let mut operands = vec![ir.metadata.string(name)];
    operands.extend(value);
    Metadata::Node(ir.metadata.tuple(operands))
}

fn number_property(ir: &mut ir::Builder, name: &str, ty: ir::Type, number: u32) -> Metadata {
    let number = Metadata::Constant(ir.integer(ty, number.into()));
    property(ir, name, Some(number))
}

fn follow_up(ir: &mut ir::Builder, name: &str, mut later: Vec<Metadata>) -> Metadata {
    if ir.clang.has(Difference::InlineFollowUps) {
        later.insert(0, ir.metadata.string(name));
        return Metadata::Node(ir.metadata.tuple(later));
    }
    let later = ir.metadata.self_referential(&later);
    property(ir, name, Some(Metadata::Node(later)))
}
