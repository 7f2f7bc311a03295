//! Making, changing and erasing globals.

use lowgate_base::{Origin, Symbol};

use crate::ir::*;

impl Module {
    pub fn global_mut(&mut self, global: GlobalId) -> &mut Global {
        self.touch(global.into());
        &mut self.globals[global]
    }

    /// Adds an external declaration after the others of its kind. A name that is taken gets a suffix.
    pub fn create_global(
        &mut self,
        kind: GlobalKind,
        name: impl AsRef<[u8]>,
        value_type: TypeId,
        space: u32,
    ) -> GlobalId {
        let ty = self.types.ptr(space);
        let global = self.globals.push(Global::new(kind, ty, value_type, Origin::default().derived(self.step)));
        self.order[kind as usize].push(global);
        if kind == GlobalKind::Function {
            self.create_args(global);
            self.request(global);
        }
        self.set_name(global, name);
        self.changed = true;
        global
    }

    pub(crate) fn create_args(&mut self, function: GlobalId) {
        let params = self.types.signature(self.globals[function].value_type).params.iter().zip(0..);
        let argument = |(&ty, index)| Argument { ty, name: Symbol::EMPTY, function, index, first_use: None.into() };
        self.globals[function].body.args = params.map(|param| self.args.push(argument(param))).collect();
    }

    pub fn create_function(&mut self, name: impl AsRef<[u8]>, signature: TypeId) -> GlobalId {
        self.create_global(GlobalKind::Function, name, signature, self.layout.program_space)
    }

    /// The global with this name, whatever its type, or else a new declaration.
    pub fn get_or_declare_function(&mut self, name: impl AsRef<[u8]>, signature: TypeId) -> GlobalId {
        let function = self.find_global(&name).unwrap_or_else(|| self.create_function(name, signature));
        self.request(function)
    }

    /// Says that a global which this step made was made from `source`.
    pub fn derive_origin(&mut self, global: GlobalId, source: impl Into<Value>) {
        self.globals[global].origin.span = self.span(source);
    }

    /// Prints the globals of a kind in this order. Any that is left out must be erased.
    pub fn set_order(&mut self, kind: GlobalKind, globals: Vec<GlobalId>) {
        self.order[kind as usize] = globals;
        self.changed = true;
    }

    pub fn set_global_operand(&mut self, global: GlobalId, which: GlobalOperand, value: Option<Value>) {
        if let Some(old) = self.global_mut(global).operands[which as usize].take() {
            self.unlink_use(old);
        }
        if let Some(value) = value {
            let id = self.allocate_uses(global.into(), &[value], 0);
            self.globals[global].operands[which as usize] = id.into();
            self.link_use(id);
        }
    }

    pub fn set_initializer(&mut self, global: GlobalId, value: Option<Value>) {
        self.set_global_operand(global, GlobalOperand::Initializer, value);
    }

    /// Drops a global's body, initializer and attachments. Its linkage is the caller's to change.
    pub fn drop_definition(&mut self, global: GlobalId) {
        self.forget_local_names(global);
        self.erase_blocks(&self.blocks(global).collect::<Vec<_>>());
        GlobalOperand::ALL.into_iter().for_each(|which| self.set_global_operand(global, which, None));
        self.globals[global].attachments = AttachmentsId::NONE;
    }

    /// Erases a global. Whatever still uses it gets `poison`, and metadata gets `null`.
    pub fn erase_global(&mut self, global: GlobalId) {
        self.drop_definition(global);
        self.retarget_metadata(global.into(), None);
        if self.has_uses(global) {
            let poison = self.poison(self[global].ty);
            self.replace_all_uses(global, poison);
        }
        self.release_name(global.into());
        self.globals[global].erased = true;
    }
}
