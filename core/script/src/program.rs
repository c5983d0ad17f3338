//! A script that has been parsed and checked, and its part of a tick.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use oxops_sim::World;
use oxops_sim::logic::{Class, Event, Word};
use oxops_sim::script::{Fault, Memory};
use oxops_toml::did_you_mean;
use rhai::{AST, ASTFlags, ImmutableString, Module, Position, Scope, ScriptFuncDef, ScriptFuncPayload, Stmt};

use crate::engine::{SANDBOX, Sandbox};
use crate::syntax::Pass;
use crate::{Mentions, ModeTraits, bindings, fault, globals, meter, values};

/// How the name of a handler begins.
const HANDLER: &str = "on_";
/// The events that a script still hears of once the mission is decided.
const AFTER_THE_END: [&str; 2] = ["end", "scene_end"];
/// What calling a handler costs, in operations.
const HANDLER_COST: u64 = 20;
/// A world has a mission's script and a mode's, and a program seldom has more than two worlds.
const CACHED: usize = 4;

thread_local! {
    static CACHE: RefCell<Vec<(Arc<String>, Rc<Program>)>> = const { RefCell::new(Vec::new()) };
}

/// A handler's body runs as if it were a top level, since rhai keeps the line of an error there.
struct Handler {
    body: AST,
    parameters: Vec<ImmutableString>,
    position: Position,
}

pub(crate) struct Program {
    /// A statement each, so that a variable can be shared as soon as it is declared.
    top_level: Vec<AST>,
    /// By the names of their events.
    handlers: BTreeMap<&'static str, Handler>,
    /// What is likely to be a mistake.
    pub(crate) doubts: Vec<Fault>,
    pub(crate) mentions: Mentions,
    pub(crate) traits: ModeTraits,
}

impl Program {
    pub(crate) fn of(source: &Arc<String>) -> Result<Rc<Self>, Fault> {
        CACHE.with_borrow_mut(|cache| {
            let known = cache.iter().position(|(other, _)| Arc::ptr_eq(other, source) || other == source);
            let program = match known {
                Some(index) => cache.remove(index).1,
                None => Rc::new(SANDBOX.with(|sandbox| Self::compile(sandbox, source))?),
            };
            cache.truncate(CACHED - 1);
            cache.insert(0, (Arc::clone(source), Rc::clone(&program)));
            Ok(program)
        })
    }

    fn compile(sandbox: &Sandbox, source: &str) -> Result<Self, Fault> {
        let ast = sandbox.parse(source)?;
        let mut statements = ast.statements().to_vec();
        let mut functions: Vec<_> =
            ast.iter_fn_def().map(|function| ScriptFuncDef::clone(function)).collect();
        functions.sort_by_key(|function| function.body.start_position());

        let mut counts = BTreeMap::<_, BTreeSet<_>>::new();
        for function in &functions {
            counts.entry(function.name.to_string()).or_default().insert(function.params.len());
        }
        let declared = statements.iter().filter_map(declaration);
        let globals = declared.map(|(name, is_constant)| (name.to_string(), is_constant)).collect();
        let mut pass = Pass::new(sandbox, &counts, &globals);
        statements.iter_mut().try_for_each(|statement| pass.statement(statement))?;
        pass.is_top_level = false;
        let mut module = Module::new();
        for function in &mut functions {
            let ScriptFuncPayload::Statements(body) = &mut function.body;
            if function.this_type.is_some() {
                return Err(fault::at(body.position(), "a function cannot belong to a type"));
            }
            pass.block(body)?;
            module.set_script_fn(function.clone());
        }

        let module = Rc::new(module);
        let top_level = statements.into_iter().map(|it| AST::new([it], Rc::clone(&module))).collect();
        let (mentions, traits) = (pass.mentions, ModeTraits::of(&ast));
        let mut program = Self { top_level, handlers: BTreeMap::new(), doubts: Vec::new(), mentions, traits };
        for function in functions {
            if function.name.to_ascii_lowercase().starts_with(HANDLER) {
                program.add_handler(function, &module)?;
            } else if !pass.called.contains(function.name.as_str()) {
                let hint = like_a_handler(&format!("{HANDLER}{}", function.name.trim_start_matches("on")));
                let message = format!("nothing calls `{}`{hint}", function.name);
                program.doubts.push(fault::at(function.body.start_position(), &message));
            }
        }
        Ok(program)
    }

    fn add_handler(&mut self, function: ScriptFuncDef, module: &Rc<Module>) -> Result<(), Fault> {
        let ScriptFuncDef { name, params, body: ScriptFuncPayload::Statements(body), .. } = function;
        let position = body.position();
        let refuse = |message: String| Err(fault::at(position, &message));
        let Some(event) = events().find(|event| name.strip_prefix(HANDLER) == Some(event.name)) else {
            return refuse(format!("`{name}` is the handler of no event{}", like_a_handler(&name)));
        };
        if params.len() > event.parameters.len() {
            let fields: Vec<_> = event.parameters.iter().map(|field| field.name).collect();
            return refuse(format!("too many parameters: the event gives `{name}({})`", fields.join(", ")));
        }
        let body = AST::new(body.statements().to_vec(), Rc::clone(module));
        match self.handlers.insert(event.name, Handler { body, parameters: params.to_vec(), position }) {
            Some(_) => refuse(format!("`{name}` is declared twice")),
            None => Ok(()),
        }
    }

    /// Runs the top level if that is still to do, and the handlers of this tick's events.
    pub(crate) fn run(&self, world: &mut World, memory: &mut Memory) -> Result<(), Fault> {
        let handled = |event: &Event| Some((self.handlers.get(event.word.name)?, event.clone()));
        let calls: Vec<_> = world.logic_events().iter().filter_map(handled).collect();
        let is_first = !std::mem::replace(&mut memory.has_started, true);
        if calls.is_empty() && !is_first {
            return Ok(());
        }
        meter::reset();
        globals::open(memory);
        let outcome = bindings::lend(world, || {
            SANDBOX.with(|sandbox| {
                if is_first {
                    self.run_top_level(sandbox)?;
                }
                let is_heard =
                    |event: &Event| !bindings::is_decided() || AFTER_THE_END.contains(&event.word.name);
                let mut heard = calls.iter().filter(|(_, event)| is_heard(event));
                heard.try_for_each(|(handler, event)| handler.call(sandbox, event))
            })
        });
        let kept = globals::close(memory);
        outcome?;
        kept.map_err(|(name, why)| {
            fault::at(self.declaration_of(&name), &format!("`{name}` cannot be kept: {why}"))
        })
    }

    fn run_top_level(&self, sandbox: &Sandbox) -> Result<(), Fault> {
        let mut scope = Scope::new();
        for part in &self.top_level {
            let statement = &part.statements()[0];
            let outcome = sandbox.engine.run_ast_with_scope(&mut scope, part);
            outcome.map_err(|error| fault::of_running(*error, statement.position()))?;
            if let Some((name, _)) = declaration(statement) {
                globals::declare(&mut scope, name);
            }
        }
        Ok(())
    }

    fn declaration_of(&self, name: &str) -> Position {
        let mut statements = self.top_level.iter().flat_map(AST::statements);
        let found = statements.find(|it| declaration(it).is_some_and(|(other, _)| other == name));
        found.map_or(Position::NONE, Stmt::position)
    }
}

impl Handler {
    fn call(&self, sandbox: &Sandbox, event: &Event) -> Result<(), Fault> {
        let run = || {
            meter::spend(HANDLER_COST)?;
            let mut scope = Scope::new();
            for (name, value) in self.parameters.iter().zip(event.values()) {
                scope.push_dynamic(name.as_str(), values::outward(value)?);
            }
            sandbox.engine.run_ast_with_scope(&mut scope, &self.body)
        };
        run().map_err(|error| fault::of_running(*error, self.position))
    }
}

/// The variable that a statement declares, and whether it is a constant.
fn declaration(statement: &Stmt) -> Option<(&ImmutableString, bool)> {
    let Stmt::Var(parts, flags, _) = statement else { return None };
    Some((&parts.0.name, flags.contains(ASTFlags::CONSTANT)))
}

fn events() -> impl Iterator<Item = &'static Word> {
    Word::all().filter(|word| word.class == Class::Event && !word.is_clock())
}

fn like_a_handler(name: &str) -> String {
    let handlers: Vec<_> = events().map(|event| format!("{HANDLER}{}", event.name)).collect();
    did_you_mean(&name.to_lowercase(), handlers.iter().map(String::as_str))
}
