//! Names and colours of the sides, the size of the table, and solo play.

use crate::rules::geometry::TableSize;
use crate::rules::side::{Colour, Side};
use crate::session::Dimension;
use crate::ui::context::{Binding, Select, bind, use_options, use_session};
use crate::ui::general::SoloFields;
use crate::ui::widgets::Show;
use crate::ui::widgets::{BoundChoice, Choice, DoneButton, Hint, Look, Modal, TextField, labelled, side_or};
use leptos::prelude::*;

#[component]
pub(crate) fn SidesAndTableDialog() -> impl IntoView {
    let (session, options) = (use_session(), use_options());
    let (system, names) = (options.system, options.side_names());
    let current = options.current.select(|options| options.shared().sides_and_table().clone());
    let table = options.current.select(|options| options.ruler().size);
    let save = move |changed| session.act(|session| session.set_sides_and_table(options.scope, changed));
    let setup = bind(move || current.get(), save);

    let side = move |side: Side| {
        view! {
            <div class="pair">
                <TextField
                    label=format!("Name of the {side} side")
                    value=move || names.read()[side].clone()
                    on_change=move |name: String| setup.change(|it| it.names[side] = name.as_str().into())
                />
                <Choice
                    label=format!("Colour of the {side} side")
                    look=Look::Dropdown
                    options=|| labelled(Colour::ALL)
                    value=move || current.read().colours[side].unwrap_or(system.colours()[side])
                    on_change=move |colour| setup.change(|it| it.colours[side] = Some(colour))
                />
            </div>
        }
    };
    let length = move |label: &'static str, dimension: Dimension, read: fn(TableSize) -> u16| {
        let set =
            move |typed: String| session.act(|session| session.set_table_length(options.scope, dimension, &typed));
        view! { <TextField label keyboard="decimal" value=move || read(table.get()).to_string() on_change=set /> }
    };
    let solo_sides = move || side_or("Neither side", &names.read());
    let convert = move |metric| setup.change(|it| it.table = Some(table.get_untracked().measured_in(metric)));
    view! {
        <Modal title="Sides, table and solo" foot=DoneButton>
            {Side::ALL.map(side)}
            <Choice
                label="Measure in"
                options=|| vec![(false, "Inches".into()), (true, "Centimetres".into())]
                value=move || table.get().metric
                on_change=convert
            />
            <div class="pair">
                {length("Table width", Dimension::Width, |table| table.width)}
                {length("Table depth", Dimension::Depth, |table| table.depth)}
            </div>
            <BoundChoice label="Left to the app" options=solo_sides to=setup.field(|it| &mut it.solo) />
            <Hint>
                "The app’s general commands that side, and keeps its secrets. You still move its figures. "
                "The Rules page says how he thinks."
            </Hint>
            <Show when=move || current.read().solo.is_some()>
                <SoloFields setup />
            </Show>
        </Modal>
    }
}
