//! The Balance pane: how often each ending is reached, satisfaction at each `tracks`, and the range
//! of each score.

use egui::text::TextWrapping;
use egui::{Align2, CursorIcon, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::controls::{self, Pager};
use super::figures::{Figures, range};
use super::findings::Findings;
use super::{Action, charts};
use crate::analysis::EndingAnalysis;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{focus, switch, text};
use crate::host::checker::{Balance, PlayerGames};
use crate::scenario::{Category, Kind, Measure};

/// In the order of [`Balance::players`].
const PLAYERS: [&str; 4] = ["Random", "Client first", "Principled", "Balanced"];

#[derive(Default)]
pub struct BalancePane {
    endings: Pager<20>,
    tracks: Pager<5>,
    player: usize,
}

impl BalancePane {
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        findings: &Findings,
        selected: Option<usize>,
    ) -> Option<Action> {
        let palette = Palette::of(ui.ctx());
        controls::scrolling(ui, "balance", |ui| {
            let Some(figures) = &findings.figures else {
                let words = if findings.errors > 0 {
                    "They come once the story has no errors."
                } else {
                    "Playing games…"
                };
                controls::empty_state(ui, palette.soft_ink, "No figures yet", words);
                return None;
            };
            let runs = figures.balance.players.first().map_or(0, |games| games.simulation.runs());
            let runs = if runs < 1000 {
                runs.to_string()
            } else {
                format!("{},{:03}", runs / 1000, runs % 1000)
            };
            let (color, state) = match (findings.errors > 0, findings.is_balancing()) {
                (true, _) => (
                    palette.loss,
                    "The file has errors, so these are the figures of an earlier story.".into(),
                ),
                (_, true) => (palette.soft_ink, "Playing the new story…".into()),
                _ => (
                    palette.soft_ink,
                    format!("{runs} games for each kind of player. Click an ending to play to it."),
                ),
            };
            text::paragraph(ui, Type::Small, color, &state);
            ui.add_space(6.0);
            let action = self.endings_ui(ui, &figures.balance);
            self.tracks_ui(ui, figures);
            self.ranges_ui(
                ui,
                figures,
                selected.filter(|_| findings.errors == 0 && !findings.is_balancing()),
            );
            action
        })
    }

    fn endings_ui(
        &mut self,
        ui: &mut Ui,
        Balance { scenario, players, analysis }: &Balance,
    ) -> Option<Action> {
        let palette = Palette::of(ui.ctx());
        let shown = self.endings.ui(ui, analysis.endings().len());
        let column = (ui.available_width() / 6.0).clamp(66.0, 110.0);
        let cell = |row: Rect, player: usize| {
            let left = row.right() - column * (PLAYERS.len() - player) as f32;
            Rect::from_x_y_ranges(left..=left + column, row.y_range())
        };
        let (head, _) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
        text::paint(
            ui.painter(),
            head.left_center(),
            Align2::LEFT_CENTER,
            Type::Eyebrow.job("Endings", palette.soft_ink),
        );
        for (player, name) in PLAYERS.into_iter().enumerate() {
            let name = Type::Caption.job(name, palette.soft_ink);
            text::paint(ui.painter(), cell(head, player).left_center(), Align2::LEFT_CENTER, name);
        }
        let mut action = None;
        let mut row = |ui: &mut Ui,
                       title: &str,
                       games: Vec<(u64, u64)>,
                       ending: Option<&EndingAnalysis>| {
            let witness = ending.and_then(EndingAnalysis::witness);
            let sense = if witness.is_some() { Sense::click() } else { Sense::hover() };
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), sense);
            response.widget_info(|| {
                let shares = PLAYERS.iter().zip(&games).map(|(name, &(games, runs))| {
                    format!("{name} {}", charts::percent(games, runs))
                });
                let role = if witness.is_some() { Role::Button } else { Role::Label };
                WidgetInfo::labeled(
                    role,
                    true,
                    format!("{title}: {}", shares.collect::<Vec<_>>().join(", ")),
                )
            });
            if response.hovered() && witness.is_some() {
                ui.painter().rect_filled(rect.expand2(vec2(6.0, 0.0)), 4.0, palette.card);
                ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            }
            let mut name = Type::Control
                .job(title, if witness.is_some() { palette.ink } else { palette.soft_ink });
            name.wrap = TextWrapping::truncate_at_width(cell(rect, 0).left() - rect.left() - 8.0);
            text::paint(ui.painter(), rect.left_center(), Align2::LEFT_CENTER, name);
            for (player, &(games, runs)) in games.iter().enumerate() {
                charts::share(ui, cell(rect, player), games, runs);
            }
            focus::ring(ui, &response);
            if response.clicked() {
                action = witness.cloned().map(Action::Replay);
            }
        };
        for ending in &analysis.endings()[shown] {
            let games = players
                .iter()
                .map(|PlayerGames { tally, .. }| (tally.seen(ending.node), tally.runs))
                .collect();
            row(ui, scenario.node(ending.node).title().unwrap_or(ending.id()), games, Some(ending));
        }
        if players.iter().any(|games| games.tally.unfinished > 0) {
            row(
                ui,
                "Never finished",
                players
                    .iter()
                    .map(|PlayerGames { tally, .. }| (tally.unfinished, tally.runs))
                    .collect(),
                None,
            );
        }
        action
    }

    fn tracks_ui(&mut self, ui: &mut Ui, Figures { balance, tracks, .. }: &Figures) {
        let palette = Palette::of(ui.ctx());
        text::section(ui, "Satisfaction and scores");
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let width = ((ui.available_width() - 18.0) / 4.0).floor().min(120.0);
            for (player, name) in PLAYERS.into_iter().enumerate() {
                if switch::option(ui, "Player", name, self.player == player, width) {
                    self.player = player;
                    ui.ctx().request_repaint();
                }
            }
        });
        ui.add_space(12.0);
        for &id in &tracks[self.tracks.ui(ui, tracks.len())] {
            let node = balance.scenario.node(id);
            let Kind::Tracks(thresholds) = &node.kind else { continue };
            text::paragraph(
                ui,
                Type::Strong,
                palette.ink,
                &format!("Satisfaction at “{}”", node.id),
            );
            ui.add_space(4.0);
            let arrivals =
                balance.players.get(self.player).and_then(|games| games.tally.histogram(id));
            if let Some(arrivals) = arrivals {
                charts::histogram(ui, &node.id, thresholds, arrivals);
            }
            let advice = match arrivals.map(|arrivals| arrivals.thirds()) {
                None => "None of this player's games gets here.".into(),
                Some(None) => "This player arrives with fewer than three different values.".into(),
                Some(Some((middle, high))) => {
                    format!("The most even split is middle-from=\"{middle}\" high-from=\"{high}\".")
                }
            };
            text::paragraph(ui, Type::Small, palette.soft_ink, &advice);
            ui.add_space(14.0);
        }
    }

    fn ranges_ui(
        &self,
        ui: &mut Ui,
        Figures { balance, ranges, .. }: &Figures,
        selected: Option<usize>,
    ) {
        let palette = Palette::of(ui.ctx());
        let ending =
            balance.analysis.endings().iter().find(|ending| Some(ending.node.index()) == selected);
        let ending = ending.filter(|ending| ending.reachable() == Some(true));
        let title = ending
            .map_or("Final scores".into(), |ending| format!("Final scores at “{}”", ending.id()));
        text::paragraph(ui, Type::Strong, palette.ink, &title);
        ui.add_space(4.0);
        let games = balance
            .players
            .get(self.player)
            .map(|games| &games.simulation)
            .filter(|_| ending.is_none());
        let means = Category::all().map(|category| games?.mean(category));
        let means = means.chain([games.and_then(|games| games.mean_satisfaction())]);
        for ((measure, &over_all), mean) in Measure::all().zip(ranges).zip(means) {
            charts::range(
                ui,
                measure.title(),
                ending.map_or(over_all, |ending| range(ending, measure)),
                mean,
            );
        }
        let key = "A bar spans every possible game with the office off, and a ring is this \
                   player's mean. Select an ending to see its own ranges.";
        ui.add_space(4.0);
        text::paragraph(ui, Type::Small, palette.soft_ink, key);
    }
}
