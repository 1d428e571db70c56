//! A report, and the ways out of the app for it.

use crate::browser::files::export::Export;
use crate::browser::files::picture;
use crate::report::Report;
use crate::session::file_name;
use crate::ui::context::use_session;
use crate::ui::widgets::{Button, ExportButton, Modal};
use leptos::prelude::*;
use std::sync::Arc;
use wasm_bindgen::JsValue;

/// Of a picture in a blog post, in pixels.
const PICTURE_WIDTH: u16 = 1280;

#[component]
pub(crate) fn ReportDialog() -> impl IntoView {
    let report =
        use_session().with_untracked(|it| it.saved().map(|it| Report::of(&it.name, it.game(), &it.journal.whole())))?;
    Some(view! { <ReportModal title="Battle report" report /> })
}

#[component]
pub(crate) fn ReportModal(title: &'static str, report: Report) -> impl IntoView {
    let session = use_session();
    let (html, report) = (report.html(), StoredValue::new(Arc::new(report)));
    let name = move |extension| file_name(&format!("{} report", report.read_value().title), extension);
    let copy = move || {
        let report = report.get_value();
        Export::RichText { text: report.plain_text(), html: Box::pin(rich_text(report)) }
    };
    let markdown = move || Export::File {
        name: name("zip"),
        media_type: "application/zip",
        bytes: Box::pin(markdown_zip(report.get_value())),
    };
    let save_html = move || session.save_text(name("html"), "text/html", report.read_value().html_file());
    let foot = move || {
        view! {
            <ExportButton class="primary" label="Copy for a blog" export=copy />
            <Button on_press=save_html label="Download as HTML" />
            <ExportButton label="Download as Markdown" export=markdown />
            <Button on_press=|| _ = window().print() label="Print" />
        }
    };
    view! {
        <Modal title class="whole-screen reading-report" foot>
            <div inner_html=html></div>
        </Modal>
    }
}

async fn rich_text(report: Arc<Report>) -> Result<String, JsValue> {
    let mut addresses = Vec::new();
    for map in report.pictures() {
        addresses.push(picture::png_address(&map.svg_file_of(PICTURE_WIDTH)).await?);
    }
    Ok(report.html_with_images(&addresses))
}

async fn markdown_zip(report: Arc<Report>) -> Result<Vec<u8>, JsValue> {
    let mut pngs = Vec::new();
    for map in report.pictures() {
        pngs.push(picture::png_bytes(&map.svg_file_of(PICTURE_WIDTH)).await?);
    }
    report.markdown_zip(&pngs).map_err(|error| error.to_string().into())
}
