//! A module and its globals: variables, functions, aliases and ifuncs.

use std::mem;
use std::ops::{Index, IndexMut};

use super::constant::SMALL_INTEGERS;
use super::interned::Interned;
use super::names::{Name, UniqueNames};
use super::{
    Align, AttachmentKind, AttributeListId, Attributes, Body, Call, CallingConvention, Constant, ConstantKind,
    DataLayout, Intrinsic, MetadataTable, NodeId, Type, Types, keywords,
};
use crate::source::Span;
use crate::support::table::{Id, Table, define_id};

define_id! { pub struct GlobalId; }

/// One translation unit's IR. Index it with a [`GlobalId`].
#[derive(Clone, Debug)]
pub struct Module {
    pub source_name: Vec<u8>,
    pub triple: String,
    /// Assembly at file scope, each line ended by a newline.
    pub assembly: Vec<u8>,
    pub types: Types,
    pub attributes: Attributes,
    pub metadata: MetadataTable,
    pub(super) constants: Interned<Constant, (Type, ConstantKind)>,
    pub(super) small_integers: Box<[[Option<Constant>; SMALL_INTEGERS]]>,
    pub(super) globals: Table<GlobalId, Global>,
    global_names: UniqueNames<GlobalId>,
    /// The globals in the order of the text. One that is moved or erased leaves a gap.
    order: Vec<Option<GlobalId>>,
}

#[derive(Clone, Debug)]
pub struct Global {
    name: Name,
    address: Constant,
    position: usize,
    pub kind: GlobalKind,
    /// The type of what is at the global's address.
    pub value_type: Type,
    pub linkage: Linkage,
    pub visibility: Visibility,
    pub is_dso_local: bool,
    /// `dllimport` or `dllexport`.
    pub dll_storage: Option<&'static str>,
    pub unnamed_address: UnnamedAddress,
    pub thread_local: Option<ThreadLocalMode>,
    pub section: Option<Box<str>>,
    pub align: Option<Align>,
    pub attachments: Vec<(AttachmentKind, NodeId)>,
    /// The source text that the global stands for.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum GlobalKind {
    Variable(Variable),
    Function(Function),
    Alias { target: Constant },
    IndirectFunction { resolver: Constant },
}

#[derive(Clone, Debug, Default)]
pub struct Variable {
    /// A declaration has none.
    pub initializer: Option<Constant>,
    pub is_constant: bool,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub attributes: AttributeListId,
    pub calling_convention: CallingConvention,
    /// Which intrinsic this declares, if the front end called for one.
    pub intrinsic: Option<Intrinsic>,
    pub(super) definition: Definition,
}

#[derive(Clone, Debug)]
pub(super) enum Definition {
    None,
    Body(Box<Body>),
    /// A builder has the body, or has handed it over. No module that leaves this crate has such a function.
    Elsewhere,
}

keywords! {
    pub enum Linkage {
        External = "external",
        ExternWeak = "extern_weak",
        AvailableExternally = "available_externally",
        Weak = "weak",
        Common = "common",
        Appending = "appending",
        Internal = "internal",
        Private = "private",
    }
}

keywords! {
    #[derive(Default)]
    pub enum Visibility {
        Hidden = "hidden",
        Protected = "protected",
        #[default]
        Default = "",
    }
}

keywords! {
    /// Whether the program can tell this global from another with the same content.
    pub enum UnnamedAddress {
        Significant = "",
        Unnamed = "unnamed_addr",
    }
}

keywords! {
    #[derive(Default)]
    pub enum ThreadLocalMode {
        #[default]
        GeneralDynamic = "thread_local",
        LocalDynamic = "thread_local(localdynamic)",
        InitialExec = "thread_local(initialexec)",
        LocalExec = "thread_local(localexec)",
    }
}

impl Module {
    pub fn new(source_name: &[u8], triple: &str, data_layout: &str) -> Module {
        Module {
            source_name: source_name.to_vec(),
            triple: triple.to_owned(),
            assembly: Vec::new(),
            types: Types::new(DataLayout::parse(data_layout)),
            attributes: Attributes::new(),
            metadata: MetadataTable::default(),
            constants: Interned::default(),
            small_integers: vec![[None; SMALL_INTEGERS]; Type::I64.index() + 1].into(),
            globals: Table::default(),
            global_names: UniqueNames::new(".", 1),
            order: Vec::new(),
        }
    }

    /// Adds an external global after all the others. A name in use gets a numeric suffix.
    pub fn add_global(&mut self, name: &str, value_type: Type, kind: GlobalKind) -> GlobalId {
        let id = self.globals.next_id();
        let global = Global {
            name: self.global_names.claim(name, id),
            address: self.intern(Type::PTR, ConstantKind::Global(id)),
            position: self.order.len(),
            kind,
            value_type,
            linkage: Linkage::External,
            visibility: Visibility::Default,
            is_dso_local: false,
            dll_storage: None,
            unnamed_address: UnnamedAddress::Significant,
            thread_local: None,
            section: None,
            align: None,
            attachments: Vec::new(),
            span: Span::NONE,
        };
        self.order.push(Some(id));
        self.globals.push(global)
    }

    pub fn declare_function(&mut self, name: &str, ty: Type, attributes: AttributeListId) -> GlobalId {
        let function = Function { attributes, ..Function::default() };
        self.add_global(name, ty, GlobalKind::Function(function))
    }

    /// A global that is not a function has none.
    pub fn function_attributes(&self, function: GlobalId) -> AttributeListId {
        self[function].as_function().map_or(AttributeListId::EMPTY, |function| function.attributes)
    }

    pub fn set_function_attributes(&mut self, function: GlobalId, attributes: AttributeListId) {
        if let Some(function) = self[function].as_function_mut() {
            function.attributes = attributes;
        }
    }

    /// Returns the definition that the function had.
    pub(super) fn replace_definition(&mut self, function: GlobalId, new: Definition) -> Definition {
        let function = self[function].as_function_mut().expect("only a function has a body");
        mem::replace(&mut function.definition, new)
    }

    /// Makes a function a declaration.
    pub(crate) fn delete_body(&mut self, function: GlobalId) {
        self.replace_definition(function, Definition::None);
        self[function].linkage = Linkage::External;
        self[function].attachments.clear();
    }

    /// The globals from the `count`th on, in the order in which they were added.
    pub(crate) fn globals_since(&self, count: usize) -> impl ExactSizeIterator<Item = GlobalId> + use<> {
        self.globals.ids().skip(count)
    }

    /// The intrinsic that `call` calls.
    pub fn called_intrinsic(&self, call: &Call) -> Option<Intrinsic> {
        self[self.as_global(call.callee)?].as_function()?.intrinsic
    }

    pub fn find_global(&self, name: &str) -> Option<GlobalId> {
        self.global_names.owner(name)
    }

    /// Uses up the suffix that a second global with this one's name would get.
    pub fn skip_name_suffix(&mut self, global: GlobalId) {
        let second = self.global_names.claim(&self.globals[global].name, global);
        self.global_names.release(&second);
    }

    /// Puts the global where a new one would go. All pointers have one type, so this and a change in place do the
    /// work of replacing a global and all its uses.
    pub fn move_global_to_end(&mut self, global: GlobalId) {
        let old_position = mem::replace(&mut self.globals[global].position, self.order.len());
        self.order[old_position] = None;
        self.order.push(Some(global));
    }

    /// Removes a global that nothing uses.
    pub fn erase_global(&mut self, global: GlobalId) {
        self.global_names.release(&self.globals[global].name);
        self.order[self.globals[global].position] = None;
    }

    /// All globals, those of each kind in the order of the text.
    pub fn globals(&self) -> impl Iterator<Item = (GlobalId, &Global)> {
        self.order.iter().flatten().map(|&id| (id, &self.globals[id]))
    }

    pub fn functions(&self) -> impl Iterator<Item = (GlobalId, &Function)> {
        self.globals().filter_map(|(id, global)| Some((id, global.as_function()?)))
    }

    pub fn variables(&self) -> impl Iterator<Item = (GlobalId, &Variable)> {
        self.globals().filter_map(|(id, global)| Some((id, global.as_variable()?)))
    }
}

impl Index<GlobalId> for Module {
    type Output = Global;

    #[inline]
    fn index(&self, id: GlobalId) -> &Global {
        &self.globals[id]
    }
}

impl IndexMut<GlobalId> for Module {
    #[inline]
    fn index_mut(&mut self, id: GlobalId) -> &mut Global {
        &mut self.globals[id]
    }
}

impl Global {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn address(&self) -> Constant {
        self.address
    }

    /// What `!dbg` says about it.
    pub fn debug_node(&self) -> Option<NodeId> {
        self.attachments.iter().find(|&&(kind, _)| kind == AttachmentKind::Debug).map(|&(_, node)| node)
    }

    /// Whether the name is one that LLVM keeps for itself: that of an intrinsic, or of a list such as `llvm.used`.
    pub fn has_reserved_name(&self) -> bool {
        self.name.starts_with("llvm.")
    }

    pub fn is_declaration(&self) -> bool {
        match &self.kind {
            GlobalKind::Variable(variable) => variable.initializer.is_none(),
            GlobalKind::Function(function) => matches!(function.definition, Definition::None),
            GlobalKind::Alias { .. } | GlobalKind::IndirectFunction { .. } => false,
        }
    }

    pub fn as_function(&self) -> Option<&Function> {
        if let GlobalKind::Function(function) = &self.kind { Some(function) } else { None }
    }

    pub fn as_function_mut(&mut self) -> Option<&mut Function> {
        if let GlobalKind::Function(function) = &mut self.kind { Some(function) } else { None }
    }

    pub fn as_variable(&self) -> Option<&Variable> {
        if let GlobalKind::Variable(variable) = &self.kind { Some(variable) } else { None }
    }

    pub fn body(&self) -> Option<&Body> {
        self.as_function()?.body()
    }

    /// A copy for a reader that needs only the name.
    pub(super) fn name_only(&self) -> Global {
        let kind = GlobalKind::Variable(Variable::default());
        Global { name: self.name.clone(), kind, section: None, attachments: Vec::new(), ..*self }
    }
}

impl Function {
    /// A declaration has none.
    pub fn body(&self) -> Option<&Body> {
        if let Definition::Body(body) = &self.definition { Some(body) } else { None }
    }
}

impl Default for Function {
    fn default() -> Self {
        Function {
            attributes: AttributeListId::EMPTY,
            calling_convention: CallingConvention::C,
            intrinsic: None,
            definition: Definition::None,
        }
    }
}

impl Linkage {
    /// Whether other modules cannot name the global.
    pub fn is_local(self) -> bool {
        matches!(self, Linkage::Internal | Linkage::Private)
    }

    /// Whether the linker may choose another module's definition, which can differ from this one.
    pub fn is_interposable(self) -> bool {
        matches!(self, Linkage::Weak | Linkage::ExternWeak | Linkage::Common)
    }
}
