//! Turning clauses into sentences, so that no two running have the same pattern.

use crate::report::phrases::{clauses, sentence};
use indexmap::IndexMap;

/// The most clauses that one sentence joins.
const MOST_CLAUSES: usize = 3;

/// One thing to be told, in each of the ways that it can be.
#[derive(Clone)]
pub(in crate::report) struct Clause {
    /// Names a family of patterns. Clauses of one kind have the same number of wordings.
    kind: &'static str,
    /// Each is of another pattern. The first starts with its subject, and so can follow another clause.
    wordings: Vec<String>,
    join: Join,
    /// Its wordings for when it follows another clause. With none, it has its first wording then.
    as_second: Vec<String>,
    /// Wordings for two clauses at once, which are used if both have them.
    for_both: Vec<String>,
    /// A name for the pattern of each wording that is much like one of another kind, after that wording's index.
    lookalikes: &'static [(usize, &'static str)],
}

/// How a clause shares a sentence with the next, if that is of its kind.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::report) enum Join {
    And,
    While,
    Never,
    /// The clause is wholly an author's words, to which nothing is added.
    Verbatim,
}

impl Clause {
    /// A wording needs no capital and no full stop.
    pub(in crate::report) fn new(kind: &'static str, wordings: impl Into<Vec<String>>) -> Clause {
        Clause {
            kind,
            wordings: wordings.into(),
            join: Join::And,
            as_second: Vec::new(),
            for_both: Vec::new(),
            lookalikes: &[],
        }
    }

    pub(in crate::report) fn joined_by(self, join: Join) -> Clause {
        Clause { join, ..self }
    }

    pub(super) fn or_as_second(self, wordings: impl Into<Vec<String>>) -> Clause {
        Clause { as_second: wordings.into(), ..self }
    }

    pub(super) fn or_for_both(self, wordings: impl Into<Vec<String>>) -> Clause {
        Clause { for_both: wordings.into(), ..self }
    }

    pub(super) fn looking_like(self, lookalikes: &'static [(usize, &'static str)]) -> Clause {
        Clause { lookalikes, ..self }
    }
}

/// Remembers which wordings have been used.
#[derive(Default)]
pub(super) struct Variety {
    uses: IndexMap<&'static str, usize>,
    /// The kind of the last sentence, if that had only one wording and used it as it stands.
    last_plain: Option<&'static str>,
    last_lookalike: Option<&'static str>,
}

impl Variety {
    /// Like clauses that follow one another share a sentence, and the sentences of a kind take its wordings in turn.
    pub(super) fn sentences(&mut self, all: &[Clause]) -> Vec<String> {
        let runs = all.chunk_by(|a, b| a.kind == b.kind && matches!(a.join, Join::And | Join::While));
        runs.flat_map(|run| run.chunks(MOST_CLAUSES)).filter_map(|run| self.sentence(run)).collect()
    }

    fn sentence(&mut self, run: &[Clause]) -> Option<String> {
        let (first, rest) = run.split_first()?;
        let uses = self.uses.entry(first.kind).or_default();
        let is_for_both = rest.len() == 1 && run.iter().all(|clause| !clause.for_both.is_empty());
        let (wordings, rest) = if is_for_both { (&first.for_both, &[][..]) } else { (&first.wordings, rest) };
        let lookalike = |uses: usize| first.lookalikes.iter().find(|it| it.0 == uses % wordings.len()).map(|it| it.1);
        *uses += usize::from(lookalike(*uses).is_some() && lookalike(*uses) == self.last_lookalike);
        self.last_lookalike = lookalike(*uses);
        let mut opening = wordings.get(*uses % wordings.len().max(1))?.clone();
        let turn = *uses;
        *uses += 1;
        let is_plain = first.wordings.len() == 1 && first.join != Join::Verbatim;
        let is_a_repeat = is_plain && self.last_plain == Some(first.kind);
        self.last_plain = (is_plain && !is_a_repeat).then_some(first.kind);
        if is_a_repeat {
            opening = format!("after that, {opening}");
        }
        let others = rest.iter().filter_map(|clause| {
            clause.as_second.get(turn % clause.as_second.len().max(1)).or(clause.wordings.first()).cloned()
        });
        let parts: Vec<String> = [opening].into_iter().chain(others).collect();
        Some(sentence(&if first.join == Join::While { parts.join(", while ") } else { clauses(&parts) }))
    }
}
