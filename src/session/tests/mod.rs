//! The session, driven as a player would drive it, over a store in memory.

mod backups;
mod campaigns;
mod covers;
mod handing_over;
mod options;
mod owned;
mod playing;
mod put_back;
mod series;
mod starting;
mod storage;
mod transfer;
mod two_tabs;
mod writing_up;

use super::Session;
use super::messages::Alert;
use super::options::Scope;
use crate::rules::army::ArmyList;
use crate::rules::collection::{Collection, Stock};
use crate::rules::error::CommandError;
use crate::rules::piquet::{self, ArmySource};
use crate::rules::saving::BelongingId;
use crate::rules::side::Side;
use crate::rules::system::{Belonging, Game, Options, System};
use crate::save::library::GameId;
use crate::testing::store::MemoryStore;

const HOME: Scope = Scope::System(System::Piquet);
const ROSTER: BelongingId = BelongingId(1);

/// A new tab, or the same one after a reload.
fn visit(store: &MemoryStore) -> Session {
    let mut session = Session::new(Box::new(store.clone()), || 1_000, 7);
    session.load();
    session.go_home();
    session
}

impl Session {
    fn start(&mut self, system: System) -> GameId {
        let id = self.roll(Scope::System(system)).unwrap();
        assert!(self.enter_game(id));
        id
    }

    fn take_main_action(&mut self) {
        assert!(self.send(self.game().unwrap().next().unwrap()), "{:?}", self.alert());
    }

    fn piquet(&self) -> &piquet::PiquetGame {
        let Some(Game::Piquet(game)) = self.game() else { panic!("no Piquet game is open") };
        game
    }

    fn own_options<O: TryFrom<Options, Error = CommandError>>(&self, scope: Scope) -> O {
        self.options(scope).unwrap().try_into().unwrap()
    }

    fn edit_options<O: TryFrom<Options, Error = CommandError> + Into<Options>>(
        &mut self,
        scope: Scope,
        edit: impl FnOnce(&mut O),
    ) -> bool {
        let mut options = self.own_options(scope);
        edit(&mut options);
        self.set_options(scope, options.into())
    }

    fn use_my_roster(&mut self, scope: Scope) {
        if self.settings().belongings.get(ROSTER).is_none() {
            self.set_belonging(roster("", 0));
        }
        self.pick_army(scope, Side::South, Some(ROSTER));
    }

    /// The name of the first French unit that these options would field.
    fn first_unit(&self, scope: Scope) -> String {
        let army = self.own_options::<piquet::Options>(scope).picks.armies.south.unwrap();
        army.formations[0].units[0].name.to_string()
    }

    fn alert_text(&self) -> String {
        self.alert().map(Alert::to_string).unwrap_or_default()
    }
}

/// A French roster whose first unit has this name.
fn roster(first_unit: &str, extra_units: usize) -> Belonging {
    let brigades = ["1st", "2nd", "3rd", "4th"].map(|number| format!("{number} Brigade\n  Line x5\n"));
    let mut list = crate::rules::army::tests::army(&brigades.concat());
    let units = &mut list.formations[0].units;
    units.extend(vec![units[0].clone(); extra_units]);
    units[0].name = first_unit.into();
    Belonging::Army(ArmyList { id: ROSTER, name: "French".into(), ..list })
}

fn terrain(system: System, limits: &[(&'static str, u8)]) -> Belonging {
    Belonging::Collection { system, collection: Collection { terrain: Stock::of(limits), ..Collection::default() } }
}
