//! What a game mode's script tells of itself before it runs, for those who set a game up.

use rhai::{AST, ASTFlags, ASTNode, Expr, ScriptFuncPayload, Stmt};

/// How a game in a mode is set up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ModeTraits {
    /// It always begins by calling `muster`.
    pub is_battle: bool,
    /// It always begins by calling `ally_players`, so that there are no sides to choose.
    pub allies_players: bool,
    /// It declares `const KEEP_STARTS = true`: any two starts are fair enough for it.
    pub keeps_starts: bool,
}

impl ModeTraits {
    pub(crate) fn of(ast: &AST) -> Self {
        let on_start =
            ast.iter_fn_def().filter(|function| function.name == "on_start").flat_map(|function| {
                let ScriptFuncPayload::Statements(body) = &function.body;
                body.statements()
            });
        let opening: Vec<_> = ast.statements().iter().chain(on_start).collect();
        let calls = |name| opening.iter().any(|statement| always_calls(statement, name));
        Self {
            is_battle: calls("muster"),
            allies_players: calls("ally_players"),
            keeps_starts: ast.statements().iter().any(|statement| declares(statement, "KEEP_STARTS")),
        }
    }
}

fn declares(statement: &Stmt, name: &str) -> bool {
    matches!(statement, Stmt::Var(parts, flags, _)
        if flags.contains(ASTFlags::CONSTANT) && parts.0.name == name && matches!(parts.1, Expr::BoolConstant(true, _)))
}

/// Whether a statement calls a function under no condition.
fn always_calls(statement: &Stmt, name: &str) -> bool {
    let is_certain = |node: &ASTNode| match node {
        ASTNode::Stmt(it) => {
            matches!(it, Stmt::Var(..) | Stmt::Expr(_) | Stmt::FnCall(..) | Stmt::Assignment(_))
        }
        ASTNode::Expr(it) => !matches!(it, Expr::And(..) | Expr::Or(..) | Expr::Coalesce(..)),
        _ => false,
    };
    let mut is_found = false;
    statement.walk(&mut Vec::new(), &mut |path: &[ASTNode]| {
        if let Some(ASTNode::Stmt(Stmt::FnCall(call, _)) | ASTNode::Expr(Expr::FnCall(call, _))) = path.last()
        {
            is_found |= call.name == name && path.iter().all(is_certain);
        }
        true
    });
    is_found
}

#[cfg(test)]
mod tests {
    fn traits(source: &str) -> [bool; 3] {
        let script = crate::script("mode.rhai", source);
        crate::check(&script).unwrap();
        let traits = crate::traits(&script);
        [traits.is_battle, traits.allies_players, traits.keeps_starts]
    }

    #[test]
    fn the_built_in_modes_tell_how_they_are_set_up() {
        for &(name, source) in crate::MODES {
            assert_eq!(traits(source), [true, name == "waves", name == "teams"], "{name}");
        }
    }

    #[test]
    fn only_what_is_certain_counts() {
        assert_eq!(traits("let teams = muster().teams; ally_players();"), [true, true, false]);
        let unsure = "const KEEP_STARTS = false; let it = KEEP_STARTS && muster() == ();
            fn on_start() { if it { ally_players(); } }
            fn on_timer() { muster(); } // muster();";
        assert_eq!(traits(unsure), [false; 3]);
    }
}
