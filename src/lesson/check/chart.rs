//! The `chart` and `plot` statements.

use super::clauses::StatementChecker;
use crate::diagnostic::Diagnostic;
use crate::expr::{Expr, Type, Value};
use crate::figure::Dash;
use crate::lesson::Control;
use crate::lesson::live_text::{LiveText, Part};
use crate::lesson::mark_rule::ColourRule;
use crate::lesson::model::{ChartRule, Plot, Scene, ValueSource};
use crate::locale::Wording;
use crate::syntax::parse_unit;
use crate::text::Hue;
use crate::units::{Ratio, Unit};

const MAX_CHARTS: usize = 4;

impl StatementChecker<'_> {
    /// `"title" against name [from a to b] [showing low to high]`
    pub fn chart(&mut self, scene: &Scene, charts: &mut Vec<ChartRule>) -> Result<(), Diagnostic> {
        let (start, title) = (self.position(), self.text()?);
        self.expect("against")
            .map_err(|diagnostic| diagnostic.hint("a chart reads `chart \"height (m)\" against t`"))?;
        let numbers = scene.variables.iter().filter(|variable| variable.ty.fits(Type::ANGLE));
        let across = self.known_name(numbers.map(|q| &*q.name), "a chart is against the time, a number or an angle")?;
        let variable = scene.variable(&across);
        let mut chart = ChartRule {
            unit: Unit::PLAIN,
            unit_in_title: unit_at_end(&title),
            title,
            across,
            range: None,
            showing: None,
            plots: Vec::new(),
            latest: Default::default(),
        };
        while let Some(word) = self.clause()? {
            match word {
                "from" => {
                    let (ty, unit) = variable.map_or((Type::NUMBER, Unit::PLAIN), |it| (it.ty, it.unit.clone()));
                    let start = self.position();
                    let low = self.fixed_in(ty, &unit)?;
                    self.expect("to")?;
                    let high = self.fixed_in(ty, &unit)?;
                    chart.range = Some(self.range([low, high], start)?);
                }
                _ => self.heights_to_show(&mut chart)?,
            }
        }
        let ranged = variable.is_some_and(|variable| {
            matches!(variable.source, ValueSource::Clock(_) | ValueSource::Input(Control::Slider { .. }, _))
        });
        if !ranged && chart.range.is_none() {
            let diagnostic = Diagnostic::new(self.since(start), format!("`{}` has no range of its own", chart.across));
            return Err(diagnostic.hint("give one, as in `from 0° to 180°`"));
        } else if charts.len() == MAX_CHARTS {
            return Err(
                Diagnostic::new(self.since(start), "a step has at most 4 charts").hint("move this one to another step")
            );
        }
        charts.push(chart);
        Ok(())
    }

    /// `low to high`, after `showing`
    fn heights_to_show(&mut self, chart: &mut ChartRule) -> Result<(), Diagnostic> {
        let start = self.position();
        let (low, _, unit) = self.fixed_quantity(Some(Type::NUMBER))?;
        self.expect("to")?;
        let (high, unit) = self.fixed_after_one_in(Type::NUMBER, unit)?;
        chart.unit = chart.unit_for(&unit);
        let ratio = unit.ratio_to(&chart.unit).unwrap_or(Ratio::ONE);
        chart.showing = Some(self.range([low, high], start)?.map(|end| ratio.apply(end)));
        Ok(())
    }

    /// Checks the ends of a range that was read from `start`.
    fn range(&self, ends: [Value; 2], start: usize) -> Result<[f64; 2], Diagnostic> {
        let [low, high] = ends.map(|end| end.amount().unwrap_or_default());
        if high - low < 1e-3 || low.abs().max(high.abs()) > 1e9 {
            let diagnostic =
                Diagnostic::new(self.since(start), "a range must go up by at least 0.001, and stay within a billion");
            return Err(diagnostic.hint("put the smaller number first"));
        }
        Ok([low, high])
    }

    /// Adds a curve to the step's latest chart.
    pub fn plot(&mut self, scene: &Scene, charts: &mut [ChartRule]) -> Result<(), Diagnostic> {
        let start = self.position();
        let height = self.number_or_angle()?;
        let Some(chart) = charts.last_mut().filter(|chart| chart.plots.len() < Hue::AUTOMATIC.len()) else {
            let diagnostic = Diagnostic::new(self.since(start), "this plot has no chart with room for it");
            return Err(diagnostic.hint("up to 6 plots follow a line such as `chart \"height (m)\" against t`"));
        };
        let is_against_the_time =
            scene.variable(&chart.across).is_some_and(|it| matches!(it.source, ValueSource::Clock(_)));
        if !is_against_the_time && scene.depends_on(&height, |variable| variable.is_a_state()) {
            let diagnostic = Diagnostic::new(self.since(start), "a state can be plotted only against the time");
            return Err(diagnostic
                .hint("to draw one state against another, make them the parts of a vector and give it a `trail`"));
        }
        let own =
            height.whole().name().filter(|name| scene.variable(name).is_some_and(|variable| variable.hue.is_some()));
        let colour_rule =
            own.map_or(ColourRule::Hue(Hue::AUTOMATIC[chart.plots.len()]), |name| ColourRule::Like(name.clone()));
        let height = self.in_unit_of_chart(height, chart, start)?;
        let mut plot = Plot { height, label: None, colour_rule, dash: Dash::Solid, when: None };
        while let Some(clause) = self.clause()? {
            match clause {
                "label" => plot.label = Some(self.text()?),
                "colour" => plot.colour_rule = self.colour_rule()?,
                "dashed" => plot.dash = Dash::Dashed,
                "dotted" => plot.dash = Dash::Dotted,
                _ => plot.when = Some(self.typed(Type::BOOLEAN)?),
            }
        }
        chart.plots.push(plot);
        Ok(())
    }

    /// Converts a `height` that was read from `start` to its chart's unit. The first that has a unit gives the chart one.
    fn in_unit_of_chart(&self, height: Expr, chart: &mut ChartRule, start: usize) -> Result<Expr, Diagnostic> {
        if !height.unit.is_shown() {
            return Ok(height);
        } else if chart.unit.is_plain() {
            chart.unit = chart.unit_for(&height.unit);
        }
        match height.converted_to(&chart.unit) {
            None if height.unit.is_typed() || chart.unit.is_typed() => {
                let (found, wanted) = (Wording::from(&height.unit), Wording::from(&chart.unit));
                let diagnostic =
                    Diagnostic::new(self.since(start), format!("this is {found}, but its chart shows {wanted}"));
                Err(diagnostic.hint("give it a `chart` of its own"))
            }
            converted => Ok(converted.unwrap_or(height)),
        }
    }
}

impl ChartRule {
    /// The unit in which to show heights of this one's kind, which is the title's if that is of the same kind.
    fn unit_for(&self, own: &Unit) -> Unit {
        self.unit_in_title.iter().find(|named| own.is_typed() && own.ratio_to(named).is_some()).unwrap_or(own).clone()
    }
}

/// The unit in the brackets that end a title.
fn unit_at_end(title: &LiveText) -> Option<Unit> {
    let Part::Words(words, _) = title.0.last()? else { return None };
    parse_unit(words.trim_end().strip_suffix(')')?.rsplit_once('(')?.1)
}
