//! A step's `work` statements to chains of working.

use super::evaluate::{holds, repeat};
use super::model::{Quantity, Source, Work};
use super::words::{LETTER, Writer};
use crate::expr::{Chain, Env, Expr, working};
use crate::figure::{Formula, Link, Text, Working};

/// A step shows no more chains of working than this.
const MAX_WORKINGS: usize = 100;

impl Writer<'_> {
    /// `visit` sees each chain in order, with the statement that it comes from.
    pub fn workings<'w>(
        self,
        works: &'w [Work],
        env: &mut Env,
        visit: &mut dyn FnMut(&'w Work, &Chain),
    ) -> Vec<Working> {
        let mut workings: Vec<Working> = Vec::new();
        let mut explained = Vec::new();
        for work in works {
            let outcome = repeat(&work.each, env, |env| {
                if workings.len() >= MAX_WORKINGS {
                    return Err(env.over_limit("a step shows at most 100 lines of working, which is the limit"));
                }
                if holds(&work.when, env) {
                    let writer = Writer { each: work.each.as_ref(), ..self };
                    let more = writer.work(work, env, &mut explained, &mut |chain| visit(work, chain));
                    env.spend(more.iter().map(|working| working.plain.len() * LETTER).sum())?;
                    workings.extend(more);
                }
                Ok(())
            });
            if let Err(why) = outcome {
                let chain = Chain { links: Vec::new(), undefined: Some(why) };
                visit(work, &chain);
                workings.push(self.chain(&chain));
                if workings.len() > MAX_WORKINGS || env.spend(0).is_err() {
                    break;
                }
            }
        }
        workings
    }

    /// `explained` holds the formulas that the step has already worked, which are not worked again.
    fn work(
        self,
        work: &Work,
        env: &mut Env,
        explained: &mut Vec<Expr>,
        visit: &mut dyn FnMut(&Chain),
    ) -> Vec<Working> {
        let quantity = work.formula.name().and_then(|name| self.scene.quantity(name));
        let mut chains = match quantity {
            Some(Quantity { name, source: Source::Formula(formula), .. }) if work.each.is_none() => {
                working(Some(name), formula, env, self.format)
            }
            _ => working(None, &work.formula, env, self.format),
        };
        let Some(mut own) = chains.pop() else { return Vec::new() };
        chains.retain(|part| work.label.is_none() && work.each.is_none() && !explained.contains(&part.links[0].expr));
        explained.extend(chains.iter().chain([&own]).flat_map(|c| c.symbols().cloned()));
        chains.iter().chain([&own]).for_each(visit);
        let plain = own.plain(work.each.is_some() || self.guest);
        if work.label.is_some() {
            own.links.drain(1..own.symbols().count());
        }
        let mut last = Working { plain, ..self.chain(&own) };
        let ink = work.paint.as_ref().and_then(|paint| self.paint(paint, env).ok());
        if let Some(label) = &work.label {
            last.links[0].terms = vec![Formula { tex: self.write_tex(label, env), room: None }];
        }
        if let (Some(note), None) = (&work.note, &last.note) {
            last.note = Some(self.write(note, env));
        }
        if let Some(ink) = ink {
            let ends = [0, last.links.len() - 1];
            let links = last.links.iter_mut().enumerate().filter(|(i, _)| ends.contains(i));
            links.flat_map(|(_, link)| &mut link.terms).for_each(|term| term.tex = ink.tint(&term.tex));
        }
        chains.iter().map(|chain| self.chain(chain)).chain([last]).collect()
    }

    fn chain(self, chain: &Chain) -> Working {
        let mut links: Vec<_> = chain
            .links
            .iter()
            .map(|l| Link { exact: l.exact, live: l.live, terms: self.terms(&l.expr, true) })
            .collect();
        // A function's notation may be its own formula, as `unit`'s is.
        let looks = |link: &Link| link.terms.iter().map(|term| term.tex.replace(['{', '}'], "")).collect::<String>();
        links.dedup_by(|link, before| looks(link) == looks(before));
        let why = |why| Text::words("has no answer: ").then(self.reason(why));
        Working { links, note: chain.undefined.as_ref().map(why), plain: chain.plain(self.guest) }
    }
}
