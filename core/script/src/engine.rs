//! rhai, with nothing but what we give it.

use std::collections::{BTreeMap, BTreeSet};

use oxops_sim::script::Fault;
use rhai::{AST, Dynamic, Engine, FnCallExpr, Stmt};

use crate::limits::{CALLS, FUNCTIONS, NESTING, VARIABLES};
use crate::meter::{self, Outcome};
use crate::{bindings, fault, globals, library, tokens};

/// The parser counts up to this many levels for one of ours.
const PARSER_LEVELS: usize = 3;
/// A line of the log costs as much as this many operations.
const PRINT_COST: u64 = 2000;

thread_local! {
    pub(crate) static SANDBOX: Sandbox = Sandbox::new();
}

pub(crate) struct Sandbox {
    pub(crate) engine: Engine,
    /// The functions that a script may call, with the numbers of arguments that each takes.
    pub(crate) functions: BTreeMap<String, BTreeSet<usize>>,
    /// A call that pays for its argument and passes it on.
    pub(crate) weigh: FnCallExpr,
    /// One that passes on only what may be an index.
    pub(crate) index: FnCallExpr,
}

impl Sandbox {
    #[expect(
        deprecated,
        reason = "rhai marks these hooks so because they may change, and its version is exact"
    )]
    fn new() -> Self {
        // Only the first call counts, and all give the same.
        _ = rhai::config::hashing::set_hashing_seed(Some([1, 2, 3, 4]));
        let mut engine = Engine::new_raw();
        let [weigh, index] = ["__weigh(0)", "__index(0)"].map(|source| template(&engine, source));
        engine
            .set_allow_anonymous_fn(false)
            // Or rhai's own `**` and `+` would come before ours.
            .set_fast_operators(false)
            .set_max_call_levels(CALLS)
            .set_max_functions(FUNCTIONS)
            .set_max_variables(VARIABLES)
            .set_max_expr_depths(PARSER_LEVELS * NESTING, PARSER_LEVELS * NESTING)
            .on_parse_token(|token, position, _| tokens::filter(token, position))
            .on_def_var(|is_running, _, context| Ok(is_running || context.scope().len() < VARIABLES))
            .on_progress(|_| meter::count().then_some(Dynamic::UNIT))
            .on_var(globals::resolve)
            .on_print(|text| tracing::info!("a script says: {}", text.escape_debug()))
            .register_fn("__weigh", |value: Dynamic| meter::weighed(value))
            .register_fn("__index", as_index)
            .register_fn("print", |value: Dynamic| {
                meter::spend(PRINT_COST).and_then(|()| library::text_of(&value))
            });
        library::add(&mut engine);
        bindings::add(&mut engine);

        let mut functions = BTreeMap::from([("type_of".to_owned(), BTreeSet::from([1]))]);
        let named = |it: rhai::FuncInfo| Some((it.metadata.name.to_string(), it.metadata.num_params));
        for (name, count) in engine.collect_fn_metadata(None, named, true) {
            functions.entry(name).or_default().insert(count);
        }
        Self { engine, functions, weigh, index }
    }

    pub(crate) fn parse(&self, source: &str) -> Result<AST, Fault> {
        tokens::filtered(|| self.engine.compile(source).map_err(|error| fault::of_parsing(error, source)))
    }
}

fn template(engine: &Engine, source: &str) -> FnCallExpr {
    match engine.compile(source).as_ref().map(AST::statements) {
        Ok([Stmt::Expr(expr)]) if let rhai::Expr::FnCall(call, _) = &**expr => (**call).clone(),
        Ok([Stmt::FnCall(call, _)]) => (**call).clone(),
        _ => unreachable!("`{source}` is one call"),
    }
}

/// With a range, rhai would splice texts without asking anybody.
fn as_index(index: Dynamic) -> Outcome {
    if index.is_int() || index.is_string() {
        return Ok(index);
    }
    Err("an index must be a whole number or a text".into())
}
