//! A module and its globals: variables, functions, aliases and ifuncs.

use std::mem;
use std::ops::{Index, IndexMut};

use super::constant::SMALL_INTEGERS;
use super::interned::Interned;
use super::names::{Name, UniqueNames};
use super::provisional::Provisional;
use super::{
    Align, AttachmentKind, Attribute, AttributeListId, Attributes, Body, Call, CallingConvention, Constant,
    ConstantKind, DataLayout, Instruction, Intrinsic, MetadataTable, NodeId, Type, Types, keywords,
};
use crate::source::Span;
use crate::support::table::{Id, Table, define_id};
use crate::version::ClangVersion;

define_id! {
    /// A [`Global`] of a [`Module`].
    pub struct GlobalId;
}

/// One translation unit's IR. Index it with a [`GlobalId`].
#[derive(Clone, Debug)]
pub struct Module {
    /// The name of the source file.
    pub source_name: Vec<u8>,
    /// The target, such as `x86_64-pc-linux-gnu`.
    pub triple: String,
    /// The release of clang, and so of LLVM, whose IR this is.
    pub clang: ClangVersion,
    /// Assembly at file scope, each line ended by a newline.
    pub assembly: Vec<u8>,
    /// What each [`Type`] is, and how large.
    pub types: Types,
    pub(crate) attributes: Attributes,
    pub(crate) metadata: MetadataTable,
    pub(super) constants: Interned<Constant, (Type, ConstantKind)>,
    pub(super) small_integers: Box<[[Option<Constant>; SMALL_INTEGERS]]>,
    pub(super) globals: Table<GlobalId, Global>,
    pub(super) global_names: UniqueNames<GlobalId>,
    /// The names that globals had while the module was provisional.
    pub(super) reserved_names: UniqueNames<GlobalId>,
    pub(super) provisional: Option<Box<Provisional>>,
    /// The globals in the order of the text. One that is moved or erased leaves a gap.
    pub(super) order: Vec<Option<GlobalId>>,
}

/// Anything that has an address of its own for the whole run of the program.
#[derive(Clone, Debug)]
pub struct Global {
    name: Name,
    address: Constant,
    /// Its place in the module's order. Without one it is not part of the module, and its name is only what it wants.
    pub(super) position: Option<u32>,
    /// What is at that address.
    pub kind: GlobalKind,
    /// The type of what is at the global's address.
    pub value_type: Type,
    /// Whether other modules can name it, and what happens if they define it too.
    pub linkage: Linkage,
    /// Whether other libraries can name it.
    pub visibility: Visibility,
    /// It is sure to be defined in the same executable or library as this module.
    pub is_dso_local: bool,
    /// `dllimport` or `dllexport`.
    pub dll_storage: Option<&'static str>,
    /// Whether it may be merged with an equal one.
    pub unnamed_address: UnnamedAddress,
    /// How it is reached, if each thread has its own.
    pub thread_local: Option<ThreadLocalMode>,
    /// The section of the object file that it was asked to be in.
    pub section: Option<Box<str>>,
    /// What its address is a multiple of, where that is stated.
    pub align: Option<Align>,
    pub(crate) attachments: Vec<(AttachmentKind, NodeId)>,
    /// The source text that the global stands for.
    pub span: Span,
}

/// What a global is.
#[derive(Clone, Debug)]
pub enum GlobalKind {
    /// Data, which includes string literals.
    Variable(Variable),
    /// Code.
    Function(Function),
    /// Another name for a global.
    Alias {
        /// The address that it stands for.
        target: Constant,
    },
    /// An `ifunc`: a function that is chosen when the program is loaded.
    IndirectFunction {
        /// The function that returns the choice.
        resolver: Constant,
    },
}

/// What only a global variable has.
#[derive(Clone, Debug, Default)]
pub struct Variable {
    /// A declaration has none.
    pub initializer: Option<Constant>,
    /// The program never writes to it.
    pub is_constant: bool,
}

/// What only a function has. Its signature is the global's [`value_type`](Global::value_type).
#[derive(Clone, Debug)]
pub struct Function {
    pub(crate) attributes: AttributeListId,
    /// How it must be called.
    pub calling_convention: CallingConvention,
    /// Which intrinsic this declares, if the front end called for one.
    pub intrinsic: Option<Intrinsic>,
    /// The routine that leads exceptions to its landing pads, if it has any.
    pub personality: Option<Constant>,
    pub(super) definition: Definition,
    /// How many bodies were begun before this one.
    pub(super) ordinal: u32,
}

#[derive(Clone, Debug)]
pub(super) enum Definition {
    None,
    Body(Box<Body>),
    /// A builder has the body, or has handed it over. No module that leaves this crate has such a function.
    Elsewhere,
}

keywords! {
    /// Whether other modules can name a global, and what happens if several define it.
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
    /// Whether a global can be seen from outside its executable or library.
    #[derive(Default)]
    pub enum Visibility {
        Hidden = "hidden",
        Protected = "protected",
        #[default]
        /// Other libraries can see it, and can replace it.
        Default,
    }
}

keywords! {
    /// Whether the program can tell this global from another with the same content.
    pub enum UnnamedAddress {
        /// It can.
        Significant,
        Unnamed = "unnamed_addr",
    }
}

keywords! {
    /// How code finds its thread's copy of a variable, from the most general way to the quickest.
    #[derive(Default)]
    pub enum ThreadLocalMode {
        #[default]
        GeneralDynamic = "thread_local",
        LocalDynamic = "thread_local(localdynamic)",
        InitialExec = "thread_local(initialexec)",
        LocalExec = "thread_local(localexec)",
    }
}

pub(super) fn global_names() -> UniqueNames<GlobalId> {
    UniqueNames::new(".", 1)
}

impl Module {
    pub(crate) fn new(source_name: &[u8], triple: &str, data_layout: &str, clang: ClangVersion) -> Module {
        Module {
            clang,
            source_name: source_name.to_vec(),
            triple: triple.to_owned(),
            assembly: Vec::new(),
            types: Types::new(DataLayout::parse(data_layout)),
            attributes: Attributes::new(),
            metadata: MetadataTable::default(),
            constants: Interned::default(),
            small_integers: vec![[None; SMALL_INTEGERS]; Type::I64.index() + 1].into(),
            globals: Table::default(),
            global_names: global_names(),
            reserved_names: global_names(),
            provisional: None,
            order: Vec::new(),
        }
    }

    /// Adds an external global after all the others. A name in use gets a numeric suffix.
    pub(crate) fn add_global(&mut self, name: &str, value_type: Type, kind: GlobalKind) -> GlobalId {
        let reserved = self.reserved_names.owner(name).filter(|&id| !self[id].is_listed());
        let id = reserved.unwrap_or(self.globals.next_id());
        let global = self.new_global(id, value_type, kind);
        match reserved {
            Some(id) => self.globals[id] = global,
            None => _ = self.globals.push(global),
        }
        self.list_global(id, name);
        id
    }

    pub(super) fn add_unlisted_global(&mut self, name: &str, value_type: Type, kind: GlobalKind) -> GlobalId {
        let global = Global { name: name.into(), ..self.new_global(self.globals.next_id(), value_type, kind) };
        self.globals.push(global)
    }

    pub(super) fn list_global(&mut self, global: GlobalId, name: &str) {
        self.globals[global].name = self.global_names.claim(name, global);
        self.move_global_to_end(global);
    }

    fn new_global(&mut self, id: GlobalId, value_type: Type, kind: GlobalKind) -> Global {
        Global {
            name: Name::default(),
            address: self.intern(Type::PTR, ConstantKind::Global(id)),
            position: None,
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
        }
    }

    /// Moves a new variable, whose address nothing has used yet.
    pub(crate) fn set_address_space(&mut self, variable: GlobalId, address_space: u32) {
        let ty = self.types.pointer(address_space);
        self[variable].address = self.intern(ty, ConstantKind::Global(variable));
    }

    pub(super) fn address_space_of(&self, global: &Global) -> u32 {
        self.types.address_space(self.constant_type(global.address))
    }

    pub(crate) fn declare_function(&mut self, name: &str, ty: Type, attributes: AttributeListId) -> GlobalId {
        let function = Function { attributes, ..Function::default() };
        self.add_global(name, ty, GlobalKind::Function(function))
    }

    /// A global that is not a function has none.
    pub(crate) fn function_attributes(&self, function: GlobalId) -> AttributeListId {
        self[function].as_function().map_or(AttributeListId::EMPTY, |function| function.attributes)
    }

    pub(crate) fn set_function_attributes(&mut self, function: GlobalId, attributes: AttributeListId) {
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
        if let Some(function) = self[function].as_function_mut() {
            function.personality = None;
        }
    }

    /// The globals that have been added or moved since the order had `length` places. Brings `length` up to date.
    pub(crate) fn listed_since(&self, length: &mut usize) -> impl Iterator<Item = GlobalId> + use<'_> {
        self.order[mem::replace(length, self.order.len())..].iter().flatten().copied()
    }

    /// The global that a `call` names. There is none for a call through a pointer, or for any other instruction.
    pub fn callee(&self, instruction: &Instruction) -> Option<GlobalId> {
        self.as_global(instruction.operation.as_call()?.callee)
    }

    /// Whether a function itself, as opposed to its result or a parameter, has an attribute.
    pub fn function_has(&self, function: GlobalId, attribute: Attribute) -> bool {
        self.attributes.of_function(self.function_attributes(function)).has(attribute)
    }

    /// The intrinsic that `call` calls.
    pub fn called_intrinsic(&self, call: &Call) -> Option<Intrinsic> {
        self[self.as_global(call.callee)?].as_function()?.intrinsic
    }

    /// The global that has this name, which is given without `@`.
    pub fn find_global(&self, name: &str) -> Option<GlobalId> {
        self.global_names.owner(name)
    }

    /// Uses up the suffix that a second global with this one's name would get.
    pub(crate) fn skip_name_suffix(&mut self, global: GlobalId) {
        let second = self.global_names.claim(&self.globals[global].name, global);
        self.global_names.release(&second);
    }

    /// Puts the global where a new one would go. All pointers have one type, so this and a change in place do the
    /// work of replacing a global and all its uses.
    pub(crate) fn move_global_to_end(&mut self, global: GlobalId) {
        self.unlist_global(global);
        self.globals[global].position = Some(self.order.len() as u32);
        self.order.push(Some(global));
    }

    /// Removes a global that nothing uses.
    pub(crate) fn erase_global(&mut self, global: GlobalId) {
        self.global_names.release(&self.globals[global].name);
        self.unlist_global(global);
    }

    fn unlist_global(&mut self, global: GlobalId) {
        if let Some(position) = self.globals[global].position.take() {
            self.order[position as usize] = None;
        }
    }

    /// All globals, those of each kind in the order of the text.
    pub fn globals(&self) -> impl Iterator<Item = (GlobalId, &Global)> {
        self.order.iter().flatten().map(|&id| (id, &self.globals[id]))
    }

    /// The functions, declared or defined, in the order of the text.
    pub fn functions(&self) -> impl Iterator<Item = (GlobalId, &Function)> {
        self.globals().filter_map(|(id, global)| Some((id, global.as_function()?)))
    }

    /// The variables, declared or defined, in the order of the text.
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

#[doc(hidden)]
impl IndexMut<GlobalId> for Module {
    #[inline]
    fn index_mut(&mut self, id: GlobalId) -> &mut Global {
        &mut self.globals[id]
    }
}

impl Global {
    /// Without `@`. A name that starts with the byte 1 goes into the object file without the target's prefix.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The constant by which instructions and other globals refer to it.
    pub fn address(&self) -> Constant {
        self.address
    }

    pub(crate) fn position(&self) -> Option<u32> {
        self.position
    }

    pub(crate) fn is_listed(&self) -> bool {
        self.position.is_some()
    }

    /// What `!dbg` says about it.
    pub(crate) fn debug_node(&self) -> Option<NodeId> {
        self.attachments.iter().find(|&&(kind, _)| kind == AttachmentKind::Debug).map(|&(_, node)| node)
    }

    /// Whether the name is one that LLVM keeps for itself: that of an intrinsic, or of a list such as `llvm.used`.
    pub(crate) fn has_reserved_name(&self) -> bool {
        self.name.starts_with("llvm.")
    }

    /// Whether it is defined in some other module.
    pub fn is_declaration(&self) -> bool {
        match &self.kind {
            GlobalKind::Variable(variable) => variable.initializer.is_none(),
            GlobalKind::Function(function) => matches!(function.definition, Definition::None),
            GlobalKind::Alias { .. } | GlobalKind::IndirectFunction { .. } => false,
        }
    }

    /// The function, if it is one.
    pub fn as_function(&self) -> Option<&Function> {
        if let GlobalKind::Function(function) = &self.kind { Some(function) } else { None }
    }

    pub(crate) fn as_function_mut(&mut self) -> Option<&mut Function> {
        if let GlobalKind::Function(function) = &mut self.kind { Some(function) } else { None }
    }

    /// The variable, if it is one.
    pub fn as_variable(&self) -> Option<&Variable> {
        if let GlobalKind::Variable(variable) = &self.kind { Some(variable) } else { None }
    }

    /// The body, if it is a function that this module defines.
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
            personality: None,
            definition: Definition::None,
            ordinal: 0,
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
