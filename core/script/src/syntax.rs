//! One pass over a parsed script, which checks its names and its depth, and makes it pay for what it copies.
//!
//! Reading a variable copies it, and [`globals::resolve`](crate::globals::resolve) weighs that. A variable that is only
//! looked into, as in `list[3]`, is marked so that it is not weighed whole. What comes out of it is weighed instead, as
//! is every list, map and text that is written out: rhai may build all of one in a single operation.

use std::collections::{BTreeMap, BTreeSet};

use oxops_sim::script::Fault;
use oxops_toml::did_you_mean;
use rhai::{ASTFlags, BinaryExpr, Expr, FlowControl, FnCallExpr, Position, Stmt, StmtBlock};

use crate::engine::Sandbox;
use crate::globals::IN_PLACE;
use crate::limits::{CASES, NAME_BYTES, NESTING};
use crate::mentions::last_key;
use crate::{Mentions, fault, library};

type Checked = Result<(), Fault>;

pub(crate) struct Pass<'a> {
    sandbox: &'a Sandbox,
    /// The script's own functions, with the numbers of arguments that each takes.
    functions: &'a BTreeMap<String, BTreeSet<usize>>,
    /// The variables of its top level, and whether each is a constant.
    globals: &'a BTreeMap<String, bool>,
    /// Those of its functions that it calls.
    pub(crate) called: BTreeSet<String>,
    pub(crate) mentions: Mentions,
    pub(crate) is_top_level: bool,
    depth: usize,
}

impl<'a> Pass<'a> {
    pub(crate) fn new(
        sandbox: &'a Sandbox,
        functions: &'a BTreeMap<String, BTreeSet<usize>>,
        globals: &'a BTreeMap<String, bool>,
    ) -> Self {
        let (called, mentions) = Default::default();
        Self { sandbox, functions, globals, called, mentions, is_top_level: true, depth: 0 }
    }

    /// The parser's own limit does not bound the tree, whose depth is what takes stack.
    fn nested(&mut self, position: Position, inside: impl FnOnce(&mut Self) -> Checked) -> Checked {
        if self.depth == NESTING {
            return Err(fault::at(position, &fault::too_deep()));
        }
        self.depth += 1;
        inside(self)?;
        self.depth -= 1;
        Ok(())
    }

    pub(crate) fn block(&mut self, block: &mut StmtBlock) -> Checked {
        block.statements_mut().iter_mut().try_for_each(|statement| self.statement(statement))
    }

    fn flow(&mut self, FlowControl { expr, body, branch }: &mut FlowControl) -> Checked {
        self.expression(expr)?;
        self.block(body)?;
        self.block(branch)
    }

    pub(crate) fn statement(&mut self, statement: &mut Stmt) -> Checked {
        let position = statement.position();
        self.nested(position, |pass| match statement {
            Stmt::Return(_, flags, _) if pass.is_top_level && !flags.contains(ASTFlags::BREAK) => {
                Err(fault::at(position, "`return` can stand only in a function"))
            }
            Stmt::Noop(_) | Stmt::BreakLoop(None, ..) | Stmt::Return(None, ..) => Ok(()),
            Stmt::Expr(value) | Stmt::BreakLoop(Some(value), ..) | Stmt::Return(Some(value), ..) => {
                pass.expression(value)
            }
            Stmt::If(flow, _) | Stmt::While(flow, _) | Stmt::Do(flow, ..) => pass.flow(flow),
            Stmt::For(parts, _) => pass.flow(&mut parts.2),
            Stmt::Var(parts, ..) => pass.expression(&mut parts.1),
            Stmt::Block(block) => pass.block(block),
            Stmt::FnCall(call, _) => pass.call(call, position, false),
            Stmt::Assignment(parts) => {
                if let Some(key) = last_key(&parts.1.lhs) {
                    pass.mentions.note_entry(key, &parts.1.rhs);
                }
                pass.expression(&mut parts.1.rhs)?;
                pass.target(&mut parts.1.lhs)
            }
            Stmt::Switch(parts, _) => {
                let (value, cases) = &mut **parts;
                // rhai counts no operation for trying a case, and `1 | 1 | 1` makes three of one value.
                let repeats = cases.cases.values().map(|case| case.blocks.len());
                if repeats.chain([cases.expressions.len(), cases.ranges.len()]).any(|count| count > CASES) {
                    return Err(fault::at(position, &format!("a `switch` may have {CASES} cases")));
                }
                if let Some(at) = cases.expressions.iter().find_map(|case| bare_declaration(&case.rhs)) {
                    return Err(fault::at(at, "a case that declares a variable needs `{` and `}`"));
                }
                pass.expression(value)?;
                let mut parts = cases.expressions.iter_mut().flat_map(|case| [&mut case.lhs, &mut case.rhs]);
                parts.try_for_each(|part| pass.expression(part))
            }
            _ => Err(fault::at(position, "this kind of statement is not available")),
        })
    }

    /// The left side of an assignment.
    fn target(&mut self, target: &mut Expr) -> Checked {
        self.must_be_variable(target)?;
        self.in_place(target)
    }

    /// Refuses a change to a constant of the top level, which rhai knows nothing of.
    fn must_be_variable(&self, changed: &Expr) -> Checked {
        let root = match changed {
            Expr::Dot(parts, ..) | Expr::Index(parts, ..) => &parts.lhs,
            variable => variable,
        };
        if let Expr::Variable(variable, _, position) = root
            && variable.0.is_none()
            && self.globals.get(variable.1.as_str()) == Some(&true)
        {
            let message = format!("`{}` is a constant; declare it with `let` to change it", variable.1);
            return Err(fault::at(*position, &message));
        }
        Ok(())
    }

    /// What is looked into or changed, and not copied.
    fn in_place(&mut self, expr: &mut Expr) -> Checked {
        let is_index = matches!(expr, Expr::Index(..));
        match expr {
            Expr::Variable(variable, _, position) => {
                self.variable(&variable.1, variable.0.is_some(), *position)?;
                variable.1 = format!("{IN_PLACE}{}", variable.1).into();
                Ok(())
            }
            Expr::Dot(parts, flags, position) | Expr::Index(parts, flags, position) => {
                self.nested(*position, |pass| {
                    pass.in_place(&mut parts.lhs)?;
                    pass.links(is_index, *flags, &mut parts.rhs)
                })
            }
            _ => self.expression(expr),
        }
    }

    /// What follows a `.` or a `[`. rhai nests a chain to the right, and flags the index that ends one.
    fn links(&mut self, is_index: bool, flags: ASTFlags, rest: &mut Expr) -> Checked {
        let next_is_index = matches!(rest, Expr::Index(..));
        match rest {
            Expr::Dot(parts, next, position) | Expr::Index(parts, next, position)
                if !(is_index && flags.contains(ASTFlags::BREAK)) =>
            {
                let BinaryExpr { lhs, rhs } = &mut **parts;
                self.nested(*position, |pass| {
                    pass.link(is_index, lhs)?;
                    pass.links(next_is_index, *next, rhs)
                })
            }
            _ => self.link(is_index, rest),
        }
    }

    fn link(&mut self, is_index: bool, link: &mut Expr) -> Checked {
        match link {
            Expr::Property(..) if !is_index => Ok(()),
            Expr::MethodCall(call, position) if !is_index => self.call(call, *position, true),
            Expr::IntegerConstant(..) if is_index => Ok(()),
            _ if is_index => {
                self.nested(link.position(), |pass| pass.expression(link))?;
                wrap(link, &self.sandbox.index);
                Ok(())
            }
            _ => Err(fault::at(link.position(), "expected a name after `.`")),
        }
    }

    fn expression(&mut self, expr: &mut Expr) -> Checked {
        let position = expr.position();
        let is_weighed = matches!(
            expr,
            Expr::Array(..) | Expr::Map(..) | Expr::InterpolatedString(..) | Expr::Dot(..) | Expr::Index(..)
        );
        self.nested(position, |pass| match expr {
            Expr::Dot(..) | Expr::Index(..) if is_changed_by_a_method(expr) => pass.target(expr),
            Expr::Dot(..) | Expr::Index(..) => pass.in_place(expr),
            Expr::Variable(variable, ..) => pass.variable(&variable.1, variable.0.is_some(), position),
            Expr::FnCall(call, _) => pass.call(call, position, false),
            Expr::Stmt(block) => pass.block(block),
            Expr::Array(items, _) | Expr::InterpolatedString(items, _) => {
                pass.nested(position, |pass| items.iter_mut().try_for_each(|item| pass.expression(item)))
            }
            Expr::And(items, _) | Expr::Or(items, _) | Expr::Coalesce(items, _) => {
                items.iter_mut().try_for_each(|item| pass.expression(item))
            }
            // Its keys are copied before anything can be weighed.
            Expr::Map(map, _) if map.1.len() > CASES || map.1.keys().any(|key| key.len() > NAME_BYTES) => {
                let message =
                    format!("a map that is written out may have {CASES} keys of {NAME_BYTES} bytes");
                Err(fault::at(position, &message))
            }
            Expr::Map(map, _) => {
                map.1.values().for_each(|constant| pass.mentions.note_constant(constant));
                map.0.iter().for_each(|(key, value)| pass.mentions.note_entry(&key.name, value));
                pass.nested(position, |pass| map.0.iter_mut().try_for_each(|(_, item)| pass.expression(item)))
            }
            Expr::StringConstant(text, _) => {
                pass.mentions.note_text(text);
                Ok(())
            }
            Expr::DynamicConstant(value, _) if !value.is_fnptr() => Ok(()),
            Expr::BoolConstant(..)
            | Expr::IntegerConstant(..)
            | Expr::FloatConstant(..)
            | Expr::CharConstant(..)
            | Expr::Unit(_) => Ok(()),
            _ => Err(fault::at(position, "this kind of expression is not available")),
        })?;
        // A long text is shared and not copied, but whatever is done with it takes time.
        if is_weighed || matches!(expr, Expr::StringConstant(text, _) if text.len() > NAME_BYTES) {
            wrap(expr, &self.sandbox.weigh);
        }
        Ok(())
    }

    fn variable(&self, name: &str, is_local: bool, position: Position) -> Checked {
        if is_local || self.globals.contains_key(name) {
            return Ok(());
        }
        let hint = if self.functions.contains_key(name) || self.sandbox.functions.contains_key(name) {
            format!("; to call the function, write `{name}()`")
        } else {
            did_you_mean(name, self.globals.keys().map(String::as_str))
        };
        Err(fault::at(position, &format!("there is no variable `{name}`{hint}")))
    }

    fn call(&mut self, call: &mut FnCallExpr, position: Position, is_method: bool) -> Checked {
        let (name, written) = (call.name.as_str(), call.args.len());
        let refuse = |message: String| Err(fault::at(position, &message));
        let [own, ours] = [self.functions, &self.sandbox.functions].map(|functions| functions.get(name));
        let takes = |counts: Option<&BTreeSet<usize>>, count| counts.is_some_and(|it| it.contains(&count));
        let count = written + usize::from(is_method);
        if call.capture_parent_scope {
            return refuse(format!("write `{name}(..)`, without `!`"));
        } else if is_method && (takes(own, written) || takes(own, count) && !takes(ours, count)) {
            // It would run while the value before the dot is borrowed.
            return refuse(format!("`{name}` is a function of this script, so it cannot follow a dot"));
        } else if !is_method && takes(own, count) {
            self.called.insert(name.to_owned());
        } else if !is_method
            && library::CHANGERS.iter().any(|&(it, others)| (it, others + 1) == (name, count))
        {
            // rhai would hand it a copy of all but a function's own variables.
            return refuse(format!(
                "`{name}` changes a list or a map, so write it after a dot: `it.{name}(..)`"
            ));
        } else if !takes(ours, count) && rhai::is_valid_identifier(name) {
            let counts: BTreeSet<_> = own.into_iter().chain(ours).flatten().collect();
            let known = self.functions.keys().chain(self.sandbox.functions.keys()).map(String::as_str);
            return refuse(match (counts.first(), counts.last()) {
                (Some(1), Some(1)) => format!("`{name}` takes 1 argument, not {count}"),
                (Some(least), Some(most)) if least == most => {
                    format!("`{name}` takes {most} arguments, not {count}")
                }
                (Some(least), Some(most)) => {
                    format!("`{name}` takes {least} to {most} arguments, not {count}")
                }
                _ if matches!(name, "wait" | "until" | "after" | "every") => {
                    format!("`{name}` is only for triggers; start a `timer`, and handle `on_timer`")
                }
                _ => format!("there is no function `{name}`{}", did_you_mean(&name.to_lowercase(), known)),
            });
        } else {
            self.mentions.note_call(call, is_method, position.line().unwrap_or(0) as u32);
        }
        call.args.iter_mut().try_for_each(|argument| self.expression(argument))
    }
}

/// Where a case's action is `let` or `const` alone. rhai's parser keeps that variable past the `switch` and its
/// evaluator does not, so every later name would lead to the wrong one, or to a panic.
fn bare_declaration(action: &Expr) -> Option<Position> {
    let Expr::Stmt(block) = action else { return None };
    matches!(block.statements(), [Stmt::Var(.., at)] if *at == block.position()).then(|| block.position())
}

/// Whether the first method in a chain is one that changes what it follows.
fn is_changed_by_a_method(chain: &Expr) -> bool {
    match chain {
        Expr::MethodCall(call, _) => library::CHANGERS.contains(&(call.name.as_str(), call.args.len())),
        Expr::Dot(parts, ..) | Expr::Index(parts, ..) if matches!(parts.lhs, Expr::MethodCall(..)) => {
            is_changed_by_a_method(&parts.lhs)
        }
        Expr::Index(_, flags, _) if flags.contains(ASTFlags::BREAK) => false,
        Expr::Dot(parts, ..) | Expr::Index(parts, ..) => is_changed_by_a_method(&parts.rhs),
        _ => false,
    }
}

/// Makes an expression the argument of a call.
fn wrap(expr: &mut Expr, call: &FnCallExpr) {
    let (position, mut call) = (expr.position(), call.clone());
    call.args[0] = std::mem::take(expr);
    *expr = Expr::FnCall(call.into(), position);
}
