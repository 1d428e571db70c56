//! The battle report, and the ways out of the app for it.

use crate::browser::{download, picture, sharing};
use crate::report::Report;
use crate::session::{Alert, Notice, file_name};
use crate::ui::context::{use_game, use_session};
use crate::ui::widgets::{Button, Modal};
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::sync::Arc;
use wasm_bindgen::JsValue;

/// Of a picture in a blog post, in pixels.
const PICTURE_WIDTH: u16 = 1280;

#[component]
pub(crate) fn ReportDialog() -> impl IntoView {
    let (session, title) = (use_session(), use_game().title);
    let report =
        session.with_untracked(|it| it.saved().map(|it| Report::of(&it.name, it.game(), &it.journal.whole())))?;
    let (html, report) = (report.html(), StoredValue::new(Arc::new(report)));
    let name = move |extension| file_name(&format!("{} report", title.get_untracked()), extension);
    // Its pictures may take some seconds.
    let is_busy = RwSignal::new(false);

    let copy = move || {
        let report = report.get_value();
        is_busy.set(true);
        spawn_local(async move {
            match sharing::copy_rich(&report.plain_text(), rich_text(report)).await {
                Ok(()) => session.act(|session| session.notify(Notice::Copied)),
                Err(_) => session.warn(Alert::CopyFailed),
            }
            is_busy.try_set(false);
        });
    };
    let save_markdown = move || {
        let (report, name) = (report.get_value(), name("zip"));
        is_busy.set(true);
        spawn_local(async move {
            save_zip(&name, &report).await.unwrap_or_else(|_| session.warn(Alert::PictureFailed));
            is_busy.try_set(false);
        });
    };
    let save_html = move || session.save_text(name("html"), "text/html", report.read_value().html_file());
    let foot = move || {
        view! {
            <Button class="primary" disabled=is_busy on_press=copy>
                "Copy for a blog"
            </Button>
            <Button on_press=save_html>"Download as HTML"</Button>
            <Button disabled=is_busy on_press=save_markdown>
                "Download as Markdown"
            </Button>
            <Button on_press=|| _ = window().print()>"Print"</Button>
        }
    };
    Some(view! {
        <Modal title="Battle report" class="whole-screen reading-report" foot>
            <div inner_html=html></div>
        </Modal>
    })
}

async fn rich_text(report: Arc<Report>) -> Result<String, JsValue> {
    let mut addresses = Vec::new();
    for map in report.pictures() {
        addresses.push(picture::png_address(&map.svg_file_of(PICTURE_WIDTH)).await?);
    }
    Ok(report.html_with_images(&addresses))
}

async fn save_zip(name: &str, report: &Report) -> Result<(), JsValue> {
    let mut pngs = Vec::new();
    for map in report.pictures() {
        pngs.push(picture::png_bytes(&map.svg_file_of(PICTURE_WIDTH)).await?);
    }
    download::bytes(name, "application/zip", &report.markdown_zip(&pngs).map_err(|error| error.to_string())?).await
}
